import { existsSync } from "node:fs";
import { InquestError } from "../../core/domain/errors.js";
import { type GivenOptions, resolveOptions } from "../../core/domain/options/resolve.js";
import type {
  AuditRecord,
  FindingStats,
  Pruned,
  PullStats,
  ReviewStore,
  TaskEntry,
  TaskFilter,
  WeekStats,
} from "../../core/ports/store.js";
import { atomically, type Database } from "./database.js";
import { HEARTBEAT_MS } from "./liveness.js";
import { locateStore, type StoreLocation } from "./location.js";
import { migrate } from "./migrations.js";
import { prune } from "./prune.js";
import { findingStats, history, pullStats, readBatch, show, stats } from "./reads.js";
import { amend, begin, fail, finish, recordAnswer, recordCall, renew, saveBatch } from "./writes.js";

/** The store itself. Its methods reject with an `InquestError`, so the core gets it only through `guardStore`. */
export interface AuditStore extends ReviewStore {
  /** Ends a running task that will have no report. */
  fail(taskId: string, error: string): Promise<void>;
  history(filter: TaskFilter, limit: number): Promise<TaskEntry[]>;
  show(idPrefix: string): Promise<AuditRecord>;
  stats(filter: TaskFilter, since: string): Promise<WeekStats[]>;
  pullStats(filter: TaskFilter, since: string): Promise<PullStats[]>;
  findingStats(filter: TaskFilter, since: string): Promise<FindingStats[]>;
  prune(before: string, dryRun: boolean): Promise<Pruned>;
  close(): Promise<void>;
}

export async function openDatabase(location: StoreLocation): Promise<Database> {
  if (location.kind === "postgres") return (await import("./postgres.js")).openPostgres(location.url);
  return (await import("./sqlite.js")).openSqlite(location.path);
}

/** `signal` closes the store, even while it is opening or waiting for a lock. */
export async function openStore(place: StoreLocation | Database, signal?: AbortSignal): Promise<AuditStore> {
  const database = "sql" in place ? place : await openDatabase(place);
  const bound =
    <Args extends unknown[], Result>(operation: (database: Database, ...args: Args) => Promise<Result>) =>
    (...args: Args): Promise<Result> =>
      operation(database, ...args).catch((error: unknown) => {
        throw error instanceof InquestError ? error : database.explain(error);
      });
  const reading: typeof bound = (operation) => bound(atomically("read only", operation));
  const writing: typeof bound = (operation) => bound(atomically("read write", operation));

  const running = new Set<string>();
  // A missed beat is made up by the next, and a store that stays down fails the next real write.
  const heartbeat = setInterval(() => void Promise.allSettled([...running].map(writing(renew))), HEARTBEAT_MS).unref();
  let closing: Promise<void> | undefined;
  const close = bound(() => {
    clearInterval(heartbeat);
    return (closing ??= database.close());
  });
  signal?.addEventListener("abort", () => void Promise.allSettled([close()]), { once: true });
  try {
    signal?.throwIfAborted();
    await migrate(database);
  } catch (error) {
    await Promise.allSettled([close()]);
    throw error instanceof InquestError ? error : database.explain(error);
  }

  return {
    async begin(task) {
      await writing(begin)(task);
      running.add(task.taskId);
    },
    async finish(report, shardIds) {
      await writing(finish)(report, shardIds);
      running.delete(report.taskId);
    },
    async fail(taskId, error) {
      await writing(fail)(taskId, error);
      running.delete(taskId);
    },
    amend: writing(amend),
    recordAnswer: writing(recordAnswer),
    recordCall: writing(recordCall),
    readBatch: reading(readBatch),
    saveBatch: writing(saveBatch),
    history: reading(history),
    show: reading(show),
    stats: reading(stats),
    pullStats: reading(pullStats),
    findingStats: reading(findingStats),
    prune: bound(prune),
    close,
  };
}

/** Opens the store that the options name for one question. A store that was named must already exist. */
export async function askStore<T>(
  { store, database_url }: GivenOptions,
  question: (store: AuditStore) => Promise<T>,
): Promise<T> {
  const location = locateStore(resolveOptions({ store, database_url }));
  if (!location) throw new InquestError("OPTION_INVALID", "store is none.", "Name a store with --store.");
  if (location.kind === "sqlite" && !location.isDefault && !existsSync(location.path)) {
    throw new InquestError("INPUT_UNREADABLE", `there is no store at ${location.path}.`, "Check --store.");
  }
  const opened = await openStore(location);
  try {
    return await question(opened);
  } finally {
    await opened.close();
  }
}
