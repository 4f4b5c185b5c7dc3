import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  nextSteps,
  reviewCheckout
} from "./chunk-M2AEASYD.js";
import {
  writeShardResult
} from "./chunk-H5KCA2QM.js";
import {
  EXIT,
  deliver
} from "./chunk-5Q7BS4AM.js";
import {
  renderEstimate
} from "./chunk-OL647HZV.js";
import {
  estimate
} from "./chunk-5P6O3LXP.js";
import {
  analyze
} from "./chunk-7QCN63LP.js";
import {
  merge
} from "./chunk-FNO4DLHC.js";
import {
  isBlank
} from "./chunk-WSSSHC7I.js";
import {
  printableJson
} from "./chunk-ZHWHMGGP.js";

// src/shell/cli/perform.ts
function endsInReport(flags, { shard, mode }) {
  return !flags.estimate && shard === void 0 && mode === "full";
}
async function perform(flags, given, request, ports, root) {
  const { options } = request;
  if (endsInReport(flags, options)) {
    const report = await reviewCheckout(request, ports, root);
    const code = await deliver(report, flags.format, options, ports.redactor);
    if (root !== void 0 && flags.format === "terminal") for (const step of nextSteps(report)) ports.progress?.(step);
    return code;
  }
  if (flags.estimate) {
    const estimated = await estimate(request, ports);
    process.stdout.write(flags.format === "json" ? printableJson(estimated) : renderEstimate(estimated));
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
