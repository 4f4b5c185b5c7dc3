import { calcPrice, findProvider } from "@pydantic/genai-prices";
import { describe, expect, it } from "vitest";
import { resolveOptions } from "../../../src/core/index.js";
import { costOf, priceOf } from "../../../src/core/model/prices.js";
import { runReview } from "../../support/pipeline.js";

describe("a model's price", () => {
  it.each([
    ["claude-opus-5-6", {}, 4],
    ["anthropic/claude-opus-5.6", {}, 4],
    ["claude-opus-4-5-20251101", {}, 5],
    ["claude-opus-4-5@20251101", { provider: "vertex" }, 5],
    ["us.anthropic.claude-opus-4-6-v1:0", {}, 5],
    ["us.anthropic.claude-opus-4-6-v1:0", { provider: "bedrock" }, 5.5],
    ["anthropic.claude-opus-5-6", { provider: "bedrock" }, 4.4],
    ["global.anthropic.claude-opus-5-6", { provider: "bedrock" }, 4],
    ["openai/gpt-5.4-2026-03-05", {}, 2.5],
    ["deepseek-flash", {}, 0.3],
    ["anthropic/claude-opus-4.6", { prices: { "claude-opus-4-6": { input: 1, output: 2 } } }, 1],
    ["deepseek-r1:8b", { base_url: "http://localhost:11434" }, undefined],
    ["constructor", {}, undefined],
  ])("for %s with %j is %s for input", (model, options, input) => {
    expect(priceOf(model, resolveOptions(options))?.input).toBe(input);
  });

  it.each([
    ["anthropic", {}],
    ["openai", {}],
    ["aws", { provider: "bedrock" }],
    ["google", { provider: "vertex" }],
    ["openrouter", { base_url: "https://openrouter.ai/api/v1" }],
  ])("at %s costs what the table's own calculator says, in every tier", (providerId, given) => {
    const options = resolveOptions(given);
    let compared = 0;
    for (const { id } of findProvider({ providerId })!.models) {
      for (const input of [100_000, 200_000, 200_001, 300_000]) {
        const counts = { input_tokens: input, cache_read_tokens: 500, cache_write_tokens: 300, output_tokens: 1000 };
        const theirs = calcPrice(counts, id, { providerId });
        const price = priceOf(id, options, input);
        const hourly = JSON.stringify(theirs?.model.prices ?? "").includes("time_of_date");
        if (!theirs || !price || hourly || theirs.model_price.requests_kcount) continue;
        const usage = { inputTokens: input - 800, cacheReadTokens: 500, cacheWriteTokens: 300, outputTokens: 1000 };
        expect(costOf(usage, price), `${id} at ${input}`).toBeCloseTo(theirs.total_price, 6);
        compared++;
      }
    }
    expect(compared).toBeGreaterThan(80);
  });
});

describe("a model with no price", () => {
  // The client is made for the stand-in. Only the core, which connects to nothing, is told of another address.
  const remote = (options: object) => ({
    request: { options: resolveOptions({ model: "ours", base_url: "https://models.example", ...options }) },
  });

  it("counts toward the limits at an assumed price, and the report says so", async () => {
    const { report } = await runReview(remote({}));
    const { costUsd, maybeBilledUsd, inputTokens, outputTokens } = report.usage;
    expect(costUsd).toBeNull();
    expect(maybeBilledUsd).toBeCloseTo((inputTokens * 10 + outputTokens * 50) / 1e6, 6);
    expect(report.notices).toMatchObject([{ code: "PRICE_ASSUMED", message: expect.stringContaining("$10 in") }]);
  });

  it.each([{ max_cost_usd: 0.01 }, { max_pr_cost_usd: 0.01 }])("is held to %j", async (limit) => {
    const { report, calls } = await runReview(remote(limit));
    expect(calls).toEqual([]);
    expect(JSON.stringify(report)).toContain("BUDGET_EXHAUSTED");
  });

  it("is free on loopback", async () => {
    const { report } = await runReview({ options: { model: "ours" } });
    expect([report.usage.maybeBilledUsd, report.notices]).toEqual([undefined, []]);
  });
});
