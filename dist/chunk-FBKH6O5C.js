import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  nextSteps,
  reviewCheckout
} from "./chunk-EIG2MLA6.js";
import {
  writeShardResult
} from "./chunk-J7Z6YY56.js";
import {
  EXIT,
  deliver
} from "./chunk-7XM2RB77.js";
import {
  renderEstimate
} from "./chunk-FALJ5ZL7.js";
import {
  estimate
} from "./chunk-YU5IM72S.js";
import {
  analyze
} from "./chunk-VXIANAXQ.js";
import {
  merge
} from "./chunk-5JT3EPV2.js";
import {
  isBlank
} from "./chunk-TXVE5XSI.js";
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
