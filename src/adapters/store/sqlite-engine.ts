import type { SqliteDatabase } from "kysely";

type Parameters = readonly unknown[];

/** What `node:sqlite` and libsql have in common. */
interface Connection {
  exec(sql: string): unknown;
  prepare(sql: string): {
    all(...parameters: Parameters): unknown[];
    run(...parameters: Parameters): { changes: number | bigint; lastInsertRowid: number | bigint };
  };
  close(): unknown;
}

export type SqliteEngine = (path: string) => SqliteDatabase;

/** Some versions of Node print an ExperimentalWarning as the module loads, which is nothing a user can act on. */
function builtIn(): (new (path: string) => Connection) | undefined {
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => undefined;
  try {
    const sqlite = process.getBuiltinModule("node:sqlite");
    return (sqlite as { DatabaseSync: new (path: string) => Connection } | undefined)?.DatabaseSync;
  } finally {
    process.emitWarning = emitWarning;
  }
}

function forKysely(connection: Connection, bind: (parameters: Parameters) => Parameters): SqliteDatabase {
  return {
    close: () => void connection.close(),
    prepare(sql) {
      const all = (parameters: Parameters): unknown[] => connection.prepare(sql).all(...bind(parameters));
      return {
        reader: sql.trimStart().startsWith("select"),
        all,
        iterate: (parameters) => all(parameters).values(),
        run(parameters) {
          if (parameters.length > 0) return connection.prepare(sql).run(...bind(parameters));
          // libsql keeps a prepared statement active after it finds the database busy, and the next commit then fails.
          connection.exec(sql);
          return { changes: 0, lastInsertRowid: 0 };
        },
      };
    },
  };
}

/** Node's own SQLite, or else the optional package libsql. Node 20 with no such package has neither. */
export async function loadSqlite(): Promise<SqliteEngine | undefined> {
  const BuiltIn = builtIn();
  if (BuiltIn) return (path) => forKysely(new BuiltIn(path), (parameters) => parameters);
  const libsql = await import("libsql").catch(() => undefined);
  // libsql would take a lone null for an object of named parameters, so it gets them as one array.
  return libsql && ((path) => forKysely(new libsql.default(path), (parameters) => [parameters]));
}
