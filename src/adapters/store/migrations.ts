import { InquestError } from "../../core/domain/errors.js";
import type { Database, Sql } from "./database.js";
import { createFirstTables } from "./migrations/1-first-tables.js";

/** Version n is entry n - 1. A released migration never changes. */
const MIGRATIONS: readonly ((transaction: Sql, types: Database["types"]) => Promise<void>)[] = [createFirstTables];

async function versionOf(database: Database, within: Sql): Promise<number> {
  if (!(await database.hasTable(within, "inquest_migrations"))) return 0;
  const applied = await within.selectFrom("inquest_migrations").select("version").execute();
  const version = Math.max(0, ...applied.map((row) => row.version));
  if (version <= MIGRATIONS.length) return version;
  throw new InquestError(
    "STORE_TOO_NEW",
    `the store has schema version ${version}, and this Inquest knows ${MIGRATIONS.length}. It was left untouched.`,
    "Upgrade Inquest, or use another store.",
  );
}

/** Brings the schema up to date in one transaction. A schema that is current needs no lock and no right to create. */
export async function migrate(database: Database): Promise<void> {
  const found = await database.sql
    .transaction()
    .setAccessMode("read only")
    .execute((within) => versionOf(database, within));
  await database.configure();
  if (found === MIGRATIONS.length) return;

  await database.sql.transaction().execute(async (transaction) => {
    await database.lockSchema(transaction);
    await transaction.schema
      .createTable("inquest_migrations")
      .ifNotExists()
      .addColumn("version", "integer", (column) => column.primaryKey())
      .addColumn("applied_at", database.types.time, (column) => column.notNull())
      .execute();
    // Another process may have migrated while this one waited for the lock.
    let version = await versionOf(database, transaction);
    for (const migration of MIGRATIONS.slice(version)) {
      await migration(transaction, database.types);
      version++;
      await transaction.insertInto("inquest_migrations").values({ version, applied_at: database.now }).execute();
    }
  });
}
