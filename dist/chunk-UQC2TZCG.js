import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  deliver,
  writeShardResult
} from "./chunk-G7XPOG6M.js";
import {
  EXIT
} from "./chunk-QILN3JSB.js";
import {
  estimate
} from "./chunk-OWA5AN73.js";
import {
  analyze,
  review
} from "./chunk-HVMGOJKW.js";
import {
  collapsePaths
} from "./chunk-E77UCNIW.js";
import {
  merge
} from "./chunk-62FVVLDV.js";
import {
  isBlank,
  printableJson,
  safeLogLine
} from "./chunk-7AE4XUSY.js";
import {
  plural
} from "./chunk-A23WIAKZ.js";

// src/shell/cli/estimate-text.ts
var MAX_PATHS = 8;
function amount({ totalTokens, costUsd }) {
  return `about ${plural(totalTokens, "token")}, ${costUsd === null ? "cost unknown" : `$${costUsd.toFixed(2)}`}`;
}
function estimateText(estimate2) {
  const { batches, model, limitReached, leftOut } = estimate2;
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
    `${plural(batches.length, "batch", "batches")} with ${safeLogLine(model)}: ${amount(estimate2)}.`,
    "That assumes three findings a batch, a working prompt cache and no look-ups. No model was called.",
    ...limitReached === null ? [] : [`This is over ${limitReached}, so the review would probably be partial.`],
    ""
  ].join("\n");
}

// src/shell/cli/perform.ts
function endsInReport(flags, { shard, mode }) {
  return !flags.estimate && shard === void 0 && mode === "full";
}
async function perform(flags, given, request, ports) {
  const { options } = request;
  if (endsInReport(flags, options)) return deliver(await review(request, ports), flags.format, options, ports.redactor);
  if (flags.estimate) {
    const estimated = await estimate(request, ports);
    process.stdout.write(flags.format === "json" ? printableJson(estimated) : estimateText(estimated));
    return EXIT.reviewed;
  }
  const analysis = await analyze(request, ports);
  await writeShardResult(analysis, isBlank(given.result_path) ? void 0 : options.result_path);
  return merge([analysis]).status === "failed" ? EXIT.failed : EXIT.reviewed;
}

export {
  endsInReport,
  perform
};
