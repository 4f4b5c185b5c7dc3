import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { inquest } from "../support/product.js";

it("a shard's result file of version 1 still merges, with its findings whole", async () => {
  const path = join(import.meta.dirname, "data/v1-result.json");
  const [stored] = JSON.parse(readFileSync(path, "utf8")).work.analysis.results[0].findings;
  const { code, stdout } = await inquest(["merge", path, "--format", "json"]);
  expect(stored.title).toBe("compact_level brings deleted keys back");
  expect([code, JSON.parse(stdout)]).toMatchObject([0, { status: "complete", findings: [stored] }]);
});
