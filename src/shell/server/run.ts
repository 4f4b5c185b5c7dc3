// The core's run on a pull request, with the ports that keep one tenant to its own budget and its own cache.
import { guardStore } from "../../adapters/store/guard.js";
import {
  type BatchKey,
  cancelled,
  hasCredentials,
  type Outcome,
  type PullRequest,
  runOnPullRequest,
  type ShellPorts,
  toInquestError,
  type Trigger,
  withinSharedBudget,
} from "../../core/index.js";
import { wire } from "../wiring.js";
import { reasonToWithholdModel, reserveFor } from "./budget.js";
import { budgetsOf } from "./settings.js";
import type { Task } from "./worker.js";

/** It never rejects: a failure is in the outcome. `onReview` is called if the trigger leads to a review. */
export async function runCore(
  task: Task,
  trigger: Trigger,
  pull: PullRequest,
  { signal, onReview }: { signal: AbortSignal; onReview: () => void },
): Promise<Outcome> {
  const { server, repository, forge, redactor, check, jobId } = task;
  const { settings, clock } = server;
  const startedAt = clock.now();
  try {
    // The core obeys no actor without write permission, so a run with one is a maintainer's.
    const asked = trigger.actors.length > 0;
    const spender = {
      account: repository.account,
      repositoryId: repository.id,
      stranger: !asked && pull.fork && !(await forge.canWrite(pull.author)),
      limits: budgetsOf(settings, repository),
    };
    const hasModel = hasCredentials(settings.options);
    const withheld = hasModel && !asked ? await reasonToWithholdModel(server, spender) : undefined;
    const progress = (line: string): void => {
      check.progress(line);
    };
    const usual = wire({ redactor, clock, signal, progress, withStore: tenantStore(task, onReview) });
    const modelFor: ShellPorts["modelFor"] = (options) => {
      const llm = withheld ? undefined : usual.modelFor(options);
      return llm && withinSharedBudget(llm, options, reserveFor(server, spender, jobId, options));
    };
    const request = { given: settings.given, startedAt, keyOptional: true, notices: withheld && [withheld] };
    return await runOnPullRequest(trigger, request, { ...usual, modelFor, forge });
  } catch (error) {
    return { status: "failed", gate: "fail", message: "The run failed.", error: toInquestError(error) };
  }
}

/** The server's one store, with a cache that only this repository reads. */
function tenantStore(
  { server, repository, redactor, check, jobId }: Task,
  onReview: () => void,
): ShellPorts["withStore"] {
  const { audit, log } = server;
  const own = (key: BatchKey): BatchKey => ({ ...key, profile: `${repository.id} ${key.profile}` });
  const shared: typeof audit = {
    ...audit,
    readBatch: (key) => audit.readBatch(own(key)),
    saveBatch: (key, value) => audit.saveBatch(own(key), value),
    close: () => Promise.resolve(),
  };
  return async (options, _reviewed, use) => {
    check.silent = options.dry_run;
    const progress = (message: string): void => {
      log.warn(message, { jobId });
    };
    const store = guardStore({ open: () => Promise.resolve(shared), redactor, progress });
    let cause: unknown;
    try {
      return await use({
        ...store,
        begin(start) {
          onReview();
          return store.begin(start);
        },
        // A review that a newer head stopped is recorded as cancelled, and not as one that failed by itself.
        async finish(report) {
          if (report.notices.some(({ code }) => code === "CANCELLED")) cause = cancelled();
          else await store.finish(report);
        },
      });
    } catch (error) {
      cause = error;
      throw error;
    } finally {
      await store.close(cause);
    }
  };
}
