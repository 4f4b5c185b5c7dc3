// The tables as they stand after the last migration. Times are ISO 8601 in UTC, and flags are 0 or 1.
import type { Report } from "../../core/domain/report/schema.js";

/** JSON text here, and JSONB in PostgreSQL. */
type Json = string;

interface OfTask {
  task_id: string;
}

interface Listed extends OfTask {
  position: number;
}

interface Spent {
  input_tokens: number;
  cache_read_tokens: number;
  cache_write_tokens: number;
  output_tokens: number;
  total_tokens: number;
  cost_usd: number | null;
  duration_ms: number;
}

interface Check extends Listed {
  skill: string;
  script: string;
  args: Json;
}

export interface Tables {
  inquest_migrations: { version: number; applied_at: string };
  /** Only in a database that `inquest serve` has used. */
  inquest_server_migrations: Tables["inquest_migrations"];
  inquest_tasks: {
    id: string;
    status: Report["status"] | "running" | "answered";
    gate: Report["gate"] | null;
    error: string | null;
    repository: string;
    pull_number: number | null;
    title: string;
    shard: string | null;
    started_at: string;
    finished_at: string | null;
    heartbeat_at: string | null;
    machine: string | null;
    pid: number | null;
  };
  inquest_inputs: OfTask & { input_digest: string | null; subject: Json; setup: Json; options: Json | null };
  inquest_merges: OfTask & { part_id: string };
  inquest_model_calls: OfTask &
    Spent & {
      sequence: number;
      stage: string;
      label: string;
      model: string;
      started_at: string;
      outcome: string;
      request: string;
      response: string;
    };
  inquest_sandbox_runs: Check & {
    outcome: string;
    exit_code: number | null;
    duration_ms: number;
    truncated: number;
    simulated: number;
    output: string;
  };
  inquest_filter_decisions: Check & { decision: string; rule: string; reason: string };
  inquest_findings: Listed & {
    disposition: "reported" | "warning" | "pre_existing" | "dropped";
    finding_id: string | null;
    file: string | null;
    line: number | null;
    title: string;
    severity: string | null;
    topic: string | null;
    confidence: number | null;
    source: string | null;
    state: string | null;
    drop_cause: string | null;
    drop_reason: string | null;
    detail: Json;
  };
  inquest_votes: Listed & {
    finding_position: number;
    lens: string;
    outcome: string;
    reason: string;
    file: string | null;
    line: number | null;
    evidence: string | null;
  };
  inquest_summaries: OfTask &
    Spent & {
      calls: number;
      findings: number;
      warnings: number;
      dropped: number;
      files_reviewed: number;
      files_excluded: number;
      files_unreviewed: number;
      errors: Json;
    };
  inquest_stages: OfTask & Spent & { stage: string; calls: number };
  inquest_reports: OfTask & { report: Json };
  inquest_batch_cache: { input_digest: string; profile: string; saved_at: string; value: string };
}
