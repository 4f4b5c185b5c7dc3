import fc from "fast-check";
import { expect, it, onTestFinished } from "vitest";
import { openLocal } from "../../../src/adapters/git/local.js";
import { searchTexts } from "../../../src/core/repository/search-texts.js";
import { fuzz } from "../../support/fuzz.js";
import { createRepo } from "../../support/git.js";

const textOf = (characters: string, maxLength: number) =>
  fc.string({ unit: fc.constantFrom(...characters), minLength: 1, maxLength });

async function expectSameMatches(lines: string[], queries: fc.Arbitrary<{ terms: string[]; wholeWords: boolean }>) {
  const text = `${lines.join("\n")}\n`;
  const repo = createRepo();
  const [base, head] = [repo.commit({}), repo.commit({ "a.py": text })];
  const { pr, close } = await openLocal(repo.dir, { kind: "range", base, head });
  onTestFinished(close);
  await fc.assert(
    fc.asyncProperty(queries, async (given) => {
      const query = { ...given, limit: Infinity };
      expect(await pr.head.search(query)).toEqual(searchTexts(new Map([["a.py", text]]), query));
    }),
    fuzz(40),
  );
}

it("no character of a term is special", async () => {
  const characters = "a1é .[]\\()*+?{}|^$,";
  const terms = fc.array(textOf(characters, 3), { minLength: 1, maxLength: 8 });
  await expectSameMatches(
    fc.sample(textOf(characters, 20), fuzz(500)),
    fc.record({ terms, wholeWords: fc.constant(false) }),
  );
});

it("a whole word is found though a longer term begins with it", async () => {
  const terms = fc.subarray(["a", "ab", "a-b", "a-b-c", "b"], { minLength: 1 });
  const lines = ["a-bc", "a-b-cd", "abc", "ab", "cab a", "a_b", "c-a-b"];
  await expectSameMatches(lines, fc.record({ terms, wholeWords: fc.constant(true) }));
});
