import { describe, expect, it } from "vitest";
import { httpError, type RecordedCall, toolCall } from "../../support/model-server.js";
import { runReview, submitted } from "../../support/pipeline.js";

const options = { fallback_model: "claude-sonnet-5-6" };
const isFirst = ({ model }: RecordedCall) => model === "claude-opus-5-6";

describe("fallback_model", () => {
  it("takes over in the middle of a tool loop, with what was looked up, and is charged at its own price", async () => {
    const lookUp = toolCall("read_file", { path: "src/pay.js" });
    const review = (call: RecordedCall) => (call.turn === 0 ? lookUp : isFirst(call) ? httpError(529) : submitted());
    const { report, calls } = await runReview({ options, script: { review } });

    expect(report.status).toBe("complete");
    expect(calls.filter((call) => call.rejected)).toEqual([]);
    const taken = calls.slice(calls.findIndex((call) => !isFirst(call)));
    expect(taken.filter(isFirst)).toEqual([]);
    expect(taken[0]!.text).toContain("The result of an earlier call of read_file");
    expect(taken[1]!.toolResults).toHaveLength(1);
    expect(report.notices).toMatchObject([
      { code: "FALLBACK_MODEL_USED", message: expect.stringMatching(/opus-5-6 went to claude-sonnet-5-6.*529/) },
    ]);
    const cost = calls.map(({ usage, model }) => {
      const { inputTokens, cacheWriteTokens, cacheReadTokens, outputTokens } = usage;
      const input = model === options.fallback_model ? 2 : 4;
      return input * (inputTokens + 1.25 * cacheWriteTokens + 5 * outputTokens) + 0.2 * cacheReadTokens;
    });
    expect(report.usage.costUsd).toBeCloseTo(cost.reduce((a, b) => a + b) / 1e6, 6);
  });

  it.each([
    ["a failure that passes", (index: number) => (index < 3 ? httpError(529) : undefined)],
    ["a wrong key", () => httpError(401)],
  ])("is not used for %s", async (_, fault) => {
    const { calls } = await runReview({ options, server: { fault } });
    expect(new Set(calls.map(isFirst))).toEqual(new Set([true]));
  });

  it("leaves the review failed when it is down too", async () => {
    const { report } = await runReview({ options, server: { fault: () => httpError(503) } });
    expect(report.status).toBe("failed");
    expect(report.notices.map(({ code }) => code)).toEqual(
      expect.arrayContaining(["FALLBACK_MODEL_USED", "MODEL_UNAVAILABLE"]),
    );
  });
});
