import { writeShardResult } from "../../adapters/files/results.js";
import {
  analyze,
  estimate,
  type Format,
  type GivenOptions,
  isBlank,
  merge,
  type Options,
  printableJson,
  renderEstimate,
  type ReviewPorts,
  type ReviewRequest,
} from "../../core/index.js";
import { nextSteps, reviewCheckout } from "./findings.js";
import type { SourceFlags } from "./source.js";
import { deliver, EXIT } from "./terminal.js";

export interface ReviewFlags extends SourceFlags {
  format: Format;
  noModel: boolean;
  fakeModel?: boolean;
  estimate?: boolean;
  post?: boolean;
}

/** The run ends in a report, and not in an estimate or a shard's result. */
export function endsInReport(flags: ReviewFlags, { shard, mode }: Options): boolean {
  return !flags.estimate && shard === undefined && mode === "full";
}

/** Does to an opened change what the flags ask, and returns the exit code. `root` is its work tree, if it has one. */
export async function perform(
  flags: ReviewFlags,
  given: GivenOptions,
  request: ReviewRequest,
  ports: ReviewPorts,
  root?: string,
): Promise<number> {
  const { options } = request;
  if (endsInReport(flags, options)) {
    const report = await reviewCheckout(request, ports, root);
    const code = await deliver(report, flags.format, options, ports.redactor);
    if (root !== undefined && flags.format === "terminal") for (const step of nextSteps(report)) ports.progress?.(step);
    return code;
  }
  if (flags.estimate) {
    const estimated = await estimate(request, ports);
    process.stdout.write(flags.format === "json" ? printableJson(estimated) : renderEstimate(estimated));
    return EXIT.reviewed;
  }

  const analysis = await analyze(request, ports);
  await writeShardResult(analysis, isBlank(given.result_path) ? undefined : options.result_path);
  // The gate is for `inquest merge` to decide.
  return merge([analysis]).status === "failed" ? EXIT.failed : EXIT.reviewed;
}
