// What the audit commands print about stored reviews.
import { resolveOptions } from "../domain/options/resolve.js";
import type { Vote } from "../domain/report/finding.js";
import { allFindings, asides, commandOf, type Report } from "../domain/report/schema.js";
import { clip, durationOf, plural, splitLines } from "../domain/text/lines.js";
import { oneLine } from "../domain/text/plain-text.js";
import { totalTokensOf } from "../model/usage.js";
import type { AuditRecord, ModelCall, TaskEntry, WeekStats } from "../ports/store.js";
import { safeLogLine } from "./escape.js";
import { DROP_CAUSES, placeOf, VOTE_NAMES } from "./finding-wording.js";
import { costOf, DECISIONS, runFactsOf } from "./run-wording.js";
import { MAX_WIDTH, renderTerminal, type TerminalOptions } from "./terminal.js";
import { wrap } from "./wrap.js";

interface Column<Row> {
  heading: string;
  cell: (row: Row) => string;
  align?: "right";
}

/** Lines of aligned columns. Cells are made safe before they are measured, since that can lengthen them. */
function table<Row>(rows: readonly Row[], columns: readonly Column<Row>[]): string[] {
  const padded = columns.map(({ heading, cell, align }) => {
    const cells = [heading, ...rows.map((row) => safeLogLine(cell(row)))];
    const width = cells.reduce((widest, text) => Math.max(widest, text.length), 0);
    return cells.map((text) => (align === "right" ? text.padStart(width) : text.padEnd(width)));
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    padded
      .map((cells) => cells[line])
      .join("  ")
      .trimEnd(),
  );
}

function counted<Row>(heading: string, count: (row: Row) => number | null): Column<Row> {
  return { heading, cell: (row) => count(row)?.toLocaleString("en-US") ?? "-", align: "right" };
}

/** Lines as text that is safe for a terminal and for a job's log. */
function printable(lines: readonly string[]): string {
  return lines.map((line) => `${safeLogLine(line)}\n`).join("");
}

const ID_CHARS = 8;
const TITLE_CHARS = 40;

function nameOf({ repository, pullNumber, shard }: TaskEntry): string {
  return `${repository}${pullNumber === null ? "" : `#${pullNumber}`}${shard === null ? "" : ` (shard ${shard})`}`;
}

export function renderHistory(entries: readonly TaskEntry[]): string {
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

export function renderStats(rows: readonly WeekStats[], since: string): string {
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

const SPENT: Column<{ durationMs: number; totalTokens: number; costUsd: number | null }>[] = [
  { heading: "Time", cell: ({ durationMs }) => durationOf(durationMs), align: "right" },
  counted("Tokens", ({ totalTokens }) => totalTokens),
  { heading: "Cost", cell: ({ costUsd }) => costOf(costUsd), align: "right" },
];

function section(heading: string, lines: readonly string[]): string[] {
  return lines.length === 0 ? [] : ["", heading, ...lines.map((line) => `  ${line}`.trimEnd())];
}

function changedOptions(options: Record<string, unknown>): string {
  const defaults: Record<string, unknown> = resolveOptions({});
  return Object.entries(options)
    .filter(([name, value]) => JSON.stringify(value) !== JSON.stringify(defaults[name]))
    .map(([name, value]) => `${name}=${JSON.stringify(value)}`)
    .sort()
    .join(" ");
}

function facts({ task, input: { subject, setup, options }, parts }: AuditRecord): string[] {
  const commits = [subject.baseSha, subject.headSha].flatMap((sha) => sha?.slice(0, 12) ?? []).join("..");
  const values = {
    Review: task.taskId,
    Status: task.gate === null ? task.status : `${task.status}, gate ${task.gate}`,
    Error: task.error,
    Of: [nameOf(task), subject.source, commits].filter(Boolean).join(" · "),
    Started: task.durationMs === null ? task.startedAt : `${task.startedAt}, took ${durationOf(task.durationMs)}`,
    Spent: `${plural(task.totalTokens, "token")}, ${costOf(task.costUsd)}`,
    "Made by": `Inquest ${setup.version} · ${setup.model ?? "no model"} · profile ${setup.profile}`,
    Options: options && changedOptions(options),
    "Part of": task.mergedInto,
    Parts: parts.join(", "),
  };
  return Object.entries(values).flatMap(([label, value]) => (value ? `${label.padEnd(8)} ${value}` : []));
}

function voteLines(votes: readonly Vote[], width: number): string[] {
  return votes.flatMap((vote) => {
    const proof = vote.evidence === undefined ? "" : ` [${placeOf(vote)}: ${vote.evidence}]`;
    return wrap(oneLine(`- ${VOTE_NAMES[vote.outcome]} (${vote.lens}): ${vote.reason}${proof}`), width, "  ");
  });
}

/** What the report's own terminal view leaves out. */
function workings(report: Report, width: number): string[] {
  const prose = (text: string): string[] => wrap(oneLine(text), width);
  const examined = [...allFindings(report), ...asides(report)].filter(({ votes }) => votes.length > 0);
  const stages = table(report.usage.stages, [
    { heading: "Stage", cell: ({ stage }) => stage },
    counted("Calls", ({ calls }) => calls),
    ...SPENT,
  ]);
  return [
    ...section(
      "Votes",
      examined.flatMap((finding) => [
        ...prose(`${placeOf(finding)} ${finding.title}`),
        ...voteLines(finding.votes, width),
      ]),
    ),
    ...section(
      "Dropped",
      report.dropped.flatMap((drop) => [
        ...prose(`${DROP_CAUSES[drop.cause]}: ${placeOf(drop)} ${drop.title}`),
        // A refutation's reason is that of its first vote.
        ...(drop.cause === "refuted" ? [] : wrap(oneLine(drop.reason), width, "  ")),
        ...voteLines(drop.finding?.votes ?? [], width),
      ]),
    ),
    ...section(
      "Filter decisions",
      report.filterDecisions.flatMap((it) =>
        prose(`${DECISIONS[it.decision]}: ${commandOf(it)} (${it.rule}: ${it.reason})`),
      ),
    ),
    ...section(
      "Sandbox output",
      report.sandboxRuns.flatMap((run) => [
        `${commandOf(run)}: ${runFactsOf(run).join(", ")}`,
        ...splitLines(run.output).map((line) => `  │ ${line}`),
      ]),
    ),
    ...section("Stages", report.usage.stages.length === 0 ? [] : stages),
  ];
}

function callLines(calls: readonly ModelCall[]): string[] {
  if (calls.length === 0) return [];
  return table(
    calls.map((call) => ({ ...call, totalTokens: totalTokensOf(call.usage) })),
    [
      counted("Call", ({ sequence }) => sequence),
      { heading: "Stage", cell: ({ stage }) => stage },
      { heading: "Outcome", cell: ({ outcome }) => outcome },
      ...SPENT,
      { heading: "About", cell: ({ label }) => oneLine(label) },
    ],
  );
}

export function renderAuditRecord(record: AuditRecord, options: TerminalOptions): string {
  const { report, calls } = record;
  return [
    printable(facts(record)),
    report
      ? `\n${renderTerminal(report, options)}${printable(workings(report, Math.min(options.width, MAX_WIDTH) - 2))}`
      : "",
    printable(section("Model calls (--call N prints one in full)", callLines(calls))),
  ].join("");
}

export function renderModelCall(call: ModelCall): string {
  const spent = [durationOf(call.durationMs), plural(totalTokensOf(call.usage), "token"), costOf(call.costUsd)];
  return printable([
    `Call ${call.sequence}: ${call.stage}, ${call.label}`,
    [call.model, call.startedAt, ...spent, call.outcome].join(" · "),
    ...section("Sent, without what earlier calls had sent", splitLines(call.request)),
    ...section("Received", splitLines(call.response)),
  ]);
}
