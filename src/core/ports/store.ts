import type { Notice, Report, Setup, Subject } from "../domain/report/schema.js";
import type { TokenUsage } from "./llm.js";

export interface TaskStart {
  taskId: string;
  startedAt: string;
  subject: Subject;
  setup: Setup;
  /** The options in force, without the secret ones. */
  options: Record<string, unknown>;
  /** A digest of the change's patches. */
  inputDigest: string;
}

export interface BatchKey {
  inputDigest: string;
  profile: string;
}

/** The audit store. Everything given to it is redacted, and every save may be repeated. */
export interface ReviewStore {
  begin(task: TaskStart): Promise<void>;
  recordCall(taskId: string, call: ModelCall): Promise<void>;
  /** The task need not have begun here: merged shards begin elsewhere, as the tasks `shardIds`. */
  finish(report: Report, shardIds?: readonly string[]): Promise<void>;
  /** Brings a finished review's gate, override and findings' states up to date, as they stand on its pull request. */
  amend?(standing: Report): Promise<void>;
  /** A response to a comment. It has calls and a cost, and no report. */
  recordAnswer?(task: TaskStart, calls: readonly ModelCall[]): Promise<void>;
  /** The JSON that `saveBatch` was given, if any. */
  readBatch(key: BatchKey): Promise<unknown>;
  saveBatch(key: BatchKey, value: unknown): Promise<void>;
  /** A store reports its failures here, for the report, instead of rejecting. */
  notices?(): readonly Notice[];
}

/** The audit record of one model call. Its texts are redacted. */
export interface ModelCall {
  /** Counts from 1 within a task. */
  sequence: number;
  stage: string;
  /** What the call was about: the batch, and for a verdict the finding and the lens. */
  label: string;
  model: string;
  startedAt: string;
  durationMs: number;
  usage: TokenUsage;
  costUsd: number | null;
  /** The stop reason, or the error code of a failed call. */
  outcome: string;
  /** The blocks that no earlier call of the task had sent. */
  request: string;
  /** The answer's text and tool calls, or the error's message. */
  response: string;
}

// The rest is what the audit commands read. With `--format json` they print it as it is, so the names are public.

export interface TaskFilter {
  repository?: string;
  pullNumber?: number;
}

export interface TaskEntry {
  taskId: string;
  status: Report["status"] | "running" | "interrupted" | "answered";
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

/** What became of pull requests' findings. Each counts once, in the state that its pull request last showed. */
export interface Outcomes {
  fixed: number;
  dismissed: number;
  /** Neither of those: it was still open at the pull request's last run. */
  ignored: number;
}

export interface FindingStats extends Outcomes {
  repository: string;
  pullNumber: number;
  /** The Monday of the week in which they were first reported. */
  week: string;
  category: string;
}

export interface PullStats {
  repository: string;
  pullNumber: number;
  title: string;
  reviews: number;
  answers: number;
  /** Of the reviews and answers whose price is known. */
  costUsd: number;
  unpricedReviews: number;
}

export interface Pruned {
  tasks: number;
  cacheEntries: number;
}
