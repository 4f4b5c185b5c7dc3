import type { Estimate } from "../estimate.js";
import { safeLogLine } from "./escape.js";
import { collapsePaths } from "../repository/listing.js";
import { groupBy } from "../domain/text/group.js";
import { plural } from "../domain/text/lines.js";

const MAX_PATHS = 8;

function amount({ totalTokens, costUsd }: Pick<Estimate, "totalTokens" | "costUsd">): string {
  return `about ${plural(totalTokens, "token")}, ${costUsd === null ? "cost unknown" : `$${costUsd.toFixed(2)}`}`;
}

export function renderEstimate(estimate: Estimate): string {
  const { batches, model, limitReached, leftOut } = estimate;
  const listed = (paths: string[]): string[] => collapsePaths(paths, MAX_PATHS).map((path) => `  ${safeLogLine(path)}`);
  return [
    ...batches.flatMap((batch) => [
      `Batch ${batch.id}: ${plural(batch.paths.length, "file")}, ${amount(batch)}`,
      ...listed(batch.paths),
    ]),
    ...[...groupBy(leftOut, ({ reason }) => [reason])].flatMap(([reason, files]) => [
      `Left out, ${safeLogLine(reason ?? "")}:`,
      ...listed(files.map(({ path }) => path)),
    ]),
    "",
    `${plural(batches.length, "batch", "batches")} with ${safeLogLine(model)}: ${amount(estimate)}.`,
    "That assumes three findings a batch, a working prompt cache and no look-ups. No model was called.",
    ...(limitReached === null ? [] : [`This is over ${limitReached}, so the review would probably be partial.`]),
    "",
  ].join("\n");
}
