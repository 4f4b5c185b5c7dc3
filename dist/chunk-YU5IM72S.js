import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  briefOn,
  forBatch,
  forecast,
  ownBatches,
  prepare
} from "./chunk-VXIANAXQ.js";
import {
  limitsOf,
  modelsOf
} from "./chunk-TMBDV7C4.js";

// src/core/estimate.ts
async function estimate(request, ports) {
  const { options } = request;
  const prepared = await prepare(request, ports);
  const batches = [];
  for (const { id, files } of ownBatches(prepared.plan)) {
    const { total, priced } = forecast((await briefOn(prepared, files)).prefix, forBatch(prepared, files).plan);
    const costUsd2 = priced ? total.dollars : null;
    batches.push({ id, paths: files.map((file) => file.path), totalTokens: total.tokens, costUsd: costUsd2 });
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
    leftOut: prepared.plan.selection.entries.filter((entry) => entry.outcome !== "reviewed")
  };
}

export {
  estimate
};
