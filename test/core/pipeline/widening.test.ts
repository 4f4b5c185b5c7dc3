import { expect, it } from "vitest";
import { runReview } from "../../support/pipeline.js";

const steps = Array.from({ length: 99 }, (_, index) => `  await runTheNextStepOfTheImport(batch, ${index + 2});\n`);
const before = `export async function importAll(batch) {\n${steps.join("")}}\n`;
const after = before.replace("batch, 50)", "batch, -50)");

/** The numbers of the first file's lines that are shown, when line 50 changes in each of the files. */
async function shown(paths: string[]) {
  const all = (text: string) => Object.fromEntries(paths.map((path) => [path, text]));
  const { calls } = await runReview({ base: all(before), head: all(after) });
  const listing = calls[0]!.text.split(`## ${paths[0]} (modified)`)[1]!.split("\n\n")[0]!;
  return [...listing.matchAll(/^(\d+)[+ ] /gm)].map(([, line]) => Number(line));
}

const firstAndAround = (reach: number) => [1, ...Array.from({ length: 2 * reach + 1 }, (_, at) => 50 - reach + at)];

it("one edit is shown far into its function", async () => {
  expect(await shown(["src/a.js"])).toEqual(firstAndAround(25));
});

it("many scattered edits get less of the code around each", async () => {
  expect(await shown([..."abcdef"].map((name) => `src/${name}.js`))).toEqual(firstAndAround(10));
});

it("an edit to a test is shown as its hunk, under the function's first line", async () => {
  expect(await shown(["src/a.test.js"])).toEqual(firstAndAround(3));
});
