import type { Kysely, RawBuilder } from "kysely";
import type { InquestError } from "../../core/domain/errors.js";
import type { Tables } from "./tables.js";

export type Sql = Kysely<Tables>;

/** An open database, and all in which SQLite and PostgreSQL differ. */
export interface Database {
  /** Query it in a transaction. That is where SQLite waits for its lock, and where PostgreSQL has its time-outs. */
  sql: Sql;
  types: { json: "text" | "jsonb"; time: "text" | "timestamptz" };
  /** By the database's clock, which every machine that uses it shares. */
  now: RawBuilder<string>;
  /** The date of the Monday that starts a time's week, in UTC. */
  weekOf(column: string): RawBuilder<string>;
  hasTable(within: Sql, name: string): Promise<boolean>;
  /** Holds off other processes' migrations until the transaction ends. */
  lockSchema(transaction: Sql): Promise<void>;
  /** Settings that write to the database, and so must wait until it is known not to be newer than the program. */
  configure(): Promise<void>;
  /** Gives the space of deleted rows back. */
  compact(): Promise<void>;
  /** The driver's failure, in words that may be published. */
  explain(error: unknown): InquestError;
  close(): Promise<void>;
}

/** Makes an operation one transaction. One that only reads sees a single snapshot, and waits for no writer. */
export function atomically<Args extends unknown[], Result>(
  access: "read only" | "read write",
  operation: (database: Database, ...args: Args) => Promise<Result>,
): (database: Database, ...args: Args) => Promise<Result> {
  return (database, ...args) =>
    database.sql
      .transaction()
      .setAccessMode(access)
      .setIsolationLevel(access === "read only" ? "repeatable read" : "read committed")
      .execute((sql) => operation({ ...database, sql }, ...args));
}
