import type { FileEntry } from "./domain/report/schema.js";
import { limitsOf, modelsOf } from "./model/allowance.js";
import type { ReviewPorts, ReviewRequest } from "./ports/review.js";
import { forBatch, ownBatches, prepare } from "./steps/prepare/prepare.js";
import { briefOn, forecast } from "./steps/schedule/stages.js";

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
  const prepared = await prepare(request, ports);
  const batches: Estimate["batches"] = [];
  for (const { id, files } of ownBatches(prepared.plan)) {
    const { total, priced } = forecast((await briefOn(prepared, files)).prefix, forBatch(prepared, files).plan);
    const costUsd = priced ? total.dollars : null;
    batches.push({ id, paths: files.map((file) => file.path), totalTokens: total.tokens, costUsd });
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
    leftOut: prepared.plan.selection.entries.filter((entry) => entry.outcome !== "reviewed"),
  };
}
