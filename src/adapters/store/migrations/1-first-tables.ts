import { sql } from "kysely";
import type { Database, Sql } from "../database.js";

export async function createFirstTables(transaction: Sql, { json, time }: Database["types"]): Promise<void> {
  const task = "task_id text not null references inquest_tasks (id) on delete cascade";
  const check = `${task}, position integer not null, skill text not null, script text not null, args ${json} not null`;
  const spent = `
    input_tokens bigint not null,
    cache_read_tokens bigint not null,
    cache_write_tokens bigint not null,
    output_tokens bigint not null,
    total_tokens bigint not null,
    cost_usd double precision,
    duration_ms bigint not null`;

  // Long texts come last in each table, so that SQLite need not read past them to reach a number.
  const statements = [
    `create table inquest_tasks (
      id text not null primary key,
      status text not null,
      gate text,
      error text,
      repository text not null,
      pull_number bigint,
      title text not null,
      shard text,
      started_at ${time} not null,
      finished_at ${time},
      heartbeat_at ${time},
      machine text,
      pid bigint)`,
    "create index inquest_tasks_by_start on inquest_tasks (started_at)",
    "create index inquest_tasks_by_repository on inquest_tasks (lower(repository), started_at)",
    `create table inquest_inputs (
      ${task} primary key,
      input_digest text,
      subject ${json} not null,
      setup ${json} not null,
      options ${json})`,
    `create table inquest_merges (part_id text not null primary key, ${task})`,
    "create index inquest_merges_by_task on inquest_merges (task_id)",
    `create table inquest_model_calls (
      ${task},
      sequence integer not null,
      stage text not null,
      label text not null,
      model text not null,
      started_at ${time} not null,
      outcome text not null,
      ${spent},
      request text not null,
      response text not null,
      primary key (task_id, sequence))`,
    `create table inquest_sandbox_runs (
      ${check},
      outcome text not null,
      exit_code bigint,
      duration_ms bigint not null,
      truncated integer not null,
      simulated integer not null,
      output text not null,
      primary key (task_id, position))`,
    `create table inquest_filter_decisions (
      ${check},
      decision text not null,
      rule text not null,
      reason text not null,
      primary key (task_id, position))`,
    `create table inquest_findings (
      ${task},
      position integer not null,
      disposition text not null,
      finding_id text,
      file text,
      line bigint,
      title text not null,
      severity text,
      topic text,
      confidence double precision,
      source text,
      state text,
      drop_cause text,
      drop_reason text,
      detail ${json} not null,
      primary key (task_id, position))`,
    `create table inquest_votes (
      ${task},
      finding_position integer not null,
      position integer not null,
      lens text not null,
      outcome text not null,
      reason text not null,
      file text,
      line bigint,
      evidence text,
      primary key (task_id, finding_position, position))`,
    `create table inquest_summaries (
      ${task} primary key,
      calls integer not null,
      ${spent},
      findings integer not null,
      warnings integer not null,
      dropped integer not null,
      files_reviewed integer not null,
      files_excluded integer not null,
      files_unreviewed integer not null,
      errors ${json} not null)`,
    `create table inquest_stages (
      ${task},
      stage text not null,
      calls integer not null,
      ${spent},
      primary key (task_id, stage))`,
    `create table inquest_reports (${task} primary key, report ${json} not null)`,
    // Plain text, since JSONB cannot hold a NUL or half a surrogate pair, and an entry must come back exactly.
    `create table inquest_batch_cache (
      input_digest text not null,
      profile text not null,
      saved_at ${time} not null,
      value text not null,
      primary key (input_digest, profile))`,
    "create index inquest_batch_cache_by_age on inquest_batch_cache (saved_at)",
  ];
  for (const statement of statements) await sql.raw(statement).execute(transaction);
}
