import { setTimeout as sleep } from "node:timers/promises";
import { describe, expect, it } from "vitest";
import { analysisSchema, analyze, estimate, merge } from "../../../src/core/index.js";
import { skippingClock } from "../../support/clock.js";
import { hang, httpError, type RecordedCall } from "../../support/model-server.js";
import { draft, functions, runReview, stageReview, submitted } from "../../support/pipeline.js";

const modules = (count: number, size = 40) =>
  Object.fromEntries(Array.from({ length: count }, (_, index) => [`src/m${index}.js`, functions(`m${index}_`, size)]));

/** Twelve files, each a batch of its own. */
const large = { base: {}, head: modules(12), options: { batch_tokens: 1200 } };

function findsOne({ text }: RecordedCall) {
  const [, file, evidence] = /## (\S+) \(added.*\n\d+\+ (.*)/.exec(text)!;
  return submitted([draft({ file, evidence, line: 1 })]);
}

describe("a large change", () => {
  it("is reviewed in batches, under the concurrency limit, into one report", async () => {
    let running = 0;
    let most = 0;
    const review = async (call: RecordedCall) => {
      most = Math.max(most, ++running);
      await sleep(200);
      running--;
      return findsOne(call);
    };
    const { report, calls } = await runReview({
      ...large,
      options: { ...large.options, concurrency: 3 },
      script: { review },
    });
    expect([report.status, report.generalFindings.length]).toEqual(["complete", 12]);
    expect(most).toBeGreaterThan(1);
    expect(most).toBeLessThanOrEqual(3);
    expect(calls[0]?.text).toMatch(/# Also changed, and reviewed separately\n(src\/m\d+\.js\n){11}/);
    expect(report.changeSummary).toBe("Payment now decides differently when to charge.");
  });

  it("lists many other files by folder", async () => {
    const { calls } = await runReview({ base: {}, head: modules(130, 1) });
    expect(calls[0]?.text).toMatch(/reviewed separately\nsrc\/ \(\d+ files\)\n/);
  });

  it("is partial when a batch fails, and names its files", async () => {
    const review = (call: RecordedCall) => (call.text.includes("## src/m5.js") ? httpError(500) : submitted());
    const { report } = await runReview({
      ...large,
      options: { ...large.options, fail_on: "major" },
      script: { review },
    });
    expect(report).toMatchObject({ status: "partial", gate: "pending" });
    expect(report.files.filter(({ outcome }) => outcome === "unreviewed").map(({ path }) => path)).toEqual([
      "src/m5.js",
    ]);
  });

  it("stops calling once the key is refused", async () => {
    const { report, calls } = await runReview({
      ...large,
      options: { ...large.options, concurrency: 1 },
      server: { apiKey: "another" },
    });
    expect([report.status, calls.length]).toEqual(["failed", 2]);
  });

  it.each([
    ["many files", modules(8, 150)],
    ["one file", modules(1, 1200)],
  ])("of %s is split when the model says that it is too long, and every line is shown once", async (_, head) => {
    const { report, calls } = await runReview({
      base: {},
      head,
      options: { batch_tokens: 100_000 },
      server: { contextWindow: 9000 },
    });
    const answered = calls.filter(({ stage, rejected }) => stage === "review" && !rejected);
    const shown = answered.flatMap(({ text }) => text.match(/^\d+\+ export function \w+/gm) ?? []);
    expect([report.status, shown.length, new Set(shown).size]).toEqual(["complete", 1200, 1200]);
  });

  it("fails when nothing fits the model's window", async () => {
    const { report } = await runReview({ server: { contextWindow: 100 } });
    expect(report).toMatchObject({ status: "failed", notices: [{ code: "MODEL_PROMPT_TOO_LONG" }] });
  });

  it("can be estimated without a call, to within a factor of two of a scripted run", async () => {
    const { request, ports, model } = await stageReview(large);
    const expected = await estimate(request, ports);
    expect([expected.batches.length, model.calls.length]).toEqual([12, 0]);
    const { report } = await runReview({
      ...large,
      script: {
        review: submitted([0, 1, 2].map((n) => draft({ file: "src/m0.js", evidence: `return input + ${n};` }))),
      },
    });
    expect(expected.totalTokens / report.usage.totalTokens).toBeGreaterThan(0.5);
    expect(expected.totalTokens / report.usage.totalTokens).toBeLessThan(2);
  });
});

describe("the limits", () => {
  it.each([
    ["max_total_tokens", 90_000, "totalTokens"],
    ["max_cost_usd", 0.2, "costUsd"],
  ] as const)("hold %s under concurrency, and leave enough to verify what was found", async (name, limit, spent) => {
    const { report } = await runReview({
      ...large,
      options: { ...large.options, concurrency: 8, [name]: limit },
      script: { review: findsOne },
    });
    expect(report.usage[spent]).toBeLessThanOrEqual(limit);
    expect(report.status).toBe("partial");
    expect(report.notices).toContainEqual(
      expect.objectContaining({ code: "BUDGET_EXHAUSTED", message: expect.stringContaining(name) }),
    );
    expect(report.generalFindings.length).toBeGreaterThan(1);
    expect(new Set(report.generalFindings.flatMap(({ votes }) => votes.map(({ outcome }) => outcome)))).toEqual(
      new Set(["upheld"]),
    );
  });

  it("refuse a dollar limit for a model with no price, before any call", async () => {
    await expect(runReview({ options: { model: "local", max_cost_usd: 5 } })).rejects.toMatchObject({
      code: "PRICE_UNKNOWN",
    });
  });

  it("end a hanging call at timeout_minutes", async () => {
    const { report } = await runReview({
      options: { timeout_minutes: 0.05 },
      script: { review: hang() },
      ports: { clock: skippingClock() },
    });
    expect(report.status).toBe("failed");
    expect(report.notices).toContainEqual(expect.objectContaining({ code: "TIME_EXHAUSTED" }));
  });

  it("make no further call after a cancellation, and keep what was found", async () => {
    const controller = new AbortController();
    let reviews = 0;
    const review = (call: RecordedCall) => {
      if (++reviews === 1) return findsOne(call);
      controller.abort();
      return hang();
    };
    const { report, stages } = await runReview({
      ...large,
      options: { ...large.options, concurrency: 1 },
      script: { review },
      ports: { signal: controller.signal },
    });
    expect(stages).toEqual(["plan", "review", "verdict", "plan", "review"]);
    expect([report.status, report.generalFindings.length]).toEqual(["partial", 1]);
  });
});

describe("shards", () => {
  async function shard(name: string, options: object = {}) {
    const { request, ports, model } = await stageReview({
      ...large,
      options: { ...large.options, shard: name, ...options },
      script: { review: findsOne },
    });
    // Each shard has a server of its own here, and they would share one endpoint.
    const analysis = await analyze({ ...request, options: { ...request.options, base_url: undefined } }, ports);
    return { analysis: analysisSchema.parse(JSON.parse(JSON.stringify(analysis))), calls: model.calls.length };
  }

  it("merge, in any order, into the unsharded review", async () => {
    const shards = await Promise.all(["3/3", "1/3", "2/3"].map((name) => shard(name)));
    const merged = merge(shards.map(({ analysis }) => analysis));
    const { report } = await runReview({ ...large, script: { review: findsOne } });
    expect(merged.generalFindings).toEqual(report.generalFindings);
    expect([merged.status, merged.files]).toEqual(["complete", report.files]);
    expect(shards.map(({ calls }) => calls)).toEqual([13, 13, 13]);
  });

  it("give a partial review that names a missing shard's files", async () => {
    const merged = merge([(await shard("2/3")).analysis, (await shard("3/3")).analysis]);
    expect(merged.status).toBe("partial");
    expect(merged.files.filter(({ reason }) => reason === "shard 1/3 gave no result")).toHaveLength(4);
  });

  it("of different reviews are refused", async () => {
    const shards = [await shard("1/2"), await shard("2/2", { language: "French" })];
    expect(() => merge(shards.map(({ analysis }) => analysis))).toThrow(/RESULT_FOREIGN/);
  });
});
