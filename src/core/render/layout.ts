import { webUrl } from "./links.js";

/** Markdown that is already safe, or nothing. */
type Piece = string | undefined | false;

function present(pieces: Piece[]): string[] {
  return pieces.filter((piece): piece is string => typeof piece === "string" && piece !== "");
}

export function blocks(...pieces: Piece[]): string {
  return present(pieces).join("\n\n");
}

export function dotted(...pieces: Piece[]): string {
  return present(pieces).join(" · ");
}

export function bullet(content: string): string {
  return `- ${content.replace(/\n(?=[^\n])/g, "\n  ")}`;
}

/** At most `limit` items, and a count of the rest. */
export function bullets<Item>(items: readonly Item[], limit: number, show: (item: Item) => string): string {
  const rest = items.length - limit;
  const more = rest > 0 ? [`${rest.toLocaleString("en-US")} more in the full report`] : [];
  return [...items.slice(0, limit).map(show), ...more].map(bullet).join("\n");
}

/** `label` lands in raw HTML, so it must be our own words. */
export function collapsed(label: string, content: string): string {
  return content === "" ? "" : `<details><summary>${label}</summary>\n\n${content}\n\n</details>`;
}

export function alert(kind: "NOTE" | "WARNING" | "CAUTION", content: string): string {
  return content === "" ? "" : `[!${kind}]\n${content}`.replace(/^/gm, "> ");
}

export function small(line: string): string {
  return `<sub>${line}</sub>`;
}

/** Never start a block with one: a label that holds `]:` would be read as a link's definition. */
export function link(label: string, url: string | undefined): string {
  const target = webUrl(url);
  return target === undefined ? label : `[${label}](${target})`;
}
