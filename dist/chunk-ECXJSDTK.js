import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  collapsePaths
} from "./chunk-ET4NFZQP.js";
import {
  safeLogLine
} from "./chunk-XZDYCIXO.js";
import {
  plural
} from "./chunk-GO6VYOLI.js";

// src/core/render/estimate.ts
var MAX_PATHS = 8;
function amount({ totalTokens, costUsd }) {
  return `about ${plural(totalTokens, "token")}, ${costUsd === null ? "cost unknown" : `$${costUsd.toFixed(2)}`}`;
}
function renderEstimate(estimate) {
  const { batches, model, limitReached, leftOut } = estimate;
  const listed = (paths) => collapsePaths(paths, MAX_PATHS).map((path) => `  ${safeLogLine(path)}`);
  const reasons = [...new Set(leftOut.map(({ reason }) => reason))];
  return [
    ...batches.flatMap((batch) => [
      `Batch ${batch.id}: ${plural(batch.paths.length, "file")}, ${amount(batch)}`,
      ...listed(batch.paths)
    ]),
    ...reasons.flatMap((reason) => [
      `Left out, ${safeLogLine(reason ?? "")}:`,
      ...listed(leftOut.filter((file) => file.reason === reason).map(({ path }) => path))
    ]),
    "",
    `${plural(batches.length, "batch", "batches")} with ${safeLogLine(model)}: ${amount(estimate)}.`,
    "That assumes three findings a batch, a working prompt cache and no look-ups. No model was called.",
    ...limitReached === null ? [] : [`This is over ${limitReached}, so the review would probably be partial.`],
    ""
  ].join("\n");
}

export {
  renderEstimate
};
