import { describe, expect, it } from "vitest";
import { review } from "../../../src/core/index.js";
import { httpError } from "../../support/model-server.js";
import { type Case, draft, PAY_AFTER, PAY_BEFORE, priorOf, stageReview, submitted } from "../../support/pipeline.js";

const first = { "src/pay.js": PAY_AFTER, "src/other.js": "export const other = 1;\n" };
const fixes = {
  refuted: true,
  reason: "The sign is right now.",
  file: "src/pay.js",
  evidence: "if (amount >= 1) charge(amount);",
};

async function run(given: Case) {
  const { request, ports, model } = await stageReview(given);
  const report = await review({ ...request, options: { ...request.options, base_url: undefined } }, ports);
  return { report, stages: model.calls.map(({ stage }) => stage), calls: model.calls };
}

/** Reviews a change that has one finding, and then a push to it. */
async function push(second: Case, options: object = {}, change = (prior: ReturnType<typeof priorOf>) => prior) {
  const before = await run({
    head: first,
    headSha: "one",
    options: { ...options },
    script: { review: submitted([draft()]) },
  });
  const after = await run({
    headSha: "two",
    ...second,
    options: { ...options, ...second.options },
    request: { prior: change(priorOf(before.report)) },
  });
  return { ...after, before: before.report, finding: after.report.generalFindings[0] };
}

describe("a later review", () => {
  it("of the same head calls nothing and says the same", async () => {
    const { stages, report, before } = await push({ head: first, headSha: "one" }, { fail_on: "major" });
    expect(stages).toEqual([]);
    expect(report).toMatchObject({
      status: "complete",
      gate: "fail",
      overallRisk: before.overallRisk,
      changeSummary: before.changeSummary,
    });
  });

  it("reads only the patch that changed, and keeps the other file's finding", async () => {
    const { stages, calls, finding, before } = await push({
      head: { ...first, "src/other.js": "export const other = 2;\n" },
    });
    expect(stages).toEqual(["plan", "review"]);
    expect(calls[1]?.text).not.toContain("## src/pay.js");
    expect(finding).toMatchObject({ id: before.generalFindings[0]?.id, state: "open", carried: true });
  });

  it("reads everything again when an option that shapes findings changed", async () => {
    const { calls } = await push({ head: first, options: { effort: "low" } });
    expect(calls[1]?.text).toMatch(/## src\/other\.js[^]*## src\/pay\.js/);
  });

  it("follows a finding whose lines moved, and does not report it again in other words", async () => {
    const head = { ...first, "src/pay.js": `// Pays.\n${PAY_AFTER}` };
    const reworded = draft({ title: "No real payment goes through", category: "error", evidence: "amount < 0" });
    const { report, before } = await push({ head, script: { review: submitted([reworded]) } });
    expect(report.generalFindings).toMatchObject([
      { id: before.generalFindings[0]?.id, line: 4, title: draft().title },
    ]);
  });

  it("does not bring back a dismissed finding", async () => {
    const { report } = await push(
      { head: { ...first, "src/pay.js": `// Pays.\n${PAY_AFTER}` }, script: { review: submitted([draft()]) } },
      { fail_on: "minor" },
      (prior) => ({
        ...prior,
        findings: prior.findings.map((finding) => ({ ...finding, state: "dismissed" as const })),
      }),
    );
    expect(report).toMatchObject({ gate: "pass", generalFindings: [{ state: "dismissed" }] });
  });

  const edited = { ...first, "src/pay.js": PAY_AFTER.replace("amount < 0", "amount >= 1") };

  it("marks a finding fixed on a quote of the fix", async () => {
    const { finding, report } = await push({ head: edited, script: { verdict: fixes } }, { fail_on: "major" });
    expect(finding).toMatchObject({ state: "fixed", stateReason: "The sign is right now." });
    expect(report).toMatchObject({ gate: "pass", overallRisk: "low" });
  });

  it.each([
    ["the model only stops mentioning it", { refuted: false, reason: "Not sure." }],
    ["the quote is of the base", { ...fixes, evidence: "audit(order);" }],
    ["the calls fail", httpError(500)],
  ])("leaves it open when %s", async (_, verdict) => {
    expect((await push({ head: edited, script: { verdict } })).finding).toMatchObject({
      state: "open",
      anchor: undefined,
    });
  });

  it("re-examines a finding that holds the gate when the push changes what its code calls", async () => {
    const head = { ...first, "src/other.js": "export const total = (order) => -order.sum;\n" };
    const verdict = { ...fixes, file: "src/other.js", evidence: "=> -order.sum" };
    expect((await push({ head, script: { verdict } }, { fail_on: "major" })).finding?.state).toBe("fixed");
  });

  it("needs no model to see that the quoted change was reverted", async () => {
    const { finding, stages } = await push({ head: { ...first, "src/pay.js": PAY_BEFORE } });
    expect([finding?.state, stages]).toEqual(["fixed", []]);
  });

  it("stops at max_pr_cost_usd, counting what earlier runs spent", async () => {
    const { report, stages } = await push({ head: edited }, { max_pr_cost_usd: 2 }, (prior) => ({
      ...prior,
      costUsd: 1.999,
    }));
    expect([report.status, stages]).toEqual(["partial", []]);
    expect(report.notices).toContainEqual(
      expect.objectContaining({ message: expect.stringContaining("max_pr_cost_usd") }),
    );
  });
});
