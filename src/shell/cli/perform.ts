import { estimate } from "../../core/estimate.js";
import { merge } from "../../core/steps/merge/merge.js";
import { type GivenOptions, isBlank } from "../../core/domain/options/resolve.js";
import type { Options } from "../../core/domain/options/schema.js";
import type { Format } from "../../core/render/formats.js";
import { printableJson } from "../../core/domain/text/plain-text.js";
import type { ReviewPorts, ReviewRequest } from "../../core/ports/review.js";
import { analyze, review } from "../../core/review.js";
import { deliver } from "./deliver.js";
import { estimateText } from "./estimate-text.js";
import { writeShardResult } from "./shard-results.js";
import type { SourceFlags } from "./source.js";
import { EXIT } from "./terminal.js";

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
    process.stdout.write(flags.format === "json" ? printableJson(estimated) : estimateText(estimated));
    return EXIT.reviewed;
  }

  const analysis = await analyze(request, ports);
  await writeShardResult(analysis, isBlank(given.result_path) ? undefined : options.result_path);
  // The gate is for `inquest merge` to decide.
  return merge([analysis]).status === "failed" ? EXIT.failed : EXIT.reviewed;
}
