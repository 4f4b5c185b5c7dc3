import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  collapsePaths
} from "./chunk-ZZGMATVI.js";
import {
  groupBy
} from "./chunk-RTKR4MFQ.js";
import {
  safeLogLine
} from "./chunk-CWCHKINI.js";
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
  return [
    ...batches.flatMap((batch) => [
      `Batch ${batch.id}: ${plural(batch.paths.length, "file")}, ${amount(batch)}`,
      ...listed(batch.paths)
    ]),
    ...[...groupBy(leftOut, ({ reason }) => [reason])].flatMap(([reason, files]) => [
      `Left out, ${safeLogLine(reason ?? "")}:`,
      ...listed(files.map(({ path }) => path))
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
