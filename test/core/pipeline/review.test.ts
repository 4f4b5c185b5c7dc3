import { describe, expect, it } from "vitest";
import { reportSchema } from "../../../src/core/index.js";
import {
  cutOff,
  empty,
  httpError,
  prose,
  refusal,
  thinkingOnly,
  toolCall,
  toolCalls,
} from "../../support/model-server.js";
import { architecturalDraft, draft, PAY_AFTER, runReview, submitted } from "../../support/pipeline.js";

describe("a review", () => {
  it("that finds nothing is a plan and a review, and calls no refuter", async () => {
    const { report, stages } = await runReview({ script: { review: { ...submitted(), overallRisk: "high" } } });
    expect(stages).toEqual(["plan", "review"]);
    expect(reportSchema.parse(report)).toMatchObject({ status: "complete", gate: "pass", overallRisk: "low" });
  });

  it("reports both kinds of finding, with a risk that agrees with them", async () => {
    const blocker = architecturalDraft({ evidence: "const amount = total(order);", severity: "blocker" });
    const { report } = await runReview({ script: { review: submitted([draft()], [blocker]) } });
    expect(report.findings).toMatchObject([{ line: 2, type: "error", tradeoffs: "Callers change.", source: "model" }]);
    expect(report.generalFindings).toMatchObject([{ line: 3, declaration: "pay", anchor: { line: 3, endLine: 3 } }]);
    expect(report.overallRisk).toBe("high");
  });

  it("sends every call the same tools and prefix, and pays for the prefix once", async () => {
    const { calls, report } = await runReview({ script: { review: submitted([draft()]) } });
    expect(new Set(calls.map(({ body }) => JSON.stringify([body.tools, body.system]))).size).toBe(1);
    expect(calls.map(({ usage }) => usage.cacheWriteTokens > 0)).toEqual([true, false, false]);
    expect(calls.map(({ instruction }) => instruction.match(/submit_\w+\.$/)?.[0])).toEqual([
      "submit_plan.",
      "submit_review.",
      "submit_verdict.",
    ]);
    const billed = calls.reduce(
      (sum, { usage: u }) =>
        sum + u.inputTokens * 4 + u.cacheWriteTokens * 5 + u.cacheReadTokens * 0.2 + u.outputTokens * 20,
      0,
    );
    expect(report.usage.costUsd).toBeCloseTo(billed / 1e6, 6);
  });

  it("warms a second model's prefix with one call before the other refuters go", async () => {
    const { calls } = await runReview({
      options: { verify_model: "claude-sonnet-5-6", depth: "thorough", verify_votes: 2 },
      script: { review: submitted([draft()]) },
    });
    const verdicts = calls.filter(({ stage }) => stage === "verdict");
    expect(verdicts.map(({ model, usage }) => [model, usage.cacheWriteTokens > 0])).toEqual([
      ["claude-sonnet-5-6", true],
      ["claude-sonnet-5-6", false],
    ]);
  });

  it("shows an unknown price as unknown, and uses the user's own", async () => {
    expect((await runReview({ options: { model: "local" } })).report.usage.costUsd).toBeNull();
    const { report } = await runReview({
      options: { model: "local", prices: "{local: {input: 1000, output: 0}}", max_cost_usd: 1000 },
    });
    expect(report.usage.costUsd).toBeCloseTo(report.usage.inputTokens / 1000, 6);
  });

  it("asks for the configured language", async () => {
    expect((await runReview({ options: { language: "日本語" } })).sent).toContain("Write for people in 日本語");
  });

  it("works with no tools, and says that look-ups were off", async () => {
    const options = { provider: "openai", model: "local", structured_output: "json" };
    const { report, calls } = await runReview({ options, script: { review: submitted([draft()]) } });
    expect(calls.map(({ body }) => body.tools)).toEqual([undefined, undefined, undefined]);
    expect(report).toMatchObject({ status: "complete", setup: { lookups: false }, generalFindings: [{ line: 3 }] });
  });
});

describe("a flawed answer", () => {
  const malformed = draft({ title: "Half a finding", evidence: "return amount;", severity: "awful" });

  it("gets one repair that shows the errors", async () => {
    const { report, calls } = await runReview({
      script: {
        review: ({ turn }) => submitted([draft(), { ...malformed, severity: turn === 0 ? "awful" : "Minor" }]),
      },
    });
    expect(calls[2]?.toolResults[0]?.text).toContain("generalFindings.1.severity");
    expect(report.generalFindings.map(({ severity }) => severity)).toEqual(["major", "minor"]);
    expect(report.dropped).toEqual([]);
  });

  it("loses only the finding that stays malformed, and tells a person of it", async () => {
    const { report, stages } = await runReview({ script: { review: submitted([malformed, draft()]) } });
    expect(stages.filter((stage) => stage === "review")).toHaveLength(2);
    expect(report.generalFindings).toHaveLength(1);
    expect(report.dropped).toMatchObject([{ cause: "malformed", title: "Half a finding" }]);
    expect(report.humanReview).toHaveLength(1);
  });

  it.each([
    ["fails", httpError(500)],
    ["leaves it out", submitted()],
  ])("keeps a valid finding when the repair %s", async (_, second) => {
    const { report } = await runReview({
      script: { review: ({ turn }) => (turn === 0 ? submitted([draft(), malformed]) : second) },
    });
    expect(report.generalFindings).toHaveLength(1);
    expect(report.dropped).toMatchObject([{ cause: "malformed" }]);
  });

  const elsewhere = draft({
    line: 2,
    evidence: "const amount = total(order);",
    title: "The total is not awaited",
    category: "performance",
  });

  it("is read whole when it is submitted in two calls of one turn", async () => {
    const calls = [[], [draft()], [elsewhere]].map((drafts) => ({ name: "submit_review", input: submitted(drafts) }));
    const { report } = await runReview({ script: { review: toolCalls(...calls) } });
    expect(report.generalFindings).toHaveLength(2);
  });

  it("is not taken for clean when its findings stand under another name", async () => {
    const misnamed = { ...submitted(), generalFindings: undefined, general_findings: [draft()] };
    const repaired = await runReview({
      script: { review: ({ turn }) => (turn === 0 ? misnamed : submitted([draft()])) },
    });
    expect(repaired.report.generalFindings).toHaveLength(1);
    expect((await runReview({ script: { review: misnamed } })).report.status).not.toBe("complete");
  });

  it.each(["major", "awful"])(
    "keeps apart findings of one title in two files, when one is resent as %s",
    async (severity) => {
      const twin = (severity: string) => draft({ file: "src/refund.js", severity });
      const { report } = await runReview({
        head: { "src/pay.js": PAY_AFTER, "src/refund.js": PAY_AFTER },
        script: { review: ({ turn }) => submitted(turn === 0 ? [draft(), twin("awful")] : [twin(severity)]) },
      });
      expect([...report.generalFindings, ...report.dropped].map(({ file }) => file).sort()).toEqual([
        "src/pay.js",
        "src/refund.js",
      ]);
    },
  );

  it("is read from a Markdown fence", async () => {
    const fenced = prose(
      `Here is {my} review:\n\`\`\`json\n${JSON.stringify(submitted([draft()]), null, 1)}\n\`\`\`\nThanks {again}.`,
    );
    expect((await runReview({ script: { review: fenced } })).report.generalFindings).toHaveLength(1);
  });

  it.each([
    ["prose", prose("Looks good to me!"), "MODEL_NO_ANSWER"],
    ["only thinking", thinkingOnly(), "MODEL_NO_ANSWER"],
    ["nothing", empty(), "MODEL_NO_ANSWER"],
    ["an empty submission", {}, "MODEL_NO_ANSWER"],
    ["findings that are no list", { ...submitted(), findings: "none" }, "MODEL_NO_ANSWER"],
    ["broken JSON", toolCall("submit_review", '{"changeSummary": oops}'), "MODEL_NO_ANSWER"],
    ["a refusal", refusal(), "MODEL_REFUSED"],
    ["a cut-off thought", cutOff(), "MODEL_CUT_OFF"],
    ["a cut-off before any finding", cutOff(submitted([draft()]), '"generalFindings"'), "MODEL_CUT_OFF"],
  ])("of %s is never a clean review", async (_, review, code) => {
    const { report, calls } = await runReview({ script: { review } });
    expect(report).toMatchObject({
      status: "failed",
      gate: "fail",
      overallRisk: null,
      notices: [{ code, level: "error" }],
    });
    expect(report.files).toMatchObject([{ outcome: "unreviewed", reason: expect.stringContaining(code) }]);
    expect(calls.filter(({ rejected }) => rejected)).toEqual([]);
  });

  it.each(["tools", "json"])(
    "that is cut off keeps its whole findings and is partial (%s)",
    async (structured_output) => {
      const review = cutOff(submitted([draft(), draft({ title: "Second", description: "HALFWAY" })]), "HALFWAY");
      const { report } = await runReview({ options: { structured_output, fail_on: "blocker" }, script: { review } });
      expect(report).toMatchObject({ status: "partial", gate: "pending", generalFindings: [{ line: 3 }] });
    },
  );
});
