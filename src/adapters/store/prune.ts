import { chunksOf } from "../../core/domain/text/group.js";
import type { Pruned } from "../../core/ports/store.js";
import { atomically, type Database } from "./database.js";
import { runningTaskIds } from "./reads.js";

/** Small, so that no review waits long for a lock. */
const TASKS_PER_DELETE = 50;

const findOld = atomically("read only", async (database, before: string) => {
  const { sql } = database;
  const old = await sql.selectFrom("inquest_tasks").select("id").where("started_at", "<", before).execute();
  const running = new Set(await runningTaskIds(database));
  const { cacheEntries } = await sql
    .selectFrom("inquest_batch_cache")
    .select(({ fn }) => fn.countAll<number>().as("cacheEntries"))
    .where("saved_at", "<", before)
    .executeTakeFirstOrThrow();
  return { ids: old.map(({ id }) => id).filter((id) => !running.has(id)), cacheEntries };
});

const deleteTasks = atomically("read write", ({ sql }, ids: string[]) =>
  sql.deleteFrom("inquest_tasks").where("id", "in", ids).execute(),
);

const deleteCacheEntries = atomically("read write", ({ sql }, before: string) =>
  sql.deleteFrom("inquest_batch_cache").where("saved_at", "<", before).execute(),
);

/** Deletes tasks that started before a time, unless they are still running, and cache entries as old. */
export async function prune(database: Database, before: string, dryRun: boolean): Promise<Pruned> {
  const { ids, cacheEntries } = await findOld(database, before);
  if (!dryRun && ids.length + cacheEntries > 0) {
    for (const chunk of chunksOf(ids, TASKS_PER_DELETE)) await deleteTasks(database, chunk);
    await deleteCacheEntries(database, before);
    await database.compact();
  }
  return { tasks: ids.length, cacheEntries };
}
