import { describe, expect, it } from "vitest";
import { renderReport } from "../../../src/core/index.js";
import { cutOff, httpError } from "../../support/model-server/answers.js";
import type { RecordedCall } from "../../support/model-server/script.js";
import {
  type Case,
  draft,
  functions,
  PAY_AFTER,
  PAY_BEFORE,
  priorOf,
  runReview,
  submitted,
} from "../../support/pipeline.js";

const drafts = [
  draft({ title: "First", description: "The sign is wrong.", confidence: 0.99 }),
  draft({
    title: "Second",
    description: "Nothing is rounded.",
    confidence: 0.95,
    evidence: "const amount = total(order);",
  }),
  draft({ title: "Third", description: "Callers get a debt.", severity: "minor", evidence: "return amount;" }),
];
const edited = (edit: object, more: Case = {}) =>
  runReview({ script: { review: submitted(drafts), edit: () => edit }, ...more });
const titles = (findings: { title: string }[]) => findings.map(({ title }) => title);

describe("the editor", () => {
  it("is not called for one finding in one batch", async () => {
    expect((await runReview({ script: { review: submitted([draft()]) } })).stages).not.toContain("edit");
  });

  it("orders the findings within their severity", async () => {
    expect(titles((await edited({ order: [3, 2, 1] })).report.generalFindings)).toEqual(["Second", "First", "Third"]);
  });

  it("joins those with one cause, which stay in sight and as grave", async () => {
    const { report } = await edited({ sameCause: [[3, 1]] });
    expect(report.generalFindings).toMatchObject([
      { title: "Second" },
      { title: "Third", severity: "major", sameCause: [{ title: "First", line: 3 }] },
    ]);
    expect(report.dropped).toMatchObject([{ cause: "duplicate", finding: { title: "First" } }]);
    expect(renderReport(report, "markdown")).toMatch(/Same cause[^]*src\/pay.js:3`: First/);
  });

  it.each([
    ["empty lists", { order: [], sameCause: [] }],
    ["numbers that name nothing", { order: [0, 9, -1], sameCause: [[1, 1], [7, 8], [2, 44], []] }],
    ["an error", httpError(400)],
  ])("loses nothing by answering with %s", async (_, answer) => {
    const { report } = await edited(answer);
    expect([report.status, titles(report.generalFindings), report.dropped]).toEqual([
      "complete",
      ["First", "Second", "Third"],
      [],
    ]);
  });

  it.each([
    ["major", []],
    ["blocker", ["Reworded"]],
  ])("may take a new %s for a dismissed major finding only if it is no graver", async (severity, open) => {
    const prior = priorOf((await runReview({ script: { review: submitted([draft()]) } })).report);
    const findings = prior.findings.map((finding) => ({ ...finding, state: "dismissed" as const }));
    const { report } = await runReview({
      script: {
        review: submitted([draft({ title: "Reworded", description: "Quite other words.", severity })]),
        edit: { sameCause: [[1, 2]] },
      },
      request: { prior: { ...prior, findings, reviewedPatches: [] } },
    });
    expect(titles(report.generalFindings.filter(({ state }) => state === "open"))).toEqual(open);
  });

  it("is sent no finding in a withheld file", async () => {
    const head = {
      "src/pay.js": "if (amount < 0) charge(amount);\nreturn amount;\n",
      "hr/q.js": "db.query(`select * from salaries where id = ${req.query.id}`);\n",
    };
    const { report, sent, stages } = await edited({}, { head, options: { never_send: "hr/" } });
    expect(report.generalFindings.map(({ file }) => file)).toContain("hr/q.js");
    expect(stages).toContain("edit");
    expect(sent).not.toMatch(/salaries|hr\/q.js:1/);
  });
});

describe("findings that are joined across files", () => {
  const head = { "demo/pay.js": "export const limit = -1;\n", "src/pay.js": "if (amount < 0) charge(amount);\n" };
  const inDemo = draft({
    file: "demo/pay.js",
    evidence: "export const limit = -1;",
    title: "The limit is negative",
    description: "Told of the demo alone.",
    confidence: 0.99,
  });
  const script = { review: submitted([inDemo, draft()]), edit: { sameCause: [[1, 2]] } };

  it("hold the gate of each of their files", async () => {
    const options = { fail_on: "major", paths: [{ match: ["demo/"], fail_on: "none" }] };
    const { report } = await runReview({ base: {}, head, script, options });
    expect(report).toMatchObject({ gate: "fail", generalFindings: [{ file: "demo/pay.js" }] });
  });

  it.each([
    ["demo/", "open"],
    ["*.js", "dismissed"],
  ])("are left by a decision for %s %s", async (scope, state) => {
    const decision = { id: "0123abcd", text: "Any limit will do.", scope, author: "a", date: "2026-03-01", url: "" };
    const { report } = await runReview({
      base: {},
      head,
      script: { ...script, matches: { decided: [{ finding: 1, decision: 1 }] } },
      request: { decisions: [{ ...decision, source: "command" }] },
    });
    expect(report.generalFindings).toMatchObject([{ file: "demo/pay.js", state }]);
  });

  it("are not sent once the file of the one that leads is withheld", async () => {
    const prior = priorOf((await runReview({ base: {}, head, script })).report);
    const { sent } = await runReview({
      base: {},
      head,
      script: { review: submitted([draft({ title: "Reworded", description: "Quite other words." })]) },
      options: { never_send: "demo/" },
      request: { prior: { ...prior, reviewedPatches: [] } },
    });
    expect(sent).not.toContain(inDemo.description);
  });
});

describe("a new finding that resembles an earlier one", () => {
  const options = { fail_on: "major" };

  it.each([
    ["the editor joined them", { title: "Reworded", description: "Quite other words." }],
    ["they share a title", { evidence: "return amount;" }],
  ])("stands when the earlier one proves to be fixed, though %s", async (_, fields) => {
    const prior = priorOf((await runReview({ script: { review: submitted([draft()]) } })).report);
    const mended = { refuted: true, reason: "Mended.", file: "src/pay.js", evidence: "const amount = total(order);" };
    const { report } = await runReview({
      script: {
        review: submitted([draft(fields)]),
        edit: { sameCause: [[1, 2]] },
        verdict: ({ instruction }) => (instruction.includes("Reworded") ? { refuted: false, reason: "True." } : mended),
      },
      options,
      request: { prior: { ...prior, reviewedPatches: [] } },
    });
    expect(report.generalFindings.map(({ state }) => state).sort()).toEqual(["fixed", "open"]);
    expect([report.gate, report.dropped]).toEqual(["fail", []]);
  });

  it("holds the gate when a push makes an older defect the change's own", async () => {
    const [base, head] = [{ "src/pay.js": PAY_BEFORE }, { "src/pay.js": PAY_AFTER }];
    const older = draft({ severity: "blocker", preExisting: true });
    const first = await runReview({ base, head, options, script: { review: submitted([older]) } });
    expect(first.report.preExisting).toHaveLength(1);
    const { report } = await runReview({
      base,
      head: { ...head, "src/cart.js": "pay(refund);\n" },
      script: { review: submitted([draft({ severity: "blocker" })]) },
      options,
      request: { prior: priorOf(first.report) },
    });
    expect([report.gate, report.preExisting]).toEqual(["fail", []]);
  });
});

describe("a change in several batches", () => {
  const head = {
    "a/limits.js": `export const WAIT = 5;\n${functions("a", 15)}`,
    "b/retry.js": `sleep(config.wait * 1000);\n${functions("b", 15)}`,
  };
  const given = { base: {}, head, options: { batch_tokens: 500 } };
  const lead = draft({
    file: "b/retry.js",
    line: 1,
    evidence: "sleep(config.wait * 1000);",
    title: "The wait is scaled twice",
  });

  it("gets one summary, from an editor that sees across them", async () => {
    const { report, calls } = await runReview({
      ...given,
      script: { edit: { summary: ["Waits are in seconds.", "Retries use them."] } },
    });
    expect(calls.filter(({ stage }) => stage === "review")).toHaveLength(2);
    expect(report.changeSummary).toBe("Waits are in seconds. Retries use them.");
  });

  it("has the editor's leads grounded and investigated", async () => {
    const { report, stages } = await runReview({
      ...given,
      script: { edit: { leads: [lead, { ...lead, evidence: "not(there)" }] } },
    });
    expect(stages.slice(-2)).toEqual(["edit", "verdict"]);
    expect(report).toMatchObject({
      status: "complete",
      generalFindings: [{ title: lead.title, foundBy: { stage: "edit" }, votes: [{ outcome: "upheld" }] }],
      dropped: [{ cause: "ungrounded" }],
    });
  });

  it("has the leads of an answer that was cut off followed", async () => {
    const edit = cutOff({ leads: [lead], summary: ["Waits are in seconds."] }, "are in");
    const { report } = await runReview({ ...given, script: { edit } });
    expect(titles(report.generalFindings)).toEqual([lead.title]);
    expect(report.notices.map(({ code }) => code)).toContain("EDIT_FAILED");
  });

  it("is partial when a lead cannot be read", async () => {
    const { report } = await runReview({ ...given, script: { edit: { leads: [{ ...lead, severity: "dire" }] } } });
    expect(report.status).toBe("partial");
  });

  it("keeps a function and its distant caller in one batch", async () => {
    const files = {
      "a/price.js": `export function priceWithTax(net) {\n  return net * 1.2;\n}\n${functions("a", 6)}`,
      "m/other.js": functions("m", 14),
      "z/cart.js": `const gross = priceWithTax(net);\n${functions("z", 6)}`,
    };
    const { calls } = await runReview({ ...given, head: files });
    const shown = (call: RecordedCall) => Object.keys(files).filter((path) => call.text.includes(`## ${path} (added)`));
    expect(
      calls
        .filter(({ stage }) => stage === "review")
        .map(shown)
        .sort(),
    ).toEqual([["a/price.js", "z/cart.js"], ["m/other.js"]]);
  });
});

describe("triage_model", () => {
  const head = {
    "src/pay.js": "if (amount < 0) charge(amount);\n",
    "src/names.js": "export { renamed } from './renamed.js';\n",
  };
  const given = { base: {}, head, options: { triage_model: "claude-sonnet-5-6" } };
  const readers = (calls: RecordedCall[], path: string) =>
    calls.filter(({ stage, text }) => stage === "review" && text.includes(`## ${path} (`)).map(({ model }) => model);

  it("reviews the files that it calls mechanical, and the main model investigates what it finds", async () => {
    const slip = draft({ file: "src/names.js", evidence: "export { renamed }" });
    const { report, calls } = await runReview({
      ...given,
      script: {
        triage: { mechanical: ["src/names.js", "nowhere.js"] },
        review: ({ model }) => submitted(model.includes("sonnet") ? [slip] : []),
      },
    });
    expect([readers(calls, "src/names.js"), readers(calls, "src/pay.js")]).toEqual([
      ["claude-sonnet-5-6"],
      [report.setup.model],
    ]);
    expect(calls.find(({ stage }) => stage === "verdict")?.model).toBe(report.setup.model);
    expect(report).toMatchObject({
      status: "complete",
      generalFindings: [{ foundBy: { model: "claude-sonnet-5-6" } }],
    });
  });

  it("leaves every file to the main model when it fails", async () => {
    const { report, calls } = await runReview({ ...given, script: { triage: httpError(404) } });
    expect(readers(calls, "src/names.js")).toEqual([report.setup.model]);
    expect(report).toMatchObject({ status: "complete", notices: [{ code: "TRIAGE_FAILED" }] });
  });
});
