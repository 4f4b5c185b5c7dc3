import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { type ChangedFile, changedLines } from "../../../src/core/domain/diff/change.js";
import { compareTexts } from "../../../src/core/domain/diff/compare.js";
import { halve, planBatches } from "../../../src/core/steps/prepare/batches.js";
import { fuzz } from "../../support/fuzz.js";
import { functions } from "../../support/pipeline.js";

const noOutline = () => Promise.resolve([]);
const text = fc
  .array(fc.constantFrom("", "a();", "b();", "}", "x".repeat(300)), { maxLength: 150, size: "max" })
  .map((lines) => lines.join("\n"));
const change = fc
  .array(fc.tuple(fc.constantFrom("src", "test", "docs"), text, text), { minLength: 1, maxLength: 8 })
  .map((files) =>
    files
      .map(([folder, before, after], index) => compareTexts(`${folder}/f${index}.js`, before, after))
      .filter((file) => file.hunks.length > 0),
  );

const linesOf = (files: readonly ChangedFile[]) =>
  files.flatMap(({ path, hunks }) => changedLines(hunks).map((line) => JSON.stringify([path, line]))).sort();

describe("batching", () => {
  it("loses and repeats no line, and keeps to the limit", async () => {
    await fc.assert(
      fc.asyncProperty(change, fc.integer({ min: 100, max: 3000 }), async (files, limit) => {
        const batches = await planBatches(files, limit, 1, noOutline);
        expect(linesOf(batches.flatMap((batch) => batch.files))).toEqual(linesOf(files));
        for (const batch of batches) {
          expect(batch.tokens).toBeLessThanOrEqual(limit);
          expect(linesOf((await halve(batch.files, noOutline)).flat())).toEqual(linesOf(batch.files));
        }
      }),
      fuzz(100),
    );
  });

  it("gives no shard over 1.3 times its share of twelve or more similar batches", async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(fc.integer({ min: 40, max: 50 }), { minLength: 12, maxLength: 40 }), async (sizes) => {
        const files = sizes.map((size, index) => compareTexts(`f${index}.js`, undefined, functions("f", size)));
        const batches = await planBatches(files, 1100, 3, noOutline);
        const load = (shard?: number) =>
          batches.reduce((sum, batch) => sum + (shard === undefined || batch.shard === shard ? batch.tokens : 0), 0);
        expect(batches).toHaveLength(sizes.length);
        expect(Math.max(load(1), load(2), load(3))).toBeLessThanOrEqual((1.3 * load()) / 3);
      }),
      fuzz(30),
    );
  });

  it("cuts a large file between declarations", async () => {
    const declarations = Array.from({ length: 100 }, (_, index) => ({
      name: `f${index}`,
      kind: "function" as const,
      line: index * 3 + 1,
      endLine: index * 3 + 3,
      signature: "",
    }));
    const batches = await planBatches([compareTexts("a.js", undefined, functions("f", 100))], 333, 1, () =>
      Promise.resolve(declarations),
    );
    expect(batches.length).toBeGreaterThan(4);
    for (const { files } of batches) expect(files[0]?.hunks[0]?.lines[0]?.text).toMatch(/^export function/);
  });

  it("keeps a file with its test, and puts risky code first and prose last", async () => {
    const paths = [
      "README.md",
      "docs/guide.md",
      "src/auth/login.js",
      "src/view/page.js",
      "test/auth/login.test.js",
      "test/view/page.test.js",
    ];
    const batches = await planBatches(
      paths.map((path) => compareTexts(path, undefined, functions("f", 10))),
      500,
      1,
      noOutline,
    );
    expect(batches.map(({ files }) => files.map(({ path }) => path).sort())).toEqual([
      ["src/auth/login.js", "test/auth/login.test.js"],
      ["src/view/page.js", "test/view/page.test.js"],
      ["README.md", "docs/guide.md"],
    ]);
  });
});
