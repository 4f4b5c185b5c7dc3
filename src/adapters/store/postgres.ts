import { once } from "node:events";
import { isIPv4, Socket } from "node:net";
import {
  CompiledQuery,
  type DatabaseConnection,
  Kysely,
  PostgresDialect,
  PostgresDriver,
  sql,
  type TransactionSettings,
} from "kysely";
import pg from "pg";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import type { Database, Sql } from "./database.js";

const CONNECT_TIMEOUT_MS = 5000;
/** For a server that has stopped answering, and so enforces no time-out of its own. */
const ANSWER_TIMEOUT_MS = 12_000;
const CLOSE_TIMEOUT_MS = 1000;
/** Set in each transaction. A pooler refuses them as start-up parameters, and hands a session on to other clients. */
const TIMEOUTS =
  "set local statement_timeout = '10s'; set local lock_timeout = '8s'; set local idle_in_transaction_session_timeout = '30s'";
/** Any number would do, as long as every version uses the same. */
const MIGRATION_LOCK = 1_768_845_685;

class Driver extends PostgresDriver {
  override async beginTransaction(connection: DatabaseConnection, settings: TransactionSettings): Promise<void> {
    const { isolationLevel = "read committed", accessMode = "read write" } = settings;
    const start = `start transaction isolation level ${isolationLevel} ${accessMode}`;
    // Together, they cost one round trip.
    await connection.executeQuery(CompiledQuery.raw(`${start}; ${TIMEOUTS}`));
  }
}

/** Values come back as SQLite gives them. */
function parsers(): pg.TypeOverrides {
  const { builtins, getTypeParser } = pg.types;
  const toDate = getTypeParser(builtins.TIMESTAMPTZ) as (text: string) => Date;
  const types = new pg.TypeOverrides();
  types.setTypeParser(builtins.INT8, Number);
  types.setTypeParser(builtins.NUMERIC, Number);
  types.setTypeParser(builtins.JSONB, String);
  types.setTypeParser(builtins.TIMESTAMPTZ, (text) => toDate(text).toISOString());
  return types;
}

/** The driver's own words for these name the host, the user or the database, and a notice may be posted in public. */
function causeOf(error: unknown): string {
  const { code = "", syscall, errors } = error as NodeJS.ErrnoException & Partial<AggregateError>;
  if (code.startsWith("28")) return "it did not accept the user or the password";
  if (code === "3D000") return "it has no such database";
  if (code === "42501") return "the user may not connect, or may not create or use the tables";
  if (code === "53300") return "it has too many connections";
  if (/CERT|SIGNATURE/.test(code))
    return `its certificate is not trusted (${code}); sslrootcert can name its authority`;
  if (syscall === "open") return `a certificate file cannot be read (${code})`;
  return (syscall ?? errors) ? `it cannot be reached (${code})` : messageOf(error);
}

/** What holds for any PostgreSQL, however it is reached. */
export const POSTGRES_SQL: Omit<Database, "sql" | "compact" | "explain" | "close"> = {
  types: { json: "jsonb", time: "timestamptz" },
  now: sql`now()`,
  weekOf: (column) => sql`to_char(date_trunc('week', ${sql.ref(column)} at time zone 'UTC'), 'YYYY-MM-DD')`,
  hasTable: async (within, name) =>
    (await sql`select 1 where to_regclass(${name}) is not null`.execute(within)).rows.length > 0,
  async lockSchema(transaction) {
    await sql`select pg_advisory_xact_lock(${MIGRATION_LOCK})`.execute(transaction);
  },
  configure: () => Promise.resolve(),
};

/** A review needs one connection for its writes, and one for its heartbeat. */
export function openPostgres(databaseUrl: string, connections = 2): Database {
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString: connectionStringOf(databaseUrl),
    application_name: "inquest",
    max: connections,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: ANSWER_TIMEOUT_MS,
    types: parsers(),
    stream() {
      const socket = new Socket().once("close", () => sockets.delete(socket));
      sockets.add(socket);
      return socket;
    },
  });
  // An unheard event would end the process. A query that the break affects rejects by itself.
  pool.on("error", () => undefined).on("connect", (client) => client.on("error", () => undefined));
  const db: Sql = new Kysely({
    dialect: Object.assign(new PostgresDialect({ pool }), { createDriver: () => new Driver({ pool }) }),
  });

  return {
    ...POSTGRES_SQL,
    sql: db,
    // The server's autovacuum does this.
    compact: () => Promise.resolve(),
    explain: (error) =>
      new InquestError(
        "STORE_UNAVAILABLE",
        `the PostgreSQL store cannot be used: ${causeOf(error)}.`,
        "Check database_url and the server.",
      ),
    async close() {
      // A server that hangs would keep the sockets open, and with them the process.
      await Promise.race([Promise.allSettled([db.destroy()]), once(AbortSignal.timeout(CLOSE_TIMEOUT_MS), "abort")]);
      for (const socket of sockets) socket.destroy();
    },
  };
}

const OPTIONAL_TLS = ["allow", "prefer"];
const VERIFIED_TLS = ["require", "verify-ca", "verify-full"];
/** As `sslrootcert`, this asks for the authorities that are trusted anyway. The driver would take it for a file. */
const SYSTEM_AUTHORITIES = "system";

/** No message repeats any of the string. */
function invalid(problem: string, fix: string): InquestError {
  return new InquestError("OPTION_INVALID", `database_url ${problem}`, fix);
}

function parse(text: string): URL {
  // PostgreSQL allows a user with no host, and the URL standard does not.
  const address = text.replace(/@(?=[/?])/, "@localhost");
  const url = /^postgres(ql)?:\/\//i.test(address) && URL.canParse(address) ? new URL(address) : undefined;
  // An unescaped password can end the authority early, and the user's name would then be taken for the host.
  const rest = url && [url.pathname, url.hash, url.username || url.searchParams.has("user") ? "" : url.search];
  if (url && !rest?.join("").includes("@")) return url;
  throw invalid(
    "is not a PostgreSQL URL.",
    "Use the form postgres://user:password@host:5432/database, and percent-encode any / ? or # in the password.",
  );
}

/** A path names a Unix socket. */
function isLocal(host: string): boolean {
  return /^(localhost|\[?::1\]?|(\/|%2f).*)$/i.test(host) || (isIPv4(host) && host.startsWith("127."));
}

function tlsModeOf(url: URL): string {
  const { searchParams: query } = url;
  const local = isLocal(query.getAll("host").at(-1) || url.hostname);
  const wanted = ["true", "1"].includes(query.get("ssl") ?? "") || query.has("sslrootcert");
  const mode = query.get("sslmode")?.toLowerCase() ?? (wanted ? "require" : "prefer");
  if (query.get("sslrootcert") === SYSTEM_AUTHORITIES) {
    if (mode !== "no-verify" && mode !== "disable") return "verify-full";
    throw invalid(`has sslrootcert=system, which sslmode=${mode} contradicts.`, "Leave one of them out.");
  }
  if (OPTIONAL_TLS.includes(mode)) return local ? "disable" : "verify-full";
  if (VERIFIED_TLS.includes(mode)) return "verify-full";
  if (mode === "no-verify" || (mode === "disable" && local)) return mode;
  throw invalid(
    mode === "disable" ? "turns TLS off for a server that is not on this machine." : "has an unknown sslmode.",
    "Leave sslmode out, or use verify-full or no-verify.",
  );
}

/** The string for the driver, with host and TLS spelt out so that no PG* variable can change either. */
export function connectionStringOf(databaseUrl: string): string {
  const url = parse(databaseUrl);
  url.hostname ||= "localhost";
  url.searchParams.set("sslmode", tlsModeOf(url));
  url.searchParams.delete("sslrootcert", SYSTEM_AUTHORITIES);
  url.searchParams.delete("uselibpqcompat");
  return url.href;
}
