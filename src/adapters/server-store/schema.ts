// The server's own tables. They have their own series of migrations, so that an Action can go on sharing the database.
import { sql } from "kysely";
import type { Sql } from "../store/database.js";
import type { Series } from "../store/migrations.js";

async function createFirstTables(transaction: Sql): Promise<void> {
  const repository = "repository_id text not null references inquest_repositories (id) on delete cascade";
  const statements = [
    "create table inquest_settings (name text primary key, value text not null)",
    "create table inquest_deliveries (id text primary key, received_at timestamptz not null default now())",
    "create index inquest_deliveries_by_age on inquest_deliveries (received_at)",
    `create table inquest_repositories (
      id text primary key,
      account text not null,
      name text not null,
      installation text not null)`,
    "create index inquest_repositories_by_name on inquest_repositories (lower(name))",
    `create table inquest_pulls (
      ${repository},
      number bigint not null,
      pushes integer not null default 0,
      reviewed text,
      reviewed_pushes integer not null default 0,
      open_check text,
      touched_at timestamptz not null default now(),
      primary key (repository_id, number))`,
    `create table inquest_pull_findings (
      ${repository},
      pull_number bigint not null,
      finding_id text not null,
      state text not null,
      found_at timestamptz not null default now(),
      changed_at timestamptz not null default now(),
      primary key (repository_id, pull_number, finding_id))`,
    // A row is one day's total, or with `held_until` one call that is in flight or was lost with its worker.
    `create table inquest_spending (
      id bigint generated always as identity primary key,
      account text not null,
      repository_id text not null,
      day date not null default (now() at time zone 'UTC')::date,
      stranger boolean not null,
      usd double precision not null,
      job_id text,
      held_until timestamptz)`,
    "create index inquest_spending_by_account on inquest_spending (account, day)",
    "create index inquest_spending_by_job on inquest_spending (job_id) where job_id is not null",
    "create unique index inquest_spending_by_day on inquest_spending (repository_id, day, stranger) where held_until is null",
  ];
  for (const statement of statements) await sql.raw(statement).execute(transaction);
}

export const SERVER_SCHEMA: Series = { table: "inquest_server_migrations", migrations: [createFirstTables] };
