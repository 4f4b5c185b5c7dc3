import { expect, it } from "vitest";
import { largeChange, shownIn } from "../support/large-change.js";
import { INVERTED, inverted, openScene, pay, reviewOf } from "../support/scene.js";

// GitHub's diff ends at 300 files or 20,000 lines, and its list of files at 3,000.
it.each([
  { files: 400, lines: 60 },
  { files: 3200, lines: 5 },
])("a change of $files files with $lines new lines in each is reviewed whole", { timeout: 600_000 }, async (size) => {
  const { base, change } = largeChange(size);
  const defect = { ...inverted, file: "src/zone/pay.ts" };
  const scene = await openScene({
    base,
    change: { ...change, [defect.file]: pay(INVERTED) },
    script: { review: (call) => (call.text.includes(`3+   ${INVERTED}`) ? reviewOf(defect) : undefined) },
  });
  const { code, report } = await scene.run();

  expect([code, report?.status]).toEqual([0, "complete"]);
  expect(report!.files.filter(({ outcome }) => outcome === "reviewed")).toHaveLength(size.files + 1);

  const lineCount = (text = "") => text.split("\n").length - 1;
  const added = Object.keys(change).flatMap((path) =>
    Array.from({ length: size.lines }, (_, index) => `${path}:${lineCount(base[path]) + index + 1}`),
  );
  const shown = scene.model.calls.filter(({ stage }) => stage === "review").flatMap(shownIn);
  expect(shown.filter((place) => !place.startsWith(defect.file)).sort()).toEqual(added.sort());

  // The defect is in the file that GitHub lists last.
  expect(scene.summaries()).toHaveLength(1);
  expect(scene.summary()).toContain(defect.title);
});
