import { describe, expect, it } from "vitest";
import { type Finding, merge } from "../../../src/core/index.js";
import { joinResults } from "../../../src/core/domain/report/analysis.js";
import { generalFinding, report } from "../../support/report.js";

function merged(findings: Finding[], earlier: Finding[] = [], minConfidence = 0.7) {
  const base = report();
  return merge([
    {
      ...base,
      setup: { ...base.setup, failOn: "blocker", minConfidence },
      shard: { index: 1, count: 1 },
      plan: [],
      results: [joinResults(0, [{ findings }])],
      earlier: { findings: earlier, summary: "", risk: null },
    },
  ]);
}

describe("merging", () => {
  it.each(["open", "dismissed"] as const)(
    "reports a blocker in new code on the line of a minor that is %s",
    (state) => {
      const minor = generalFinding({ severity: "minor", state });
      const blocker = generalFinding({
        severity: "blocker",
        title: "Every order is refunded",
        evidence: "refund(order);",
      });
      expect(merged([blocker], [minor])).toMatchObject({ gate: "fail", generalFindings: [blocker, minor] });
      expect(merged([{ ...blocker, evidence: minor.evidence }], [minor]).generalFindings).toEqual([minor]);
    },
  );

  it("never lets the warning about missing tests displace a finding", () => {
    const untested = generalFinding({
      source: "rule",
      ruleId: "tests/missing-test",
      category: "tests",
      confidence: 0.6,
    });
    const found = generalFinding({ category: "tests" });
    expect(merged([untested, found], [], 0.5).generalFindings).toEqual([found]);
  });

  it("does not bring a dismissed finding back as a warning when min_confidence is raised", () => {
    const dismissed = generalFinding({ state: "dismissed", confidence: 0.8 });
    expect(merged([], [dismissed], 0.9)).toMatchObject({ warnings: [], generalFindings: [dismissed] });
  });

  it.each([
    ["another defect", { title: "The amount is not rounded", description: "Fractions reach the gateway." }],
    ["the same line again", { line: 9, endLine: 9 }],
  ])("keeps the id of a finding that shares its quote with %s, when it is fixed and comes back", (_, other) => {
    const first = generalFinding();
    const second = { ...first, ...other, confidence: 0.8 };
    const before = merged([first, second]).generalFindings;
    const [open, fixed] = [before, before.map((each) => ({ ...each, state: "fixed" as const }))];
    expect(merged([first, second], fixed).generalFindings).toEqual(open);
    expect(merged([second], fixed).generalFindings).toEqual([fixed[0], open[1]]);
  });

  it("gives thousands of findings with one quote an id each", () => {
    const first = generalFinding();
    const all = Array.from({ length: 3000 }, (_, index) => ({ ...first, line: index + 1, endLine: index + 1 }));
    const ids = merged(all).generalFindings.map(({ id }) => id);
    expect([ids[0], new Set(ids).size]).toEqual([first.id, all.length]);
  });
});
