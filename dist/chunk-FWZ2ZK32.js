import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/model/usage.ts
var NO_TOKENS = { inputTokens: 0, cacheReadTokens: 0, cacheWriteTokens: 0, outputTokens: 0 };
function inputTokensOf(usage) {
  return usage.inputTokens + usage.cacheReadTokens + usage.cacheWriteTokens;
}
function totalTokensOf(usage) {
  return inputTokensOf(usage) + usage.outputTokens;
}
function chargeOf({ costUsd, maybeBilledUsd }) {
  return (costUsd ?? 0) + (maybeBilledUsd ?? 0);
}
function timeSpent(stage, durationMs) {
  return { stage, calls: 0, ...NO_TOKENS, totalTokens: 0, costUsd: 0, durationMs };
}
function sum(entries) {
  const total = (key) => entries.reduce((running, entry) => running + (entry[key] ?? 0), 0);
  return {
    calls: total("calls"),
    inputTokens: total("inputTokens"),
    cacheReadTokens: total("cacheReadTokens"),
    cacheWriteTokens: total("cacheWriteTokens"),
    outputTokens: total("outputTokens"),
    totalTokens: total("totalTokens"),
    costUsd: entries.some((entry) => entry.costUsd === null) ? null : Number(total("costUsd").toFixed(8)),
    ...total("maybeBilledUsd") > 0 && { maybeBilledUsd: Number(total("maybeBilledUsd").toFixed(8)) }
  };
}
function sumUsage(entries) {
  const stages = [...new Set(entries.map(({ stage }) => stage))].map((stage) => {
    const own = entries.filter((entry) => entry.stage === stage);
    return { stage, ...sum(own), durationMs: own.reduce((running, entry) => running + entry.durationMs, 0) };
  });
  return { ...sum(entries), stages };
}

export {
  NO_TOKENS,
  inputTokensOf,
  totalTokensOf,
  chargeOf,
  timeSpent,
  sumUsage
};
