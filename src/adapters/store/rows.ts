// The core's records as rows.
import { type Dropped, type Finding, topicOf } from "../../core/domain/report/finding.js";
import { allFindings, type FileEntry, type Report } from "../../core/domain/report/schema.js";
import { totalTokensOf } from "../../core/model/usage.js";
import type { TokenUsage } from "../../core/ports/llm.js";
import type { ModelCall } from "../../core/ports/store.js";
import type { Tables } from "./tables.js";

/** The tables that are filled from a report alone. */
export type ReportTable = Exclude<
  keyof Tables,
  `inquest_${"migrations" | "server_migrations" | "tasks" | "inputs" | "merges" | "model_calls" | "batch_cache"}`
>;

/** PostgreSQL refuses a NUL or half a surrogate pair, so in both databases each becomes U+FFFD. */
export function storable<T>(value: T): T {
  if (typeof value === "string") return value.replace(/[\0\p{Cs}]/gu, "\uFFFD") as T;
  if (Array.isArray(value)) return value.map(storable) as T;
  if (typeof value !== "object" || value === null) return value;
  return Object.fromEntries(Object.entries(value).map(storable)) as T;
}

function spentOf(
  usage: TokenUsage,
  costUsd: number | null,
  durationMs: number,
): Omit<Tables["inquest_stages"], "task_id" | "stage" | "calls"> {
  return {
    input_tokens: usage.inputTokens,
    cache_read_tokens: usage.cacheReadTokens,
    cache_write_tokens: usage.cacheWriteTokens,
    output_tokens: usage.outputTokens,
    total_tokens: totalTokensOf(usage),
    cost_usd: costUsd,
    duration_ms: durationMs,
  };
}

export function callRow(task_id: string, call: ModelCall): Tables["inquest_model_calls"] {
  const { usage, costUsd, durationMs, startedAt, ...rest } = call;
  return { task_id, ...rest, started_at: startedAt, ...spentOf(usage, costUsd, durationMs) };
}

interface Judged {
  disposition: Tables["inquest_findings"]["disposition"];
  detail: Finding | Dropped;
  finding?: Finding;
  drop?: Dropped;
}

function findingRows(report: Report): Pick<RowsOfReport, "inquest_findings" | "inquest_votes"> {
  const task_id = report.taskId;
  const judged: Judged[] = [
    ...allFindings(report).map((finding) => ({ disposition: "reported" as const, detail: finding, finding })),
    ...report.warnings.map((finding) => ({ disposition: "warning" as const, detail: finding, finding })),
    ...report.preExisting.map((finding) => ({ disposition: "pre_existing" as const, detail: finding, finding })),
    ...report.dropped.map((drop) => ({ disposition: "dropped" as const, detail: drop, finding: drop.finding, drop })),
  ];
  return {
    inquest_findings: judged.map(({ disposition, detail, finding, drop }, position) => ({
      task_id,
      position,
      disposition,
      finding_id: finding?.id ?? null,
      file: detail.file ?? null,
      // An ungrounded finding's line is whatever the model said, and may fit no integer column.
      line: Number.isSafeInteger(detail.line) ? Number(detail.line) : null,
      title: detail.title,
      severity: finding?.severity ?? null,
      topic: finding ? topicOf(finding) : null,
      confidence: finding?.confidence ?? null,
      source: finding?.source ?? null,
      state: finding?.state ?? null,
      drop_cause: drop?.cause ?? null,
      drop_reason: drop?.reason ?? null,
      detail: JSON.stringify(detail),
    })),
    inquest_votes: judged.flatMap(({ finding }, finding_position) =>
      (finding?.votes ?? []).map(({ lens, outcome, reason, file = null, line = null, evidence = null }, position) => ({
        task_id,
        finding_position,
        position,
        lens,
        outcome,
        reason,
        file,
        line,
        evidence,
      })),
    ),
  };
}

/** A finding that an earlier review made is not counted again. */
function summaryRow(report: Report): Tables["inquest_summaries"] {
  const fresh = (findings: Finding[]): number => findings.filter((finding) => !finding.carried).length;
  const files = (outcome: FileEntry["outcome"]): number =>
    report.files.filter((file) => file.outcome === outcome).length;
  return {
    task_id: report.taskId,
    calls: report.usage.calls,
    ...spentOf(report.usage, report.usage.costUsd, report.durationMs),
    findings: fresh(allFindings(report)),
    warnings: fresh(report.warnings),
    dropped: report.dropped.length,
    files_reviewed: files("reviewed"),
    files_excluded: files("excluded"),
    files_unreviewed: files("unreviewed"),
    errors: JSON.stringify(report.notices.filter((notice) => notice.level === "error")),
  };
}

type RowsOfReport = { [Table in ReportTable]: Tables[Table][] };

export function reportRows(report: Report): RowsOfReport {
  const task_id = report.taskId;
  return {
    ...findingRows(report),
    inquest_sandbox_runs: report.sandboxRuns.map((run, position) => ({
      task_id,
      position,
      skill: run.skill,
      script: run.script,
      args: JSON.stringify(run.args),
      outcome: run.outcome,
      exit_code: run.exitCode,
      duration_ms: run.durationMs,
      truncated: Number(run.truncated),
      simulated: Number(run.simulated),
      output: run.output,
    })),
    inquest_filter_decisions: report.filterDecisions.map(
      ({ skill, script, args, decision, rule, reason }, position) => ({
        task_id,
        position,
        skill,
        script,
        args: JSON.stringify(args),
        decision,
        rule,
        reason,
      }),
    ),
    inquest_summaries: [summaryRow(report)],
    inquest_stages: report.usage.stages.map((usage) => ({
      task_id,
      stage: usage.stage,
      calls: usage.calls,
      ...spentOf(usage, usage.costUsd, usage.durationMs),
    })),
    inquest_reports: [{ task_id, report: JSON.stringify(report) }],
  };
}
