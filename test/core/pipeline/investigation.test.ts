import { describe, expect, it } from "vitest";
import { renderReport, review } from "../../../src/core/index.js";
import { cutOff, httpError } from "../../support/model-server/answers.js";
import { draft, PAY_AFTER, priorOf, runReview, stageReview, submitted } from "../../support/pipeline.js";

const quote = { file: "src/pay.js", evidence: "const amount = total(order);" };
const confirms = { refuted: false, confirmed: true, reason: "Traced.", ...quote };
const refutes = { refuted: true, reason: "The total is negated.", ...quote };
const unsure = { refuted: false, reason: "I cannot tell." };
const other = { title: "A refund is charged twice", description: "Nothing records that this order was settled." };
const count = (stages: string[], stage: string) => stages.filter((each) => each === stage).length;

/** Gives the verdicts in turn, and the last one from then on. */
function investigated(fields: object, verdicts: object[], options = {}) {
  const left = [...verdicts];
  const verdict = () => (left.length > 1 ? left.shift() : left[0]);
  return runReview({
    script: { review: submitted([draft(fields)]), verdict },
    options: { fail_on: "major", ...options },
  });
}

describe("a candidate", () => {
  it("that is sure and upheld costs one conversation, and three cost six calls in all", async () => {
    const three = [draft(), draft(other), draft({ title: "The total is rounded", evidence: quote.evidence })];
    const { stages, report } = await runReview({ script: { review: submitted(three) } });
    expect(stages).toEqual(["plan", "review", "verdict", "verdict", "verdict", "edit"]);
    expect(report.generalFindings).toHaveLength(3);
  });

  it("that is doubted becomes a finding when an investigator confirms it with a quote", async () => {
    const { report } = await investigated({ confidence: 0.3 }, [confirms]);
    expect(report).toMatchObject({
      gate: "fail",
      warnings: [],
      generalFindings: [{ votes: [{ confirmed: true, line: 2 }] }],
    });
    expect(renderReport(report, "markdown")).toContain("confirmed by 1 investigator");
  });

  it.each([
    ["cannot tell", [unsure]],
    ["quotes what is not there", [{ ...confirms, evidence: "refund(order)" }]],
    ["fails", [httpError(400)]],
    ["is gainsaid by as many", [refutes, confirms, unsure]],
  ])("that is doubted stays a warning when the investigator %s", async (_, verdicts) => {
    const { report } = await investigated({ confidence: 0.3 }, verdicts);
    expect(report).toMatchObject({ gate: "pass", generalFindings: [], warnings: [{ confidence: 0.3 }] });
  });

  it("is dropped by a strict majority, and not by its first investigator", async () => {
    expect((await investigated({}, [refutes, unsure])).report.generalFindings).toHaveLength(1);
    expect((await investigated({ confidence: 0.3 }, [refutes])).report).toMatchObject({
      warnings: [],
      dropped: [{ cause: "refuted" }],
    });
  });

  it("takes the severity that its investigator corrects it to", async () => {
    const { report, stages } = await investigated({ severity: "minor" }, [{ ...confirms, severity: "Critical" }]);
    expect(report.generalFindings).toMatchObject([{ severity: "blocker", reportedSeverity: "minor" }]);
    expect([report.gate, count(stages, "verdict")]).toEqual(["fail", 1]);
  });

  it("is rated out of the gate only by a majority", async () => {
    const lowers = { ...unsure, severity: "minor" };
    expect((await investigated({}, [lowers, unsure])).report.gate).toBe("fail");
    expect((await investigated({}, [lowers, lowers, unsure])).report.gate).toBe("pass");
  });
});

describe("two defects on one line", () => {
  const both = submitted([draft({ confidence: 0.99 }), draft(other)]);

  it("get two ids, of which one is the id that a single finding gets", async () => {
    const alone = await runReview({ script: { review: submitted([draft()]) } });
    const ids = (await runReview({ script: { review: both } })).report.generalFindings.map(({ id }) => id);
    expect(new Set(ids).size).toBe(2);
    expect(ids).toContain(alone.report.generalFindings[0]!.id);
  });

  it("are investigated apart, so the true one outlives the false one", async () => {
    const { report } = await runReview({
      script: { review: both, verdict: ({ instruction }) => (instruction.includes(other.title) ? unsure : refutes) },
      options: { fail_on: "major" },
    });
    expect(report).toMatchObject({ gate: "fail", generalFindings: [{ title: other.title }] });
  });

  it("stay two when the first was dismissed in an earlier review", async () => {
    const prior = priorOf((await runReview({ script: { review: submitted([draft()]) } })).report);
    const findings = prior.findings.map((finding) => ({ ...finding, state: "dismissed" as const }));
    const { report } = await runReview({
      script: { review: both },
      request: { prior: { ...prior, findings, reviewedPatches: [] } },
    });
    expect(report.generalFindings.map(({ title, state }) => [title, state]).sort()).toEqual([
      [other.title, "open"],
      [findings[0]!.title, "dismissed"],
    ]);
  });
});

describe("an older defect", () => {
  const older = { severity: "blocker", preExisting: true };

  it("that is a blocker is listed apart in every view, and does not hold the gate", async () => {
    const { report } = await investigated(older, [confirms]);
    expect(report).toMatchObject({ gate: "pass", generalFindings: [], preExisting: [{ preExisting: true }] });
    for (const format of ["markdown", "terminal", "html"] as const)
      expect(renderReport(report, format)).toMatch(
        /older than this change[^]*negative amounts|negative amounts[^]*older than this change/i,
      );
  });

  it("is still listed after a push that leaves its file alone", async () => {
    const script = { review: submitted([draft(older)]) };
    const { request, ports, model } = await stageReview({ script, options: { fail_on: "major" } });
    const prior = { ...priorOf(await review(request, ports)), headSha: "earlier" };
    const paid = model.calls.length;
    const report = await review({ ...request, prior }, ports);
    const calls = model.calls.slice(paid);
    expect([report.gate, report.preExisting.length, calls]).toEqual(["pass", 1, []]);
  });

  it.each([
    [{ preExisting: true }, {}],
    [older, { pre_existing: "none" }],
  ])("is only recorded when it is %o under %o", async (fields, options) => {
    const { report } = await investigated(fields, [confirms], options);
    expect(report).toMatchObject({ generalFindings: [], preExisting: [], dropped: [{ cause: "pre_existing" }] });
  });

  it("is a finding if the investigator shows that the change causes it", async () => {
    expect((await investigated(older, [{ ...confirms, preExisting: false }])).report.gate).toBe("fail");
  });

  it("is listed, not dropped, when the panel refutes it only for its age", async () => {
    const { report } = await investigated({ severity: "blocker" }, [{ ...refutes, preExisting: true }]);
    expect([report.gate, report.preExisting.length]).toEqual(["pass", 1]);
  });

  it("cannot be in new code, unless that was moved", async () => {
    const script = { review: submitted([draft(older)]) };
    expect((await runReview({ base: {}, script })).report.generalFindings).toHaveLength(1);
    expect((await runReview({ base: { "old.js": PAY_AFTER }, script })).report.preExisting).toHaveLength(1);
  });
});

describe("depth", () => {
  it("thorough hunts from a new angle until a round adds nothing, and has every refuter vote", async () => {
    const rounds = [[draft()], [draft(), draft(other)], [draft(other)], [draft({ title: "Never asked for" })]];
    const { report, calls, stages } = await runReview({
      script: { review: () => submitted(rounds.shift()) },
      options: { depth: "thorough" },
    });
    const asked = calls.filter(({ stage }) => stage === "review").map(({ instruction }) => instruction);
    expect([new Set(asked).size, count(stages, "verdict")]).toEqual([3, 6]);
    expect(asked[2]).toContain(other.title);
    const found = Object.fromEntries(report.generalFindings.map(({ title, foundBy }) => [title, foundBy]));
    expect(found).toEqual({
      [draft().title]: { stage: "review", round: 1, model: report.setup.model },
      [other.title]: { stage: "review", round: 2, model: report.setup.model },
    });
  });

  it("thorough is partial when a later round is cut off, since that may have held a finding", async () => {
    const rounds = [submitted([draft()]), cutOff()];
    const { report } = await runReview({ script: { review: () => rounds.shift() }, options: { depth: "thorough" } });
    expect(report).toMatchObject({ status: "partial", generalFindings: [{}] });
  });

  it("thorough keeps the first round's review when a later one fails", async () => {
    const rounds = [submitted([draft()]), httpError(400)];
    const { report } = await runReview({ script: { review: () => rounds.shift() }, options: { depth: "thorough" } });
    expect(report).toMatchObject({ status: "complete", generalFindings: [{}], notices: [{ code: "HUNT_INCOMPLETE" }] });
  });

  it.each([
    [{ severity: "minor" }, ["review"]],
    [{ severity: "minor", confidence: 0.3 }, ["review", "verdict"]],
    [{ severity: "major" }, ["review", "verdict"]],
  ])("quick spends on %o only the calls %o", async (fields, expected) => {
    expect((await investigated(fields, [unsure], { depth: "quick" })).stages).toEqual(expected);
  });
});
