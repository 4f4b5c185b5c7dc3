// What a pull request has cost, counted so that no run is missed and none counts twice.
import { z } from "zod/v3";
import type { Write } from "../../ports/forge.js";
import type { Existing } from "./existing.js";
import { encodeData, marked } from "./marker.js";

/** Only runs that overlap can be counted twice, so the latest few are enough to name. */
const MAX_CHARGES = 20;

const chargeSchema = z.object({ taskId: z.string(), usd: z.number().min(0) });

export const spendingSchema = z.object({
  spentUsd: z.number().min(0).describe("Over all runs that this comment counts."),
  charges: z.array(chargeSchema).default([]).describe("The latest of those runs, oldest first."),
});

export type Charge = z.infer<typeof chargeSchema>;
export type Spending = z.infer<typeof spendingSchema>;

export function hasCounted(spending: Spending | undefined, taskId: string): boolean {
  return spending?.charges.some((charge) => charge.taskId === taskId) ?? false;
}

export function withCharge(spending: Spending = { spentUsd: 0, charges: [] }, charge: Charge): Spending {
  const { spentUsd, charges } = spending;
  if (hasCounted(spending, charge.taskId)) return { spentUsd, charges };
  return { spentUsd: spentUsd + charge.usd, charges: [...charges, charge].slice(-MAX_CHARGES) };
}

/** Two runs that publish at once each start a record. The one that counts the most has been kept up, and takes in the others. */
export function joinSpending(records: readonly Spending[]): Spending {
  const [largest = { spentUsd: 0, charges: [] }, ...others] = records.toSorted((a, b) => b.spentUsd - a.spentUsd);
  const { spentUsd, charges } = largest;
  return others.flatMap((other) => other.charges).reduce(withCharge, { spentUsd, charges });
}

/**
 * Counts a run that published nothing. It has a comment of its own, because the summary may by now belong to a newer
 * run, whose review an edit from this one could overwrite.
 */
export function costWrites(charge: Charge, { state, unpublished }: Existing, reviewId: string): Write[] {
  if (hasCounted(state, charge.taskId) || hasCounted(unpublished, charge.taskId)) return [];
  const spending = withCharge(unpublished, charge);
  const text =
    `Inquest runs that ended before they could publish have cost up to $${spending.spentUsd.toFixed(2)}. ` +
    "This counts toward `max_pr_cost_usd`.";
  const body = marked({ kind: "cost", reviewId }, text, encodeData(spending));
  return [{ kind: "record_cost", commentId: unpublished.commentId, body }];
}
