import { lstat, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  sql,
  SqliteAdapter,
  SqliteDriver,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type TransactionSettings,
} from "kysely";
import { InquestError, messageOf } from "../../core/errors.js";
import type { Database, Sql } from "./database.js";
import { NoStoreError, sqliteFiles } from "./location.js";
import { loadSqlite } from "./sqlite-engine.js";

const BUSY_TIMEOUT_MS = 10_000;

class Driver extends SqliteDriver {
  /** A transaction that reads first and writes later fails at once if another has written since, without waiting. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    await connection.executeQuery(
      CompiledQuery.raw(settings?.accessMode === "read only" ? "begin" : "begin immediate"),
    );
  }
}

function unavailable(path: string, error: unknown): InquestError {
  return new InquestError(
    "STORE_UNAVAILABLE",
    `the store at ${path} cannot be used: ${messageOf(error)}.`,
    "Set store to another file, or to none.",
  );
}

/** SQLite gives its side files the mode of the database's own. */
async function createPrivately(path: string): Promise<void> {
  await mkdir(dirname(path), { recursive: true, mode: 0o700 });
  await writeFile(path, "", { flag: "wx", mode: 0o600 }).catch((error: unknown) => {
    if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
  });
  for (const file of sqliteFiles(path)) {
    const entry = await lstat(file).catch(() => undefined);
    if (entry && !entry.isFile()) {
      throw new Error(`${file === path ? "it" : file} is ${entry.isSymbolicLink() ? "a symbolic link" : "not a file"}`);
    }
  }
}

/** A mistyped path must not put Inquest's tables, and its journal mode, into another program's database. */
async function refuseForeign(db: Sql): Promise<void> {
  const { rows } = await sql<{ name: string }>`select name from sqlite_master where type = 'table'`.execute(db);
  if (rows.length > 0 && !rows.some(({ name }) => name === "inquest_migrations")) {
    throw new Error("it is another program's database");
  }
}

/** The busy time-out does not cover this change when two processes make it at once. */
async function useWriteAheadLog(db: Sql): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      await sql`pragma journal_mode = wal`.execute(db);
      return;
    } catch (error) {
      if (!messageOf(error).includes("locked") || Date.now() > deadline) throw error;
      await sleep(5 + Math.random() * 20);
    }
  }
}

export async function openSqlite(path: string): Promise<Database> {
  const engine = await loadSqlite();
  if (!engine) {
    throw new NoStoreError(
      `Node ${process.versions.node} has no SQLite, and the optional package libsql is not installed.`,
      "Use Node 24, install libsql, or set store to none.",
    );
  }
  await createPrivately(path).catch((error: unknown) => {
    throw unavailable(path, error);
  });
  const driver = new Driver({
    database: () => Promise.resolve(engine(path)),
    async onCreateConnection(connection) {
      await connection.executeQuery(CompiledQuery.raw(`pragma busy_timeout = ${BUSY_TIMEOUT_MS}`));
      await connection.executeQuery(CompiledQuery.raw("pragma foreign_keys = on"));
    },
  });
  const db: Sql = new Kysely({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new SqliteAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (kysely) => new SqliteIntrospector(kysely),
    },
  });
  let configured = false;

  return {
    sql: db,
    types: { json: "text", time: "text" },
    now: sql`strftime('%Y-%m-%dT%H:%M:%fZ', 'now')`,
    weekOf: (column) => sql`date(${sql.ref(column)}, '-6 days', 'weekday 1')`,
    hasTable: async (within, name) =>
      (await sql`select 1 from sqlite_master where name = ${name}`.execute(within)).rows.length > 0,
    // Every writing transaction already holds the one lock that there is.
    lockSchema: () => Promise.resolve(),
    async configure() {
      await refuseForeign(db);
      await useWriteAheadLog(db);
      configured = true;
    },
    async compact() {
      await sql`vacuum`.execute(db);
    },
    explain: (error) => unavailable(path, error),
    async close() {
      try {
        // libsql leaves the log beside the file on closing, and a workflow may keep only the file.
        if (configured) await sql`pragma busy_timeout = 0; pragma wal_checkpoint(truncate)`.execute(db);
      } finally {
        await db.destroy();
      }
    },
  };
}
