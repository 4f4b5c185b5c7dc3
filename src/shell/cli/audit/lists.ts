import type { TaskEntry, WeekStats } from "../../../adapters/store/records.js";
import { oneLine } from "../../../core/domain/text/plain-text.js";
import { costOf } from "../../../core/render/run-wording.js";
import { clip, plural } from "../../../core/domain/text/lines.js";
import { counted, printable, table } from "./table.js";

const ID_CHARS = 8;
const TITLE_CHARS = 40;

export function nameOf({ repository, pullNumber, shard }: TaskEntry): string {
  return `${repository}${pullNumber === null ? "" : `#${pullNumber}`}${shard === null ? "" : ` (shard ${shard})`}`;
}

export function historyText(entries: readonly TaskEntry[]): string {
  if (entries.length === 0) return "No stored reviews.\n";
  return printable(
    table(entries, [
      { heading: "Id", cell: ({ taskId }) => taskId.slice(0, ID_CHARS) },
      { heading: "Started (UTC)", cell: ({ startedAt }) => startedAt.slice(0, 16).replace("T", " ") },
      { heading: "Status", cell: ({ status }) => status },
      { heading: "Gate", cell: ({ gate }) => gate ?? "-" },
      counted("Open", ({ openFindings }) => openFindings),
      counted("New", ({ findings }) => findings),
      counted("Dropped", ({ dropped }) => dropped),
      { heading: "Cost", cell: ({ costUsd }) => costOf(costUsd), align: "right" },
      { heading: "Repository", cell: nameOf },
      { heading: "Title", cell: ({ title }) => clip(oneLine(title), TITLE_CHARS) },
    ]),
  );
}

export function statsText(rows: readonly WeekStats[], since: string): string {
  const period = `since ${since.slice(0, 10)}`;
  if (rows.length === 0) return `No stored reviews ${period}.\n`;
  const total = (key: "reviews" | "findings" | "costUsd" | "unpricedReviews"): number =>
    rows.reduce((sum, row) => sum + row[key], 0);
  const unpriced = total("unpricedReviews");
  return printable([
    ...table(rows, [
      { heading: "Repository", cell: ({ repository }) => repository },
      { heading: "Week of", cell: ({ week }) => week },
      counted("Reviews", ({ reviews }) => reviews),
      counted("Findings", ({ findings }) => findings),
      counted("Warnings", ({ warnings }) => warnings),
      counted("Dropped", ({ dropped }) => dropped),
      {
        heading: "Drop rate",
        cell: ({ dropRate }) => (dropRate === null ? "-" : `${Math.round(dropRate * 100)}%`),
        align: "right",
      },
      counted("Tokens", ({ totalTokens }) => totalTokens),
      { heading: "Cost", cell: (row) => `${costOf(row.costUsd)}${row.unpricedReviews > 0 ? "+" : ""}`, align: "right" },
    ]),
    "",
    `${plural(total("reviews"), "review")} ${period}: ${plural(total("findings"), "finding")}, ${costOf(total("costUsd"))}.`,
    ...(unpriced > 0 ? [`+ The cost leaves out ${plural(unpriced, "review")} by a model whose price is unknown.`] : []),
  ]);
}
