// What the audit commands read. With `--format json` they print these as they are, so the names are public.
import type { Report, Setup, Subject } from "../../core/domain/report/schema.js";
import type { ModelCall } from "../../core/ports/store.js";

export interface TaskFilter {
  repository?: string;
  pullNumber?: number;
}

export interface TaskEntry {
  taskId: string;
  status: Report["status"] | "running" | "interrupted";
  gate: Report["gate"] | null;
  /** What ended a task that has no report. */
  error: string | null;
  repository: string;
  pullNumber: number | null;
  title: string;
  shard: string | null;
  /** The task that stands for this one since it was merged. */
  mergedInto: string | null;
  startedAt: string;
  finishedAt: string | null;
  /** These four are null without a report. Findings that an earlier review made are not counted. */
  durationMs: number | null;
  findings: number | null;
  warnings: number | null;
  dropped: number | null;
  /** What the gate judged: the findings that are open, whichever review made them. Null without a report. */
  openFindings: number | null;
  /** Without a report, those of the calls that were recorded. */
  totalTokens: number;
  costUsd: number | null;
}

export interface AuditRecord {
  task: TaskEntry;
  /** Only the job that ran a task knows its options and digest. */
  input: { subject: Subject; setup: Setup; options: Record<string, unknown> | null; inputDigest: string | null };
  /** The tasks that were merged into this one. They hold its calls. */
  parts: string[];
  calls: ModelCall[];
  report: Report | null;
}

export interface WeekStats {
  repository: string;
  /** Its Monday, in UTC. */
  week: string;
  reviews: number;
  findings: number;
  warnings: number;
  dropped: number;
  /** The dropped share of findings, warnings and dropped together. null when there were none. */
  dropRate: number | null;
  totalTokens: number;
  /** Of the reviews whose price is known. */
  costUsd: number;
  unpricedReviews: number;
}

export interface Pruned {
  tasks: number;
  cacheEntries: number;
}
