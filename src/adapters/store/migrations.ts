import { InquestError } from "../../core/domain/errors.js";
import type { Database, Sql } from "./database.js";
import { createFirstTables } from "./migrations/1-first-tables.js";

export interface Series {
  /** It lists the versions that have been applied. */
  table: "inquest_migrations" | "inquest_server_migrations";
  /** Version n is entry n - 1. A released migration never changes. */
  migrations: readonly ((transaction: Sql, types: Database["types"]) => Promise<void>)[];
}

const STORE_SCHEMA: Series = { table: "inquest_migrations", migrations: [createFirstTables] };

async function versionOf(database: Database, within: Sql, { table, migrations }: Series): Promise<number> {
  if (!(await database.hasTable(within, table))) return 0;
  const applied = await within.selectFrom(table).select("version").execute();
  const version = Math.max(0, ...applied.map((row) => row.version));
  if (version <= migrations.length) return version;
  throw new InquestError(
    "STORE_TOO_NEW",
    `the store has schema version ${version}, and this Inquest knows ${migrations.length}. It was left untouched.`,
    "Upgrade Inquest, or use another store.",
  );
}

/** Brings the schema up to date in one transaction. A schema that is current needs no lock and no right to create. */
export async function migrate(database: Database, series = STORE_SCHEMA): Promise<void> {
  const { table, migrations } = series;
  const found = await database.sql
    .transaction()
    .setAccessMode("read only")
    .execute((within) => versionOf(database, within, series));
  await database.configure();
  if (found === migrations.length) return;

  await database.sql.transaction().execute(async (transaction) => {
    await database.lockSchema(transaction);
    await transaction.schema
      .createTable(table)
      .ifNotExists()
      .addColumn("version", "integer", (column) => column.primaryKey())
      .addColumn("applied_at", database.types.time, (column) => column.notNull())
      .execute();
    // Another process may have migrated while this one waited for the lock.
    let version = await versionOf(database, transaction, series);
    for (const migration of migrations.slice(version)) {
      await migration(transaction, database.types);
      version++;
      await transaction.insertInto(table).values({ version, applied_at: database.now }).execute();
    }
  });
}
