import pLimit from "p-limit";
import { InquestError, toInquestError } from "../../core/domain/errors.js";
import type { Notice } from "../../core/domain/report/schema.js";
import { systemClock } from "../../core/ports/clock.js";
import type { Progress } from "../../core/ports/review.js";
import type { Redactor } from "../../core/ports/secrets.js";
import type { ReviewStore } from "../../core/ports/store.js";
import type { AuditStore } from "./index.js";

/** The longest that a review waits for a cached batch, or for its report to be saved. */
const PATIENCE_MS = 2000;
const TICK_MS = 50;
/** How long a store that is behind may go on saving while the review is published. */
const GRACE_MS = 3000;

export interface GuardedStore extends Required<ReviewStore> {
  /** Marks what has begun and not finished as failed, by `cause` if there is one. It never rejects. */
  close(cause?: unknown): Promise<void>;
}

export interface GuardSettings {
  /** Called when the store is first needed. It gives nothing if the run is to go quietly without one. */
  open: (abandoned: AbortSignal) => Promise<AuditStore | undefined>;
  redactor: Redactor;
  progress?: Progress;
}

/** Counts ticks and not the clock, so that time in which this process was busy is not held against the store. */
async function endsInTime(work: Promise<unknown>): Promise<boolean> {
  let timer: NodeJS.Timeout | undefined;
  let ticks = 0;
  const late = new Promise<boolean>((resolve) => {
    timer = setInterval(() => {
      if (++ticks >= PATIENCE_MS / TICK_MS) resolve(false);
    }, TICK_MS);
  });
  try {
    return await Promise.race([work.then(() => true), late]);
  } finally {
    clearInterval(timer);
  }
}

/**
 * A store that cannot cost a review: it never rejects, and its steps run in order in the background. After its first
 * failure it has a notice to give, and skips every step but the one that ends the task, since a database that was only
 * restarted can still take the report.
 */
export function guardStore({ open, redactor, progress }: GuardSettings): GuardedStore {
  const inOrder = pLimit(1);
  const unfinished = new Set<string>();
  const notices: Notice[] = [];
  const abandon = new AbortController();
  let opening: Promise<AuditStore | undefined> | undefined;
  let used = false;
  let failed = false;
  /** Steps that the review gave up waiting for, and that have still not ended. */
  let overdue = 0;

  function warn(state: string, thrown: unknown): void {
    if (notices.length > 0) return;
    const { code, problem, fix } = toInquestError(thrown);
    const message = redactor.maskKnown(`The review's audit record ${state} missing or incomplete: ${problem} ${fix}`);
    notices.push({ code: code === "STORE_TOO_NEW" ? code : "STORE_UNAVAILABLE", level: "warning", message });
    progress?.(message);
  }

  function enqueue<T>(step: (store: AuditStore) => Promise<T>, endsTask = false): Promise<T | undefined> {
    used = true;
    return inOrder(async () => {
      if (abandon.signal.aborted || (failed && !endsTask)) return undefined;
      try {
        const store = await (opening ??= open(abandon.signal));
        return store && (await step(store));
      } catch (error) {
        failed = true;
        warn("is", error);
        return undefined;
      }
    });
  }

  function later(step: (store: AuditStore) => Promise<void>): Promise<void> {
    void enqueue(step);
    return Promise.resolve();
  }

  /** Whether the step ended in time. A store that has kept the review waiting is not waited for until it catches up. */
  async function waitFor(step: Promise<unknown>): Promise<boolean> {
    if (overdue === 0 && (await endsInTime(step))) return true;
    overdue++;
    void step.then(() => overdue--);
    return false;
  }

  return {
    notices: () => notices,
    begin(task) {
      unfinished.add(task.taskId);
      return later((store) => store.begin(task));
    },
    // A request is put together from many sources, so it is redacted once more as a whole.
    recordCall: (taskId, call) => later(async (store) => store.recordCall(taskId, await redactor.redactDeep(call))),
    async finish(report, shardIds) {
      unfinished.delete(report.taskId);
      const saving = enqueue(
        (store) => store.finish({ ...report, notices: [...report.notices, ...notices] }, shardIds),
        true,
      );
      if (await waitFor(saving)) return;
      const problem = `the store did not answer within ${PATIENCE_MS / 1000} seconds.`;
      warn("may be", new InquestError("STORE_UNAVAILABLE", problem, "Check its server, or what else has it locked."));
    },
    amend: (standing) => later(async (store) => store.amend?.(standing)),
    recordAnswer: (task, calls) => later(async (store) => store.recordAnswer?.(task, await redactor.redactDeep(calls))),
    async readBatch(key) {
      if (overdue > 0) return undefined;
      const reading = enqueue((store) => store.readBatch(key));
      return (await waitFor(reading)) ? reading : undefined;
    },
    saveBatch: (key, value) => later((store) => store.saveBatch(key, value)),
    async close(cause = "the run ended without a report") {
      if (!used) return;
      void enqueue(async (store) => {
        for (const taskId of unfinished) await store.fail(taskId, await redactor.redact(toInquestError(cause).message));
      }, unfinished.size > 0);
      // All that could be saved has been, so a failure to close loses nothing.
      const closing = inOrder(() => Promise.allSettled([opening?.then((store) => store?.close())]));
      if (await waitFor(closing)) return;
      // Abandoning also ends the wait, so a store that closes in time does not keep the process alive.
      void Promise.race([closing, systemClock.sleep(GRACE_MS, abandon.signal)]).then(() => {
        abandon.abort();
      });
    },
  };
}
