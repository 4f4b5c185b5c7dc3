// The server's jobs, in pg-boss.
import { type ConstructorOptions, fromKysely, PgBoss } from "pg-boss";
import { storable } from "../store/rows.js";
import type { Connection } from "./query.js";

export interface Placement {
  /** Jobs with the same key run one at a time, in the order in which they are due. */
  key: string;
  /** No group gets more than half of a process's workers, and a group with a backlog waits for those without. */
  group: string;
  delaySeconds?: number;
}

export interface Attempt {
  /** The same in every attempt at one job. */
  jobId: string;
  isLast: boolean;
  /** Aborts when the job is no longer this worker's: the process is stopping, or was taken for dead. */
  signal: AbortSignal;
}

const QUEUE = "work";
const RETRY_LIMIT = 15;
/** A group with this many jobs waiting is as far back as a group can be. */
const LONG_BACKLOG = 10;
const POLICY = {
  // A worker that has been silent for this long is dead, and its job goes to another.
  heartbeatSeconds: 20,
  // Longer than the longest timeout_minutes, or a slow review would be paid for twice.
  expireInSeconds: 2 * 86_400,
  // Together about an hour and a half, which outlasts a rate limit.
  retryLimit: RETRY_LIMIT,
  retryDelay: 1,
  retryBackoff: true,
  retryDelayMax: 900,
  // A job holds the text of a comment.
  deleteAfterSeconds: 3600,
};

export class Queue<Job extends object> {
  private workerId?: string;
  private readonly running = new Set<Promise<unknown>>();

  private constructor(
    private readonly boss: PgBoss,
    private readonly connection: Connection,
  ) {}

  static async open<Job extends object>(
    options: ConstructorOptions,
    connection: Connection,
    onError: (error: Error) => void,
  ): Promise<Queue<Job>> {
    const intervals = {
      superviseIntervalSeconds: 3,
      monitorIntervalSeconds: 3,
      queueCacheIntervalSeconds: 5,
      maintenanceIntervalSeconds: 3600,
    };
    const boss = new PgBoss({ ...options, ...intervals, schema: "inquest_queue", schedule: false });
    boss.on("error", (error) => {
      // A worker's error comes as a plain object.
      onError(connection.explain(Object.assign(new Error(error.message), error)));
    });
    try {
      await boss.start();
      await boss.createQueue(QUEUE, { ...POLICY, policy: "singleton" });
      // pg-boss now knows the queue. Looking it up in a transaction would wait for the embedded database's one connection.
      await boss.findJobs(QUEUE, { key: "" });
    } catch (error) {
      await boss.stop({ graceful: false });
      throw connection.explain(error);
    }
    return new Queue(boss, connection);
  }

  /** The job exists once the transaction commits. */
  async add(transaction: Connection, job: Job, { key, group, delaySeconds }: Placement): Promise<void> {
    // A job never ranks above an earlier one with its key.
    const [{ priority } = { priority: 0 }] = await transaction.query<{ priority: number }>`
      select least(-least(count(*), ${LONG_BACKLOG}), min(priority) filter (where singleton_key = ${key})) as priority
      from inquest_queue.job where name = ${QUEUE} and state < 'active' and not blocked and group_id = ${group}`;
    const place = { singletonKey: key, group: { id: group }, priority, startAfter: delaySeconds };
    await this.boss.send(QUEUE, storable(job), { ...place, db: fromKysely(transaction.sql) });
  }

  /** Deletes the groups' jobs, whatever their state. */
  async discard(transaction: Connection, groups: readonly string[]): Promise<void> {
    await transaction.query`delete from inquest_queue.job where group_id = any(${groups})`;
  }

  /** Has one of this process's workers look now, and not at its next poll. */
  wake(): void {
    if (this.workerId !== undefined) this.boss.notifyWorker(this.workerId);
  }

  /** A job whose handler rejects is tried again later. */
  async work(workers: number, handle: (job: Job, attempt: Attempt) => Promise<void>): Promise<void> {
    if (workers === 0) return;
    const options = {
      localConcurrency: workers,
      localGroupConcurrency: Math.ceil(workers / 2),
      heartbeatRefreshSeconds: 4,
      pollingIntervalSeconds: 0.5,
      // With a backlog, a worker goes straight on to the next job.
      burstWhenReadyExceeds: 1,
    };
    this.workerId = await this.boss.work<Job>(QUEUE, options, async (jobs) => {
      for (const { id: jobId, data, retryCount, signal } of jobs) {
        const handling = handle(data, { jobId, isLast: retryCount >= RETRY_LIMIT, signal });
        this.running.add(handling);
        await handling.finally(() => this.running.delete(handling));
      }
    });
  }

  /** Over all processes. */
  async depth(): Promise<{ waiting: number; running: number; oldestSeconds: number }> {
    const [depth = { waiting: 0, running: 0, oldestSeconds: 0 }] = await this.connection.query<
      Awaited<ReturnType<Queue<Job>["depth"]>>
    >`select count(*) filter (where state < 'active') as waiting, count(*) filter (where state = 'active') as running,
        greatest(0, extract(epoch from now() - min(start_after) filter (where state < 'active'))) as "oldestSeconds"
      from inquest_queue.job where name = ${QUEUE} and state <= 'active'`;
    return depth;
  }

  /** Takes no more jobs, and waits for those that run. Any that outlast the wait are stopped and go back in the queue. */
  async drain(seconds: number): Promise<void> {
    await this.boss.stop({ graceful: true, timeout: seconds * 1000 });
    await Promise.allSettled(this.running);
  }
}
