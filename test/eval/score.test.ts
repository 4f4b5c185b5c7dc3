import { describe, expect, it } from "vitest";
import type { Label } from "../../src/eval/case.js";
import { outcomeOf, verifierOutcomeOf } from "../../src/eval/outcome.js";
import { gainOf, scoresOf, verifierScoresOf } from "../../src/eval/score.js";
import { type Ruling, type Trial, workOf } from "../../src/eval/trial.js";
import type { Report } from "../../src/core/domain/report/schema.js";
import { generalFinding, report } from "../support/report.js";

const label = (line: number, category = "defect", context: Label["context"] = "diff"): Label => ({
  file: "src/pay.ts",
  side: "head",
  line,
  endLine: line,
  category,
  context,
  note: "",
});

function trial(lines: number[], more: Partial<Report> = {}): Trial {
  const generalFindings = lines.map((line) =>
    generalFinding({ line, endLine: line, category: line < 3 ? "nil" : "lock" }),
  );
  return { ...workOf(report({ findings: [], generalFindings, ...more })), modelMs: 0, elapsedMs: 0 };
}

const outcome = (id: string, accepted: Label[], lines: number[], more?: Partial<Report>) =>
  outcomeOf({ id, accepted, rejected: [] }, trial(lines, more), 0);

const of = (count: number, total: number) => ({ count, total });

describe("scores", () => {
  it("pools the cases, and counts a second finding on a label as unmatched", () => {
    const scores = scoresOf([
      outcome("a", [label(1), label(2, "speed", "file"), label(3, "defect", "repository")], [1, 1, 3, 9]),
      outcome("b", [label(1), label(5, "speed")], [1]),
      outcome("noisy", [], [4]),
      outcome("quiet", [], [], { warnings: [generalFinding()] }),
    ]);
    expect(scores).toMatchObject({
      precision: of(3, 6),
      recall: of(3, 5),
      f1: { value: expect.closeTo(6 / 11) },
      cleanCases: of(1, 2),
      recallByCategory: { defect: of(3, 3), speed: of(0, 2) },
      recallByContext: { diff: of(2, 3), file: of(0, 1), repository: of(1, 1) },
      precisionByCategory: { nil: of(2, 3), lock: of(1, 3) },
    });
  });

  it.each<Partial<Report>>([
    { status: "failed" },
    { status: "partial" },
    { notices: [{ code: "VERIFICATION_INCOMPLETE", level: "warning", message: "" }] },
    { notices: [{ code: "PLAN_FAILED", level: "info", message: "" }] },
  ])("does not take the silence of %j for a clean review", (shortfall) => {
    const scores = scoresOf([outcome("clean", [], [], shortfall), outcome("faulty", [label(1)], [], shortfall)]);
    expect(scores).toMatchObject({ cleanCases: of(0, 1), recall: of(0, 1), precision: { estimate: null } });
  });

  it("compares two arms label by label, on the cases that both completed", () => {
    const labels = [label(1), label(2), label(3)];
    const before = [outcome("a", labels, [1, 8, 9]), outcome("b", labels, [], { status: "failed" })];
    const after = [outcome("a", labels, [2, 3]), outcome("b", labels, [1, 2, 3])];
    expect(gainOf(after, "diff", before)).toEqual({
      against: "diff",
      cases: 1,
      labelsGained: 2,
      labelsLost: 1,
      unmatchedChange: -2,
    });
  });

  it("leaves what the verifier could not decide out of both its rates", () => {
    const ruled = (...outcomes: Ruling["outcome"][]) =>
      outcomes.map((each) => ({ outcome: each, reason: "", votes: [] }));
    const rulings = { accepted: ruled("kept", "refuted", "undecided"), rejected: ruled("refuted", "kept", "kept") };
    const labels = [label(1), label(2, "speed"), label(3)];
    const examined = verifierOutcomeOf({ id: "a", accepted: labels, rejected: labels }, { ...trial([]), rulings });
    expect(verifierScoresOf([examined])).toMatchObject({
      acceptedKept: of(1, 2),
      rejectedRefuted: of(1, 3),
      undecided: 1,
      byCategory: { speed: { acceptedKept: of(0, 1), rejectedRefuted: of(0, 1) } },
    });
  });
});
