import { expect, it } from "vitest";
import { draft, functions, PAY_AFTER, PAY_BEFORE, runReview, submitted } from "../../support/pipeline.js";

const change = {
  base: { "src/pay.js": PAY_BEFORE },
  head: { "src/pay.js": PAY_AFTER, "ui/menu.js": functions("menu", 2) },
};

it("gives files of another depth a batch of their own, at that depth", async () => {
  const options = { depth: "quick", paths: [{ match: "src/", depth: "standard" }] };
  const { calls } = await runReview({ ...change, options });
  const about = (stage: string) =>
    calls.filter((call) => call.stage === stage).map(({ text }) => text.includes("charge(amount)"));
  expect([about("plan"), about("review").sort()]).toEqual([[true], [false, true]]);
});

it.each([
  ["none", [{ match: "src/", fail_on: "major" }], "fail"],
  ["none", [{ match: "ui/", fail_on: "major" }], "pass"],
  ["major", [{ match: "src/", fail_on: "none" }], "pass"],
  [
    "none",
    [
      { match: "*", fail_on: "major" },
      { match: "src/", fail_on: "blocker" },
      { match: "src/", skills: [] },
    ],
    "pass",
  ],
])("with fail_on %s and paths %j, a major finding in src/ gives %s", async (fail_on, paths, gate) => {
  const { report } = await runReview({ options: { fail_on, paths }, script: { review: submitted([draft()]) } });
  expect(report.gate).toBe(gate);
});
