// All that `inquest serve` keeps: the audit store's tables, its own beside them, and its queue, in one PostgreSQL.
import { sql } from "kysely";
import type { Database } from "../store/database.js";
import { type AuditStore, openStore } from "../store/index.js";
import { migrate } from "../store/migrations.js";
import { connectionStringOf, openPostgres } from "../store/postgres.js";
import { openSqlite } from "../store/sqlite.js";
import { openEmbedded } from "./embedded.js";
import { type Connection, connectionTo } from "./query.js";
import { Queue } from "./queue.js";
import { SERVER_SCHEMA } from "./schema.js";

export * from "./history.js";
export type { Connection } from "./query.js";
export type { Attempt } from "./queue.js";
export * from "./repositories.js";
export * from "./spending.js";

export interface ServerStore<Job extends object> {
  connection: Connection;
  audit: AuditStore;
  queue: Queue<Job>;
}

const CONNECTIONS = { store: 10, queue: 4 };
/** GitHub can send a delivery again for three days. */
const DELIVERY_DAYS = 7;
/** The pages' charts go back less far. */
const FIGURE_DAYS = 400;

/** In the PostgreSQL at `url`, or else in an embedded one in `dir`. Closing `audit` closes the database. */
export async function openServerStore<Job extends object>(
  { url, dir }: { url?: string; dir: string },
  onError: (error: Error) => void,
): Promise<ServerStore<Job>> {
  const { database, queue: queueOptions } =
    url === undefined
      ? await openEmbedded(dir)
      : {
          database: openPostgres(url, CONNECTIONS.store),
          queue: { connectionString: connectionStringOf(url), application_name: "inquest", max: CONNECTIONS.queue },
        };
  const audit = await openStore(database);
  const connection = connectionTo(database);
  try {
    await migrate(database, SERVER_SCHEMA);
    return { connection, audit, queue: await Queue.open<Job>(queueOptions, connection, onError) };
  } catch (error) {
    await audit.close();
    throw connection.explain(error);
  }
}

export async function readSetting({ query }: Connection, name: string): Promise<string | undefined> {
  return (await query<{ value: string }>`select value from inquest_settings where name = ${name}`)[0]?.value;
}

export async function writeSetting({ query }: Connection, name: string, value: string): Promise<void> {
  await query`insert into inquest_settings values (${name}, ${value}) on conflict (name) do update set value = excluded.value`;
}

export async function deleteSettings({ query }: Connection, prefix: string): Promise<void> {
  await query`delete from inquest_settings where starts_with(name, ${prefix})`;
}

/** Whether this is the first time. A second transaction with the same id waits for the first to end. */
export async function recordDelivery({ query }: Connection, id: string): Promise<boolean> {
  return (
    (await query`insert into inquest_deliveries (id) values (${id}) on conflict do nothing returning id`).length > 0
  );
}

export async function hasDelivery({ query }: Connection, id: string): Promise<boolean> {
  return (await query`select id from inquest_deliveries where id = ${id}`).length > 0;
}

export async function deleteOld({ connection, audit }: ServerStore<object>, reviewDays?: number): Promise<void> {
  const { query } = connection;
  const before = (days: number): string => new Date(Date.now() - days * 86_400_000).toISOString();
  await query`delete from inquest_deliveries where received_at < ${before(DELIVERY_DAYS)}`;
  await query`delete from inquest_pulls where touched_at < ${before(FIGURE_DAYS)}`;
  await query`delete from inquest_pull_findings where changed_at < ${before(FIGURE_DAYS)}`;
  await query`delete from inquest_spending where day < ${before(FIGURE_DAYS)}::timestamptz`;
  if (reviewDays !== undefined) await audit.prune(before(reviewDays), false);
  await connection.compact();
}

/** Copies the reviews in a SQLite store, once. Its cache stays behind, since no entry says whose it is. */
export async function importSqlite(connection: Connection, path: string): Promise<boolean> {
  const done = `imported ${path}`;
  if ((await readSetting(connection, done)) !== undefined) return false;
  const source = await openSqlite(path);
  const store = await openStore(source);
  try {
    await copyReviews(source, connection);
  } finally {
    await store.close();
  }
  await writeSetting(connection, done, new Date().toISOString());
  return true;
}

async function copyReviews(source: Database, target: Connection): Promise<void> {
  const from = connectionTo(source);
  const children = await from.transaction(
    ({ query }) => query<{ name: string }>`
      select item.name from sqlite_master as item, pragma_table_info(item.name) as field
      where item.type = 'table' and field.name = 'task_id'`,
  );
  const tasks = await from.transaction(({ query }) => query<{ id: string }>`select id from inquest_tasks`);
  const tables = [{ name: "inquest_tasks", key: "id" }, ...children.map(({ name }) => ({ name, key: "task_id" }))];
  for (const { id } of tasks) {
    await target.transaction(async ({ query }) => {
      for (const { name, key } of tables) {
        const rows = await from.transaction(
          (within) => within.query<object>`select * from ${sql.table(name)} where ${sql.ref(key)} = ${id}`,
        );
        for (const row of rows) {
          await query`insert into ${sql.table(name)} (${sql.join(Object.keys(row).map((column) => sql.ref(column)))})
            values (${sql.join(Object.values(row))}) on conflict do nothing`;
        }
      }
    });
  }
}
