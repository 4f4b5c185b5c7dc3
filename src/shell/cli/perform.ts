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
  review,
  type ReviewPorts,
  type ReviewRequest,
} from "../../core/index.js";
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

/** Does to an opened change what the flags ask, and returns the exit code. */
export async function perform(
  flags: ReviewFlags,
  given: GivenOptions,
  request: ReviewRequest,
  ports: ReviewPorts,
): Promise<number> {
  const { options } = request;
  if (endsInReport(flags, options)) return deliver(await review(request, ports), flags.format, options, ports.redactor);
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
