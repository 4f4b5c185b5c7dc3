/** The page's only script: it runs the filters. Without it everything is still shown. */
export const SCRIPT = `
for (const controls of document.querySelectorAll(".filters")) {
  const items = [...controls.closest("section").querySelectorAll("[data-item]")];
  const texts = items.map((item) => item.textContent.toLowerCase());
  const apply = () => {
    const words = controls.querySelector("input").value.toLowerCase().split(" ");
    const facets = [...controls.querySelectorAll("select")].filter((select) => select.value !== "");
    let shown = 0;
    items.forEach((item, index) => {
      item.hidden = !(
        words.every((word) => texts[index].includes(word)) &&
        facets.every((facet) => item.dataset[facet.name] === facet.value)
      );
      if (!item.hidden) shown += 1;
    });
    controls.querySelector("output").value = shown.toLocaleString("en-US") + " of " + items.length.toLocaleString("en-US");
  };
  controls.addEventListener("input", apply);
  controls.hidden = false;
  apply();
}
`;
