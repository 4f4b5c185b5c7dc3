import { sql } from "kysely";
import { InquestError } from "../../core/domain/errors.js";
import type { Database } from "../store/database.js";

/** Runs the statement in a template, with its values as parameters, and gives its rows. */
type Query = <Row = unknown>(text: TemplateStringsArray, ...values: unknown[]) => Promise<Row[]>;

/** The server's database, or one transaction in it. Every failure is an `InquestError`. */
export interface Connection extends Database {
  query: Query;
  /** Within a transaction, this is the same transaction. */
  transaction<T>(use: (connection: Connection) => Promise<T>): Promise<T>;
}

export function connectionTo(database: Database): Connection {
  // An error may have been explained already.
  const explain = (error: unknown): InquestError => (error instanceof InquestError ? error : database.explain(error));
  const explained = (error: unknown): never => {
    throw explain(error);
  };
  const connection: Connection = {
    ...database,
    explain,
    query: <Row>(text: TemplateStringsArray, ...values: unknown[]) =>
      sql<Row>(text, ...values)
        .execute(database.sql)
        .then(({ rows }) => rows, explained),
    transaction: (use) =>
      database.sql.isTransaction
        ? use(connection)
        : database.sql
            .transaction()
            .execute((within) => use(connectionTo({ ...database, sql: within })))
            .catch(explained),
  };
  return connection;
}
