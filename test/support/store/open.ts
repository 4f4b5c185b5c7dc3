import { join } from "node:path";
import { sql } from "kysely";
import { onTestFinished } from "vitest";
import { openDatabase, openStore } from "../../../src/adapters/store/index.js";
import type { StoreLocation } from "../../../src/adapters/store/location.js";
import { scratch } from "../git.js";

export const sqliteAt = (path = join(scratch(), "store.sqlite")) => ({
  kind: "sqlite" as const,
  path,
  isDefault: false,
});

/** Closed when the test ends. */
export async function storeAt(location: StoreLocation) {
  const store = await openStore(location);
  onTestFinished(() => store.close());
  return store;
}

/** Runs one statement past the store, and migrates nothing. */
export async function query(location: StoreLocation, statement: string) {
  const database = await openDatabase(location);
  try {
    return (await sql.raw<Record<string, unknown>>(statement).execute(database.sql)).rows;
  } finally {
    await database.close();
  }
}
