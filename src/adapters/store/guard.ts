import pLimit from "p-limit";
import { InquestError, toInquestError } from "../../core/errors.js";
import type { Progress } from "../../core/ports.js";
import type { Redactor } from "../../core/redact/redactor.js";
import type { Notice } from "../../core/report/schema.js";
import type { ReviewStore } from "../../core/store/port.js";
import type { AuditStore } from "./index.js";

/** The longest that a step may take, with its wait for earlier ones. The databases' own time-outs are shorter. */
const PATIENCE_MS = 15_000;

export interface GuardedStore extends Required<ReviewStore> {
  /** Marks what has begun and not finished as failed, by `cause` if there is one. It never rejects. */
  close(cause?: unknown): Promise<void>;
}

export interface GuardSettings {
  /** Called when the store is first needed. It gives nothing if the run is to go quietly without one. */
  open: () => Promise<AuditStore | undefined>;
  redactor: Redactor;
  progress?: Progress;
}

async function inTime<T>(work: Promise<T>): Promise<T> {
  let timer: NodeJS.Timeout | undefined;
  const late = new Promise<never>((_resolve, reject) => {
    timer = setTimeout(() => {
      const problem = `the store did not answer within ${PATIENCE_MS / 1000} seconds.`;
      reject(new InquestError("STORE_UNAVAILABLE", problem, "Check its server or its disk."));
    }, PATIENCE_MS);
  });
  try {
    return await Promise.race([work, late]);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A store that cannot cost a review: it never rejects. After its first failure it has a notice to give, and skips every
 * step but the one that ends the task, since a database that was only restarted can still take the report.
 */
export function guardStore({ open, redactor, progress }: GuardSettings): GuardedStore {
  const inOrder = pLimit(1);
  const unfinished = new Set<string>();
  const notices: Notice[] = [];
  let opening: Promise<AuditStore | undefined> | undefined;

  function giveUp(thrown: unknown): undefined {
    if (notices.length > 0) return;
    const { code, problem, fix } = toInquestError(thrown);
    const message = redactor.maskKnown(`The review's audit record is missing or incomplete: ${problem} ${fix}`);
    notices.push({ code: code === "STORE_TOO_NEW" ? code : "STORE_UNAVAILABLE", level: "warning", message });
    progress?.(message);
  }

  async function attempt<T>(step: (store: AuditStore) => Promise<T>, endsTask = false): Promise<T | undefined> {
    const skipped = (): boolean => notices.length > 0 && !endsTask;
    if (skipped()) return undefined;
    const turn = inOrder(async () => {
      try {
        const store = skipped() ? undefined : await (opening ??= open());
        return store && (await step(store));
      } catch (error) {
        giveUp(error);
        return undefined;
      }
    });
    return inTime(turn).catch(giveUp);
  }

  /** The review does not wait for these. Later steps queue behind them, so `finish` does. */
  function later(step: (store: AuditStore) => Promise<void>): Promise<void> {
    void attempt(step);
    return Promise.resolve();
  }

  return {
    notices: () => notices,
    async begin(task) {
      unfinished.add(task.taskId);
      await attempt((store) => store.begin(task));
    },
    // A request is put together from many sources, so it is redacted once more as a whole.
    recordCall: (taskId, call) => later(async (store) => store.recordCall(taskId, await redactor.redactDeep(call))),
    async finish(report, shardIds) {
      await attempt((store) => store.finish({ ...report, notices: [...report.notices, ...notices] }, shardIds), true);
      unfinished.delete(report.taskId);
    },
    readBatch: (key) => attempt((store) => store.readBatch(key)),
    saveBatch: (key, value) => later((store) => store.saveBatch(key, value)),
    async close(cause = "the run ended without a report") {
      if (!opening && inOrder.activeCount + inOrder.pendingCount === 0) return;
      await attempt(async (store) => {
        for (const taskId of unfinished) await store.fail(taskId, await redactor.redact(toInquestError(cause).message));
      }, unfinished.size > 0);
      // All that could be saved has been, so a failure to close loses nothing.
      const closing = Promise.allSettled([opening?.then((store) => store?.close())]);
      if (notices.length === 0) await closing;
    },
  };
}
