import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  brief,
  forecast,
  prepare
} from "./chunk-HVMGOJKW.js";
import {
  limitsOf,
  modelsOf,
  shardOf
} from "./chunk-NS5LD6OE.js";

// src/core/estimate.ts
async function estimate(request, ports) {
  const { options } = request;
  const run = await prepare(request, ports);
  const batches = [];
  for (const { id, files } of run.batches.filter((batch) => batch.shard === shardOf(options).index)) {
    const { review, verify, priced } = forecast((await brief(run, files)).prefix, options);
    const costUsd2 = priced ? review.dollars + verify.dollars : null;
    batches.push({ id, paths: files.map((file) => file.path), totalTokens: review.tokens + verify.tokens, costUsd: costUsd2 });
  }
  const totalTokens = batches.reduce((sum, batch) => sum + batch.totalTokens, 0);
  const costUsd = batches.some((batch) => batch.costUsd === null) ? null : batches.reduce((sum, batch) => sum + (batch.costUsd ?? 0), 0);
  const limits = limitsOf(options, request.prior?.costUsd);
  return {
    model: modelsOf(options).review,
    batches,
    totalTokens,
    costUsd,
    limitReached: totalTokens > limits.tokens ? "max_total_tokens" : (costUsd ?? 0) > limits.dollars ? limits.dollarOption : null,
    leftOut: run.selection.entries.filter((entry) => entry.outcome !== "reviewed")
  };
}

export {
  estimate
};
