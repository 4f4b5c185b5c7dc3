// One job: whether it is still wanted, the core's run on the pull request, and what the server records of it.
import {
  abandonHolds,
  type Attempt,
  erase,
  findRepository,
  type HostedRepository,
  noteFindings,
  noteReview,
  type PullKey,
  type PullState,
  readPull,
} from "../../adapters/server-store/index.js";
import { secretScanner } from "../../adapters/index.js";
import {
  cancelled,
  createRedactor,
  type Forge,
  ForgeError,
  hasCode,
  type Outcome,
  type PullRequest,
  type Redactor,
  toInquestError,
} from "../../core/index.js";
import { Check } from "./check.js";
import type { Job, PullJob, Server } from "./context.js";
import { runCore } from "./run.js";
import { serves } from "./settings.js";

/** How soon a review learns of a newer head. */
const WATCH_MS = 1000;

type Result = Outcome["status"] | "superseded" | "dropped" | "erased";

/** What one attempt at a job on a pull request works with. */
export interface Task extends Attempt {
  server: Server;
  job: PullJob;
  repository: HostedRepository;
  key: PullKey;
  forge: Forge;
  redactor: Redactor;
  check: Check;
}

/** Rejects only if another attempt could do better. */
export async function work(server: Server, job: Job, attempt: Attempt): Promise<void> {
  const { log, metrics, connection } = server;
  const about =
    job.kind === "pull"
      ? {
          jobId: attempt.jobId,
          repositoryId: job.repositoryId,
          number: job.trigger.pullNumber,
          trigger: job.trigger.kind,
        }
      : { jobId: attempt.jobId, account: job.removal.account };
  const stopTimer = metrics.jobSeconds.startTimer();
  try {
    const result: Result =
      job.kind === "pull"
        ? await workOnPull(server, job, attempt)
        : await erase(connection, job.removal).then(() => "erased");
    metrics.jobs.inc({ result });
    log.info("A job ended.", { ...about, result, seconds: Number(stopTimer().toFixed(3)) });
  } catch (error) {
    const again = mayPass(error) && !attempt.isLast;
    metrics.jobs.inc({ result: again ? "retried" : "error" });
    log.error(again ? "A job failed, and will be tried again." : "A job failed.", error, {
      ...about,
      seconds: stopTimer(),
    });
    // The queue stores what is thrown, so it gets the code alone.
    if (again) return Promise.reject(new Error(toInquestError(error).code));
  }
}

function mayPass(error: unknown): boolean {
  const isOutage = error instanceof ForgeError && error.kind === "unavailable";
  return isOutage || hasCode(error, "GITHUB_RATE_LIMITED", "STORE_UNAVAILABLE", "CANCELLED");
}

async function workOnPull(server: Server, job: PullJob, attempt: Attempt): Promise<Result> {
  const { connection, settings, host, clones, clock, log } = server;
  const key = { repositoryId: job.repositoryId, number: job.trigger.pullNumber };
  await abandonHolds(connection, attempt.jobId);
  const repository = await findRepository(connection, job.repositoryId);
  let state = await readPull(connection, key);
  if (!repository || !state || !serves(settings, repository.account)) return "dropped";
  if (isSuperseded(job, state)) return "superseded";

  const access = await host.connect(repository, { clock, borrowClone: () => clones.borrow(repository.id) });
  const redactor = createRedactor(secretScanner, [...log.secrets, ...access.secrets]);
  const check = new Check(server, key, { show: access.checksOn?.(key.number), redactor }, state.openCheck);
  check.silent = settings.options.dry_run;
  const task = { ...attempt, server, job, repository, key, forge: access.forge, redactor, check };
  try {
    // A newer head stops any review. A push leaves the rest to that head's job, and a command starts again on it.
    while (state) {
      const result = await runOnHead(task, state);
      if (result !== "superseded" || job.trigger.kind === "push") return result;
      state = await readPull(connection, key);
    }
    return "dropped";
  } finally {
    await check.pause();
    // The run may have stored something after its repository's data was erased.
    if (!(await findRepository(connection, repository.id)))
      await erase(connection, { ...repository, repositories: [repository] });
  }
}

/** Deliveries come in any order, so only the job of the last to arrive runs, and it asks the host for the head. */
function isSuperseded({ trigger, pushes }: PullJob, state: PullState): boolean {
  return trigger.kind === "push" && pushes < state.pushes;
}

const changeOf = ({ headSha, baseRef, state }: PullRequest): string => `${headSha} ${baseRef} ${state}`;

async function runOnHead(task: Task, state: PullState): Promise<Result> {
  const { server, job, key, check } = task;
  const pull = await task.forge.within({ signal: task.signal }).readPullRequest(key.number);
  await check.cancel("A newer commit took its place.", pull.headSha);
  let { trigger } = job;
  if (trigger.kind === "push") {
    if (pull.state === "closed") return check.cancel("The pull request was closed.").then(() => "skipped");
    const isOld = trigger.headSha !== pull.headSha || job.pushes <= state.reviewedPushes;
    if (isOld && state.reviewed === changeOf(pull)) return "superseded";
    trigger = { ...trigger, headSha: pull.headSha };
  }

  const review = { begun: false };
  const newer = watch(task, pull, state.pushes, () => review.begun || trigger.kind === "push");
  const outcome = await runCore(task, trigger, pull, {
    signal: AbortSignal.any([task.signal, newer.signal]),
    onReview() {
      review.begun = true;
      check.begin(pull.headSha);
    },
  }).finally(newer.stop);
  if (task.signal.aborted) throw cancelled();
  if (newer.signal.aborted || outcome.report?.notices.some(({ code }) => code === "NOT_PUBLISHED")) {
    await check.cancel("The pull request changed during the review.");
    return "superseded";
  }

  const { report, error } = outcome;
  if (error && mayPass(error) && !task.isLast) throw error;
  // A press of the button that is refused says nothing about the commit.
  const wasDue =
    review.begun || trigger.kind === "push" || (trigger.kind === "manual" && error?.code !== "GITHUB_FORBIDDEN");
  if (trigger.kind === "merge_group") await check.conclude(trigger.sha, outcome);
  else if (report || outcome.ignored || (error && wasDue)) {
    await check.conclude(pull.headSha, outcome, pageOf(task));
  } else if (wasDue) await check.cancel(await task.redactor.redact(outcome.message));
  if (report) await noteFindings(server.connection, key, report);
  if (error) throw Object.assign(error, { message: await task.redactor.redact(error.message) });
  if (report && review.begun && report.status !== "failed")
    await noteReview(server.connection, key, changeOf(pull), state.pushes);
  return outcome.status;
}

function pageOf({ server, repository, key }: Task): string | undefined {
  const { public_url: url } = server.settings;
  return url && `${url}/repositories/${repository.name}?pull=${key.number}`;
}

/** Aborts when the repository is removed, or when the pull request is no longer the one that is being reviewed. */
function watch(
  { server, forge, key, jobId }: Task,
  pull: PullRequest,
  pushes: number,
  isReviewing: () => boolean,
): { signal: AbortSignal; stop: () => void } {
  const controller = new AbortController();
  let seen = pushes;
  let stopped = false;
  const look = async (): Promise<void> => {
    const state = await readPull(server.connection, key);
    if (state && (state.pushes === seen || !isReviewing())) return;
    if (state && changeOf(await forge.readPullRequest(key.number)) === changeOf(pull)) seen = state.pushes;
    else if (!stopped) controller.abort(cancelled());
  };
  const timer = setTimeout(() => {
    void look()
      .catch((error: unknown) => {
        server.log.error("A job could not look for a newer head.", error, { jobId });
      })
      .then(() => stopped || controller.signal.aborted || timer.refresh());
  }, WATCH_MS);
  return {
    signal: controller.signal,
    stop() {
      stopped = true;
      clearTimeout(timer);
    },
  };
}
