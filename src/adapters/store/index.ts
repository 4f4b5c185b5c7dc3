import { InquestError } from "../../core/errors.js";
import type { ReviewStore } from "../../core/store/port.js";
import type { Database } from "./database.js";
import { HEARTBEAT_MS } from "./liveness.js";
import type { StoreLocation } from "./location.js";
import { migrate } from "./migrations.js";
import { prune } from "./prune.js";
import { history, readBatch, show, stats } from "./reads.js";
import type { AuditRecord, Pruned, TaskEntry, TaskFilter, WeekStats } from "./records.js";
import { begin, fail, finish, recordCall, renew, saveBatch } from "./writes.js";

/** The store itself. Its methods reject with an `InquestError`, so the core gets it only through `guardStore`. */
export interface AuditStore extends ReviewStore {
  /** Ends a running task that will have no report. */
  fail(taskId: string, error: string): Promise<void>;
  history(filter: TaskFilter, limit: number): Promise<TaskEntry[]>;
  show(idPrefix: string): Promise<AuditRecord>;
  stats(filter: TaskFilter, since: string): Promise<WeekStats[]>;
  prune(before: string, dryRun: boolean): Promise<Pruned>;
  close(): Promise<void>;
}

export async function openDatabase(location: StoreLocation): Promise<Database> {
  if (location.kind === "postgres") return (await import("./postgres.js")).openPostgres(location.url);
  return (await import("./sqlite.js")).openSqlite(location.path);
}

export async function openStore(location: StoreLocation): Promise<AuditStore> {
  const database = await openDatabase(location);
  const bound =
    <Args extends unknown[], Result>(operation: (database: Database, ...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      operation(database, ...args).catch((error: unknown) => {
        throw error instanceof InquestError ? error : database.explain(error);
      });
  try {
    await bound(migrate)();
  } catch (error) {
    await Promise.allSettled([database.close()]);
    throw error;
  }

  const running = new Set<string>();
  // A missed beat is made up by the next, and a store that stays down fails the next real write.
  const heartbeat = setInterval(() => void Promise.allSettled([...running].map(bound(renew))), HEARTBEAT_MS).unref();
  return {
    async begin(task) {
      await bound(begin)(task);
      running.add(task.taskId);
    },
    async finish(report, shardIds) {
      await bound(finish)(report, shardIds);
      running.delete(report.taskId);
    },
    async fail(taskId, error) {
      await bound(fail)(taskId, error);
      running.delete(taskId);
    },
    recordCall: bound(recordCall),
    readBatch: bound(readBatch),
    saveBatch: bound(saveBatch),
    history: bound(history),
    show: bound(show),
    stats: bound(stats),
    prune: bound(prune),
    close: bound(() => {
      clearInterval(heartbeat);
      return database.close();
    }),
  };
}
