import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  CompiledQuery,
  DEFAULT_MIGRATION_LOCK_TABLE,
  DEFAULT_MIGRATION_TABLE,
  DefaultQueryCompiler,
  DialectAdapterBase,
  Kysely,
  markAsAbortedTransactionErrorOrThrow,
  parseSavepointCommand
} from "./chunk-OFF7GGZ5.js";
import {
  SelectQueryNode,
  createQueryId,
  freeze,
  isFunction,
  sql
} from "./chunk-S5YNFKJE.js";
import {
  NoStoreError,
  sqliteFiles
} from "./chunk-YLN4UGUJ.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/adapters/store/sqlite.ts
import { lstat, mkdir, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";

// node_modules/kysely/dist/esm/dialect/sqlite/sqlite-driver.js
var SqliteDriver = class {
  #config;
  #connectionMutex = new ConnectionMutex();
  #db;
  #connection;
  constructor(config) {
    this.#config = freeze({ ...config });
  }
  async init() {
    this.#db = isFunction(this.#config.database) ? await this.#config.database() : this.#config.database;
    this.#connection = new SqliteConnection(this.#db);
    if (this.#config.onCreateConnection) {
      await this.#config.onCreateConnection(this.#connection);
    }
  }
  async acquireConnection() {
    await this.#connectionMutex.lock();
    return this.#connection;
  }
  async beginTransaction(connection) {
    await connection.executeQuery(CompiledQuery.raw("begin"));
  }
  async commitTransaction(connection) {
    await connection.executeQuery(CompiledQuery.raw("commit"));
  }
  async rollbackTransaction(connection) {
    await connection.executeQuery(CompiledQuery.raw("rollback"));
  }
  async savepoint(connection, savepointName, compileQuery) {
    await connection.executeQuery(compileQuery(parseSavepointCommand("savepoint", savepointName), createQueryId()));
  }
  async rollbackToSavepoint(connection, savepointName, compileQuery) {
    await connection.executeQuery(compileQuery(parseSavepointCommand("rollback to", savepointName), createQueryId()));
  }
  async releaseSavepoint(connection, savepointName, compileQuery) {
    await connection.executeQuery(compileQuery(parseSavepointCommand("release", savepointName), createQueryId()));
  }
  async releaseConnection() {
    this.#connectionMutex.unlock();
  }
  async destroy() {
    this.#db?.close();
  }
};
var SqliteConnection = class {
  #db;
  constructor(db) {
    this.#db = db;
  }
  async executeQuery(compiledQuery) {
    const { sql: sql2, parameters } = compiledQuery;
    const statement = this.#db.prepare(sql2);
    const inTransactionBefore = this.#db.inTransaction;
    try {
      if (statement.reader) {
        return {
          rows: statement.all(parameters)
        };
      }
      const { changes, lastInsertRowid } = statement.run(parameters);
      return {
        insertId: lastInsertRowid != null ? BigInt(lastInsertRowid) : void 0,
        numAffectedRows: changes != null ? BigInt(changes) : void 0,
        rows: []
      };
    } catch (error) {
      if (inTransactionBefore && this.#db.inTransaction === false) {
        markAsAbortedTransactionErrorOrThrow(error);
      }
      throw error;
    }
  }
  async *streamQuery(compiledQuery, _chunkSize) {
    const { sql: sql2, parameters, query } = compiledQuery;
    const stmt = this.#db.prepare(sql2);
    if (!SelectQueryNode.is(query)) {
      throw new Error("Sqlite driver only supports streaming of select queries");
    }
    const inTransactionBefore = this.#db.inTransaction;
    try {
      for (const row of stmt.iterate(parameters)) {
        yield {
          rows: [row]
        };
      }
    } catch (error) {
      if (inTransactionBefore && this.#db.inTransaction === false) {
        markAsAbortedTransactionErrorOrThrow(error);
      }
      throw error;
    }
  }
};
var ConnectionMutex = class {
  #promise;
  #resolve;
  async lock() {
    while (this.#promise) {
      await this.#promise;
    }
    this.#promise = new Promise((resolve) => {
      this.#resolve = resolve;
    });
  }
  unlock() {
    const resolve = this.#resolve;
    this.#promise = void 0;
    this.#resolve = void 0;
    resolve?.();
  }
};

// node_modules/kysely/dist/esm/dialect/sqlite/sqlite-query-compiler.js
var ID_WRAP_REGEX = /"/g;
var SqliteQueryCompiler = class extends DefaultQueryCompiler {
  visitOrAction(node) {
    this.append("or ");
    this.append(node.action);
  }
  getCurrentParameterPlaceholder() {
    return "?";
  }
  getLeftExplainOptionsWrapper() {
    return "";
  }
  getRightExplainOptionsWrapper() {
    return "";
  }
  getLeftIdentifierWrapper() {
    return '"';
  }
  getRightIdentifierWrapper() {
    return '"';
  }
  getAutoIncrement() {
    return "autoincrement";
  }
  sanitizeIdentifier(identifier) {
    return identifier.replace(ID_WRAP_REGEX, '""');
  }
  visitDefaultInsertValue(_) {
    this.append("null");
  }
};

// node_modules/kysely/dist/esm/dialect/sqlite/sqlite-introspector.js
var SqliteIntrospector = class {
  #db;
  constructor(db) {
    this.#db = db;
  }
  async getSchemas() {
    return [];
  }
  async getTables(options = { withInternalKyselyTables: false }) {
    return await this.#getTableMetadata(options);
  }
  async getMetadata(options) {
    return {
      tables: await this.getTables(options)
    };
  }
  #tablesQuery(qb, options) {
    let tablesQuery = qb.selectFrom("sqlite_master").where("type", "in", ["table", "view"]).where("name", "not like", "sqlite_%").select(["name", "sql", "type"]).orderBy("name");
    if (!options.withInternalKyselyTables) {
      tablesQuery = tablesQuery.where("name", "!=", DEFAULT_MIGRATION_TABLE).where("name", "!=", DEFAULT_MIGRATION_LOCK_TABLE);
    }
    return tablesQuery;
  }
  async #getTableMetadata(options) {
    const tablesResult = await this.#tablesQuery(this.#db, options).execute();
    const tableMetadata = await this.#db.with("table_list", (qb) => this.#tablesQuery(qb, options)).selectFrom([
      "table_list as tl",
      sql`pragma_table_info(tl.name)`.as("p")
    ]).select([
      "tl.name as table",
      "p.cid",
      "p.name",
      "p.type",
      "p.notnull",
      "p.dflt_value",
      "p.pk"
    ]).orderBy("tl.name").orderBy("p.cid").execute();
    const columnsByTable = {};
    for (const row of tableMetadata) {
      columnsByTable[row.table] ??= [];
      columnsByTable[row.table].push(row);
    }
    return tablesResult.map(({ name, sql: sql2, type }) => {
      let autoIncrementCol = sql2?.split(/[\(\),]/)?.find((it) => it.toLowerCase().includes("autoincrement"))?.trimStart()?.split(/\s+/)?.[0]?.replace(/["`]/g, "");
      const columns = columnsByTable[name] ?? [];
      if (!autoIncrementCol) {
        const pkCols = columns.filter((r) => r.pk > 0);
        if (pkCols.length === 1 && pkCols[0].type.toLowerCase() === "integer") {
          autoIncrementCol = pkCols[0].name;
        }
      }
      return {
        name,
        isView: type === "view",
        columns: columns.map((col) => ({
          name: col.name,
          dataType: col.type,
          isNullable: !col.notnull,
          isAutoIncrementing: col.name === autoIncrementCol,
          hasDefaultValue: col.dflt_value != null,
          comment: void 0
        }))
      };
    });
  }
};

// node_modules/kysely/dist/esm/dialect/sqlite/sqlite-adapter.js
var SqliteAdapter = class extends DialectAdapterBase {
  get supportsTransactionalDdl() {
    return false;
  }
  get supportsReturning() {
    return true;
  }
  async acquireMigrationLock(_db, _opt) {
  }
  async releaseMigrationLock(_db, _opt) {
  }
};

// node_modules/kysely/dist/esm/dialect/sqlite/sqlite-dialect.js
var SqliteDialect = class {
  #config;
  constructor(config) {
    this.#config = freeze({ ...config });
  }
  createDriver() {
    return new SqliteDriver(this.#config);
  }
  createQueryCompiler() {
    return new SqliteQueryCompiler();
  }
  createAdapter() {
    return new SqliteAdapter();
  }
  createIntrospector(db) {
    return new SqliteIntrospector(db);
  }
};

// src/adapters/store/sqlite-engine.ts
function builtIn() {
  const emitWarning = process.emitWarning.bind(process);
  process.emitWarning = () => void 0;
  try {
    const sqlite = process.getBuiltinModule("node:sqlite");
    return sqlite?.DatabaseSync;
  } finally {
    process.emitWarning = emitWarning;
  }
}
function forKysely(connection, bind) {
  return {
    close: () => void connection.close(),
    prepare(sql2) {
      const all = (parameters) => connection.prepare(sql2).all(...bind(parameters));
      return {
        reader: sql2.trimStart().startsWith("select"),
        all,
        iterate: (parameters) => all(parameters).values(),
        run(parameters) {
          if (parameters.length > 0) return connection.prepare(sql2).run(...bind(parameters));
          connection.exec(sql2);
          return { changes: 0, lastInsertRowid: 0 };
        }
      };
    }
  };
}
async function loadSqlite() {
  const BuiltIn = builtIn();
  if (BuiltIn) return (path) => forKysely(new BuiltIn(path), (parameters) => parameters);
  const libsql = await import("libsql").catch(() => void 0);
  return libsql && ((path) => forKysely(new libsql.default(path), (parameters) => [parameters]));
}

// src/adapters/store/sqlite.ts
var BUSY_TIMEOUT_MS = 1e4;
async function whenUnlocked(statement, closed) {
  const deadline = Date.now() + BUSY_TIMEOUT_MS;
  for (; ; ) {
    try {
      await statement();
      return;
    } catch (error) {
      if (!messageOf(error).includes("locked") || closed.aborted || Date.now() > deadline) throw error;
      await sleep(5 + Math.random() * 20);
    }
  }
}
var Driver = class extends SqliteDriver {
  constructor(config, closed) {
    super(config);
    this.closed = closed;
  }
  closed;
  /** A transaction takes its lock as it begins, so that no later statement of it finds the file busy. */
  async beginTransaction(connection, settings) {
    const run = (statement) => connection.executeQuery(CompiledQuery.raw(statement));
    if (settings?.accessMode !== "read only") return whenUnlocked(() => run("begin immediate"), this.closed);
    await run("begin");
    await whenUnlocked(() => run("pragma schema_version"), this.closed).catch(async (error) => {
      await run("rollback");
      throw error;
    });
  }
};
function unavailable(path, error) {
  return new InquestError(
    "STORE_UNAVAILABLE",
    `the store at ${path} cannot be used: ${messageOf(error)}.`,
    "Set store to another file, or to none."
  );
}
async function createPrivately(path) {
  await mkdir(dirname(path), { recursive: true, mode: 448 });
  await writeFile(path, "", { flag: "wx", mode: 384 }).catch((error) => {
    if (error.code !== "EEXIST") throw error;
  });
  for (const file of sqliteFiles(path)) {
    const entry = await lstat(file).catch(() => void 0);
    if (entry && !entry.isFile()) {
      throw new Error(`${file === path ? "it" : file} is ${entry.isSymbolicLink() ? "a symbolic link" : "not a file"}`);
    }
  }
}
async function refuseForeign(db) {
  const { rows } = await sql`select name from sqlite_master where type = 'table'`.execute(db);
  if (rows.length > 0 && !rows.some(({ name }) => name === "inquest_migrations")) {
    throw new Error("it is another program's database");
  }
}
async function openSqlite(path) {
  const engine = await loadSqlite();
  if (!engine) {
    throw new NoStoreError(
      `Node ${process.versions.node} has no SQLite, and the optional package libsql is not installed.`,
      "Use Node 24, install libsql, or set store to none."
    );
  }
  await createPrivately(path).catch((error) => {
    throw unavailable(path, error);
  });
  const closing = new AbortController();
  const config = {
    database: () => Promise.resolve(engine(path)),
    async onCreateConnection(connection) {
      await connection.executeQuery(CompiledQuery.raw("pragma busy_timeout = 0; pragma foreign_keys = on"));
    }
  };
  const db = new Kysely({
    dialect: Object.assign(new SqliteDialect(config), { createDriver: () => new Driver(config, closing.signal) })
  });
  let configured = false;
  return {
    sql: db,
    types: { json: "text", time: "text" },
    now: sql`strftime('%Y-%m-%dT%H:%M:%fZ', 'now')`,
    weekOf: (column) => sql`date(${sql.ref(column)}, '-6 days', 'weekday 1')`,
    hasTable: async (within, name) => (await sql`select 1 from sqlite_master where name = ${name}`.execute(within)).rows.length > 0,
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
        if (configured) await sql`pragma wal_checkpoint(truncate)`.execute(db);
      } finally {
        await db.destroy();
      }
    }
  };
}

export {
  openSqlite
};
