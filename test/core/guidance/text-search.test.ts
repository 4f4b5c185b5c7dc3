import { expect, it } from "vitest";
import { indexTexts, termsOf } from "../../../src/core/guidance/text-search.js";

it.each([
  ["maxRetryCount", "MAX_RETRIES counted"],
  ["cached migrations", "caching the migration"],
  ["HTTPServer stops", "http server is stopped"],
  ["Größe prüfen", "größe_prüfen"],
])("%s and %s are the same words", (one, other) => {
  expect(termsOf(one)).toEqual(termsOf(other));
  expect(termsOf(one).length).toBeGreaterThan(1);
});

it("ranks by shared words, and finds nothing for common ones", async () => {
  const texts = ["Migrations may lock tables.", "Amounts are in cents.", "The table of prices is cached."];
  const search = await indexTexts(texts, (text) => ({ text }));
  expect(search("lockTable(migration)").map(({ item, words }) => [item, words])).toEqual([
    [texts[0], 3],
    [texts[2], 1],
  ]);
  expect(search("are in the")).toEqual([]);
});
