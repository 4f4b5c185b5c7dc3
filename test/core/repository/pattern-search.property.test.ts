import fc from "fast-check";
import { expect, it } from "vitest";
import { memoryTree } from "../../../src/core/repository/memory.js";
import { searchPattern } from "../../../src/core/repository/pattern-search.js";

const atom = fc.constantFrom(..."a b B é ab \\. . \\w \\b [ab] [^)|] \\x61 \\( { ^ $ \\1".split(" "));
const quantifier = fc.constantFrom("", "", "", "", "?", "*", "+", "+?", "{0,2}", "{2}");
const { source } = fc.letrec<{ source: string; piece: string }>((tie) => ({
  source: fc
    .array(fc.array(tie("piece"), { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 2 })
    .map((alternatives) => alternatives.map((pieces) => pieces.join("")).join("|")),
  piece: fc.oneof(
    { maxDepth: 2, withCrossShrink: true },
    { arbitrary: fc.tuple(atom, quantifier).map((parts) => parts.join("")), weight: 5 },
    {
      arbitrary: fc
        .tuple(fc.constantFrom("(", "(?:", "(?=", "(?!", "(?<=", "(?<!"), tie("source"), quantifier)
        .map(([open, inner, repeat]) => `${open}${inner})${repeat}`),
      weight: 1,
    },
  ),
}));
const line = fc.string({ unit: fc.constantFrom(..."aabbABéÉ.({ "), minLength: 1, maxLength: 6 });

function compiled(pattern: string, flags: string): RegExp | undefined {
  try {
    return new RegExp(pattern, flags);
  } catch {
    return undefined;
  }
}

it("finds the lines that the expression matches, whenever it takes the expression", async () => {
  const lines = fc.array(line, { minLength: 30, maxLength: 30 });
  await fc.assert(
    fc.asyncProperty(source, fc.constantFrom("", "i"), lines, async (pattern, flags, texts) => {
      const expression = compiled(pattern, flags);
      fc.pre(expression !== undefined);
      const tree = memoryTree({ file: texts.join("\n") });
      const result = await searchPattern(tree, tree.read, { expression, limit: 99, pause: async () => {} }).catch(
        (error: Error) => void expect(error.message).toContain("plain text"),
      );
      fc.pre(result !== undefined);
      expect(result.matches.map(({ text }) => text)).toEqual(texts.filter((text) => expression.test(text)));
    }),
    { numRuns: 400 },
  );
});

it("stops between files when the review must end", async () => {
  const tree = memoryTree({ file: "pay\n" });
  const pause = () => Promise.reject(new Error("time is up"));
  await expect(searchPattern(tree, tree.read, { expression: /pay/, limit: 1, pause })).rejects.toThrow("time is up");
});
