import type { StageUsage, Usage } from "../domain/report/schema.js";
import type { TokenUsage } from "../ports/llm.js";

export const NO_TOKENS: TokenUsage = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };

export function inputTokensOf(usage: TokenUsage): number {
  return usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
}

export function totalTokensOf(usage: TokenUsage): number {
  return inputTokensOf(usage) + usage.outputTokens;
}

/** The dollars that count toward the limits. */
export function chargeOf({ costUsd, maybeBilledUsd }: Pick<Usage, "costUsd" | "maybeBilledUsd">): number {
  return (costUsd ?? 0) + (maybeBilledUsd ?? 0);
}

/** Time that a stage took without calling a model. */
export function timeSpent(stage: string, durationMs: number): StageUsage {
  return { stage, calls: 0, ...NO_TOKENS, totalTokens: 0, costUsd: 0, durationMs };
}

function sum(entries: readonly StageUsage[]): Omit<Usage, "stages"> {
  const total = (key: Exclude<keyof StageUsage, "stage">): number =>
    entries.reduce((running, entry) => running + (entry[key] ?? 0), 0);
  return {
    calls: total("calls"),
    inputTokens: total("inputTokens"),
    cacheReadTokens: total("cacheReadTokens"),
    cacheWriteTokens: total("cacheWriteTokens"),
    outputTokens: total("outputTokens"),
    totalTokens: total("totalTokens"),
    costUsd: entries.some((entry) => entry.costUsd === null) ? null : Number(total("costUsd").toFixed(8)),
    ...(total("maybeBilledUsd") > 0 && { maybeBilledUsd: Number(total("maybeBilledUsd").toFixed(8)) }),
  };
}

export function sumUsage(entries: readonly StageUsage[]): Usage {
  const stages = [...new Set(entries.map(({ stage }) => stage))].map((stage) => {
    const own = entries.filter((entry) => entry.stage === stage);
    return { stage, ...sum(own), durationMs: own.reduce((running, entry) => running + entry.durationMs, 0) };
  });
  return { ...sum(entries), stages };
}
