import { brief } from "./steps/brief/briefing.js";
import { forecast } from "./steps/schedule/forecast.js";
import { limitsOf, modelsOf } from "./model/allowance.js";
import { shardOf } from "./domain/options/shard.js";
import { prepare } from "./steps/prepare/prepare.js";
import type { FileEntry } from "./domain/report/schema.js";
import type { ReviewPorts, ReviewRequest } from "./ports/review.js";

export interface Estimate {
  model: string;
  batches: { id: number; paths: string[]; totalTokens: number; costUsd: number | null }[];
  totalTokens: number;
  /** null when a model's price is unknown. */
  costUsd: number | null;
  /** The limit that the review is expected to reach, if any. */
  limitReached: string | null;
  /** The files that would not be reviewed. */
  leftOut: FileEntry[];
}

/** What a review would read and about what it would cost. It calls no model. */
export async function estimate(request: ReviewRequest, ports: ReviewPorts): Promise<Estimate> {
  const { options } = request;
  const run = await prepare(request, ports);
  const batches: Estimate["batches"] = [];
  for (const { id, files } of run.batches.filter((batch) => batch.shard === shardOf(options).index)) {
    const { review, verify, priced } = forecast((await brief(run, files)).prefix, options);
    const costUsd = priced ? review.dollars + verify.dollars : null;
    batches.push({ id, paths: files.map((file) => file.path), totalTokens: review.tokens + verify.tokens, costUsd });
  }
  const totalTokens = batches.reduce((sum, batch) => sum + batch.totalTokens, 0);
  const costUsd = batches.some((batch) => batch.costUsd === null)
    ? null
    : batches.reduce((sum, batch) => sum + (batch.costUsd ?? 0), 0);
  const limits = limitsOf(options, request.prior?.costUsd);
  return {
    model: modelsOf(options).review,
    batches,
    totalTokens,
    costUsd,
    limitReached:
      totalTokens > limits.tokens ? "max_total_tokens" : (costUsd ?? 0) > limits.dollars ? limits.dollarOption : null,
    leftOut: run.selection.entries.filter((entry) => entry.outcome !== "reviewed"),
  };
}
