// What `inquest stats` prints.
import { stringify } from "csv-stringify/sync";
import { groupBy } from "../domain/text/group.js";
import { clip, plural } from "../domain/text/lines.js";
import { oneLine, printableJson } from "../domain/text/plain-text.js";
import type { FindingStats, Outcomes, PullStats, WeekStats } from "../ports/store.js";
import { safeLogLine } from "./escape.js";
import { costOf } from "./run-wording.js";
import { type Column, counted, printable, table } from "./table.js";

export const STATS_VIEWS = ["week", "repository", "category", "pr"] as const;
export type StatsView = (typeof STATS_VIEWS)[number];

interface Stored {
  since: string;
  weeks: readonly WeekStats[];
  findings: readonly FindingStats[];
  pulls: readonly PullStats[];
}

/** One table. `fields` are its rows' keys, for CSV's heading even when there is no row. */
interface View {
  rows: readonly object[];
  fields: string[];
  lines(limit?: number): string[];
}

const TITLE_CHARS = 40;
const DEAREST_SHOWN = 10;

type Priced = Pick<WeekStats, "costUsd" | "unpricedReviews">;

const REPOSITORY: Column<{ repository: string }> = { heading: "Repository", cell: ({ repository }) => repository };
const REVIEWS = counted<{ reviews: number }>("Reviews", ({ reviews }) => reviews);
const COST: Column<Priced> = {
  heading: "Cost",
  cell: (row) => `${costOf(row.costUsd)}${row.unpricedReviews > 0 ? "+" : ""}`,
  align: "right",
};
const OUTCOMES: Column<Outcomes>[] = [
  counted("Fixed", ({ fixed }) => fixed),
  counted("Dismissed", ({ dismissed }) => dismissed),
  counted("Ignored", ({ ignored }) => ignored),
];
const OUTCOME_FIELDS = ["fixed", "dismissed", "ignored"] as const;
const COST_FIELDS = ["costUsd", "unpricedReviews"] as const;

function sums<Key extends string>(rows: readonly Record<Key, number>[], keys: readonly Key[]): Record<Key, number> {
  const sum = (key: Key): number => Number(rows.reduce((total, row) => total + row[key], 0).toFixed(8));
  return Object.fromEntries(keys.map((key) => [key, sum(key)])) as Record<Key, number>;
}

function view<Row extends object>(rows: Row[], fields: (keyof Row & string)[], columns: Column<Row>[]): View {
  return { rows, fields, lines: (limit) => table(rows.slice(0, limit), columns) };
}

function viewsOf({ weeks, findings, pulls }: Stored): Record<StatsView, View> {
  /** The rows, each with the outcomes of the findings that have its key. */
  const withOutcomes = <Row extends { repository: string }>(
    rows: readonly Row[],
    keyOf: (row: Row | FindingStats) => string,
  ): (Row & Outcomes)[] => {
    const groups = groupBy(findings, (finding) => [keyOf(finding)]);
    return rows.map((row) => ({ ...row, ...sums(groups.get(keyOf(row)) ?? [], OUTCOME_FIELDS) }));
  };
  const repositories = [...groupBy(weeks, ({ repository }) => [repository])].map(([repository, rows]) => ({
    repository,
    ...sums(rows, ["reviews", ...COST_FIELDS]),
  }));
  const categories = new Map(
    findings.map(({ repository, category }) => [`${repository} ${category}`, { repository, category }]),
  );
  return {
    week: view(
      withOutcomes(weeks, (row) => `${row.repository} ${row.week}`),
      [
        "repository",
        "week",
        "reviews",
        "findings",
        ...OUTCOME_FIELDS,
        "warnings",
        "dropped",
        "dropRate",
        "totalTokens",
        ...COST_FIELDS,
      ],
      [
        REPOSITORY,
        { heading: "Week of", cell: ({ week }) => week },
        REVIEWS,
        counted("Findings", (row) => row.findings),
        counted("Warnings", ({ warnings }) => warnings),
        counted("Dropped", ({ dropped }) => dropped),
        {
          heading: "Drop rate",
          cell: ({ dropRate }) => (dropRate === null ? "-" : `${Math.round(dropRate * 100)}%`),
          align: "right",
        },
        counted("Tokens", ({ totalTokens }) => totalTokens),
        COST,
      ],
    ),
    repository: view(
      withOutcomes(repositories, (row) => row.repository),
      ["repository", "reviews", ...OUTCOME_FIELDS, ...COST_FIELDS],
      [REPOSITORY, REVIEWS, ...OUTCOMES, COST],
    ),
    category: view(
      withOutcomes([...categories.values()], (row) => `${row.repository} ${row.category}`),
      ["repository", "category", ...OUTCOME_FIELDS],
      [REPOSITORY, { heading: "Category", cell: ({ category }) => category }, ...OUTCOMES],
    ),
    pr: view(
      withOutcomes(pulls, (row) => `${row.repository} ${row.pullNumber}`),
      ["repository", "pullNumber", "title", "reviews", "answers", ...OUTCOME_FIELDS, ...COST_FIELDS],
      [
        { heading: "Pull request", cell: (row) => `${row.repository}#${row.pullNumber}` },
        REVIEWS,
        counted("Answers", ({ answers }) => answers),
        ...OUTCOMES,
        COST,
        { heading: "Title", cell: ({ title }) => clip(oneLine(title), TITLE_CHARS) },
      ],
    ),
  };
}

/** A spreadsheet runs a cell that starts like a formula, and a pull request's title is anyone's text. */
function csv({ rows, fields }: View): string {
  const cast = { string: (text: string) => safeLogLine(oneLine(text)) };
  return stringify([...rows], { header: true, columns: fields, cast, escape_formulas: true });
}

/** Without `by`, a terminal gets every table that has rows, and the other formats get the weeks. */
export function renderStats(stored: Stored, format: "terminal" | "json" | "csv", by?: StatsView): string {
  const views = viewsOf(stored);
  const chosen = views[by ?? "week"];
  if (format !== "terminal") return format === "csv" ? csv(chosen) : printableJson(chosen.rows);

  const period = `since ${stored.since.slice(0, 10)}`;
  if (stored.weeks.length === 0) return `No stored reviews ${period}.\n`;
  const more = by === undefined && stored.pulls.length > 0 ? [views.repository, views.category, views.pr] : [];
  const { reviews, findings, costUsd, unpricedReviews } = sums(stored.weeks, ["reviews", "findings", ...COST_FIELDS]);
  return printable([
    ...chosen.lines(),
    ...more.flatMap((each) =>
      each.rows.length > 0 ? ["", ...each.lines(each === views.pr ? DEAREST_SHOWN : undefined)] : [],
    ),
    ...(more.length > 0 && stored.pulls.length > DEAREST_SHOWN ? ["These are the dearest. --by pr lists all."] : []),
    "",
    `${plural(reviews, "review")} ${period}: ${plural(findings, "finding")}, ${costOf(costUsd)}.`,
    ...(unpricedReviews > 0
      ? [`+ The cost leaves out ${plural(unpricedReviews, "review")} by a model whose price is unknown.`]
      : []),
  ]);
}
