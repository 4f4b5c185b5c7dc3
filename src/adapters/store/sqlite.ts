import { lstat, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  sql,
  SqliteDialect,
  type SqliteDialectConfig,
  SqliteDriver,
  type TransactionSettings,
} from "kysely";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import type { Database, Sql } from "./database.js";
import { NoStoreError, sqliteFiles } from "./location.js";
import { loadSqlite } from "./sqlite-engine.js";

const BUSY_TIMEOUT_MS = 10_000;

/** Waits for a lock here and not in SQLite, whose own wait would stop the whole process. */
async function whenUnlocked(statement: () => Promise<unknown>, closed: AbortSignal): Promise<void> {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (;;) {
    try {
      await statement();
      return;
    } catch (error) {
      if (!messageOf(error).includes("locked") || closed.aborted || Date.now() > deadline) throw error;
      await sleep(5 + Math.random() * 20);
    }
  }
}

class Driver extends SqliteDriver {
  constructor(
    config: SqliteDialectConfig,
    private readonly closed: AbortSignal,
  ) {
    super(config);
  }

  /** A transaction takes its lock as it begins, so that no later statement of it finds the file busy. */
  override async beginTransaction(connection: DatabaseConnection, settings?: TransactionSettings): Promise<void> {
    const run = (statement: string): Promise<unknown> => connection.executeQuery(CompiledQuery.raw(statement));
    if (settings?.accessMode !== "read only") return whenUnlocked(() => run("begin immediate"), this.closed);
    await run("begin");
    // Only a read takes a reader's lock.
    await whenUnlocked(() => run("pragma schema_version"), this.closed).catch(async (error: unknown) => {
      await run("rollback");
      throw error;
    });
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
  const closing = new AbortController();
  const config: SqliteDialectConfig = {
    database: () => Promise.resolve(engine(path)),
    async onCreateConnection(connection) {
      await connection.executeQuery(CompiledQuery.raw("pragma busy_timeout = 0; pragma foreign_keys = on"));
    },
  };
  const db: Sql = new Kysely({
    dialect: Object.assign(new SqliteDialect(config), { createDriver: () => new Driver(config, closing.signal) }),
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
      await db.transaction().setAccessMode("read only").execute(refuseForeign);
      await whenUnlocked(() => sql`pragma journal_mode = wal`.execute(db), closing.signal);
      configured = true;
    },
    compact: () => whenUnlocked(() => sql`vacuum`.execute(db), closing.signal),
    explain: (error) => unavailable(path, error),
    async close() {
      closing.abort();
      try {
        // libsql leaves the log beside the file on closing, and a workflow may keep only the file.
        if (configured) await sql`pragma wal_checkpoint(truncate)`.execute(db);
      } finally {
        await db.destroy();
      }
    },
  };
}
