// PostgreSQL inside this process, for a server that is given no database.
import { mkdir, readFile, rm, stat, utimes, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { PGlite } from "@electric-sql/pglite";
import { Kysely, PostgresDialect, type PostgresPool, sql } from "kysely";
import pLimit from "p-limit";
import { type ConstructorOptions, fromPglite } from "pg-boss";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import type { Database, Sql } from "../store/database.js";
import { HEARTBEAT_MS, isAlive, MACHINE } from "../store/liveness.js";
import { POSTGRES_SQL } from "../store/postgres.js";

/** By type id: bigint, numeric, jsonb and timestamptz come back as the store's other drivers give them. */
const PARSERS = { 20: Number, 1700: Number, 3802: String, 1184: (text: string) => new Date(text).toISOString() };

/** Two processes in one folder would corrupt the database. Gives the function that lets the next one in. */
async function lock(dir: string): Promise<() => Promise<void>> {
  const path = join(dir, "server.lock");
  const held = await stat(path).catch(() => undefined);
  if (held) {
    const [machine = "", pid] = (await readFile(path, "utf8")).split(" ");
    const owner = { machine, pid: Number(pid), heartbeat_at: held.mtime.toISOString(), now: new Date().toISOString() };
    // A restarted container gives its process the id that the last one had.
    if (isAlive(owner) && !(machine === MACHINE && owner.pid === process.pid)) {
      throw new InquestError(
        "STORE_UNAVAILABLE",
        `another server uses ${dir}, or did less than a minute ago.`,
        "Stop it, or set INQUEST_DATABASE_URL so that the two share PostgreSQL.",
      );
    }
    await rm(path);
  }
  await writeFile(path, `${MACHINE} ${process.pid}`, { flag: "wx" });
  // A missed beat is made up by the next.
  const beat = setInterval(() => void Promise.allSettled([utimes(path, new Date(), new Date())]), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(beat);
    return rm(path, { force: true });
  };
}

/** Its WebAssembly is 25 MB, so it is an optional dependency of the package and not part of the bundle. */
async function loadPglite(): Promise<typeof PGlite> {
  try {
    return (await import("@electric-sql/pglite")).PGlite;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ERR_MODULE_NOT_FOUND") throw error;
    throw new InquestError(
      "STORE_UNAVAILABLE",
      "the embedded database, @electric-sql/pglite, is not installed.",
      "Install Inquest with its optional dependencies, or set INQUEST_DATABASE_URL.",
    );
  }
}

export async function openEmbedded(dir: string): Promise<{ database: Database; queue: ConstructorOptions }> {
  const explain = (error: unknown): InquestError =>
    error instanceof InquestError
      ? error
      : new InquestError(
          "STORE_UNAVAILABLE",
          `the embedded database in ${dir} cannot be used: ${messageOf(error)}.`,
          "Check INQUEST_DATA_DIR, its permissions and its free space.",
        );
  let unlock: (() => Promise<void>) | undefined;
  let pglite: PGlite;
  try {
    const engine = await loadPglite();
    await mkdir(dir, { recursive: true, mode: 0o700 });
    unlock = await lock(dir);
    pglite = await engine.create(join(dir, "database"));
  } catch (error) {
    await unlock?.();
    throw explain(error);
  }

  // There is one connection, so a transaction has it to itself and the queue's statements wait their turn.
  const inTurn = pLimit(1);
  const query = async (text: string, values: unknown[]): Promise<object> => {
    const { rows, affectedRows } = await pglite.query(text, values, { parsers: PARSERS });
    return { command: "UPDATE", rowCount: affectedRows, rows };
  };
  const pool = {
    connect: () =>
      new Promise<object>((lend) => {
        void inTurn(
          () =>
            new Promise((release) => {
              lend({ query, release });
            }),
        );
      }),
    end: () => inTurn(() => pglite.close()),
  } as unknown as PostgresPool;
  const db: Sql = new Kysely({ dialect: new PostgresDialect({ pool }) });
  const direct = fromPglite(pglite);

  return {
    database: {
      ...POSTGRES_SQL,
      sql: db,
      // No autovacuum or checkpointer runs here.
      async compact() {
        await sql`vacuum analyze`.execute(db);
        await sql`checkpoint`.execute(db);
      },
      explain,
      async close() {
        await pool.end();
        await unlock();
      },
    },
    queue: { backend: "pglite", db: { executeSql: (text, values) => inTurn(() => direct.executeSql(text, values)) } },
  };
}
