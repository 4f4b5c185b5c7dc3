// A review can be split into two CI jobs, so that the job which reads the change and calls the model holds no token that
// can write. That job (`mode: analyze`) leaves a result file, and the other (`mode: publish`) checks it and posts it.
import { InquestError } from "../domain/errors.js";
import type { Options } from "../domain/options/schema.js";
import { shardOf } from "../domain/options/shard.js";
import type { Analysis } from "../domain/report/analysis.js";
import { gateSetupOf } from "../domain/gate.js";
import type { Report } from "../domain/report/schema.js";
import { chargeOf } from "../model/usage.js";
import type { Workspace } from "../ports/repository.js";
import type { ShellPorts } from "../ports/shell.js";
import { finishTask } from "../steps/audit.js";
import { inShardOrder, merge, taskIdOf } from "../steps/merge/merge.js";
import { noReview, type Outcome, reviewed } from "./outcome.js";
import { isOpen, type PullRun } from "./pull-run.js";
import { checkOrigin, type ModelResult, type Origin, type ResultExchange, type ResultFile } from "./result-file.js";

/** Ends an analysing job: writes what the model made to a file for the publishing job. */
export async function handOver(run: PullRun, work: ModelResult): Promise<Outcome> {
  const { options, pull } = run;
  const { results, origin } = exchangeOf(run);
  const shard = shardOf(options);
  const { headSha, baseRef } = pull;
  await results.write(options.result_path, shard, { resultVersion: 1, run: origin, headSha, baseRef, work });
  const message = `The result is in ${options.result_path}, for mode: publish.`;
  if (work.kind !== "review") return { ...noReview(message), usage: "usage" in work ? work.usage : undefined };
  const outcome = reviewed(merge([work.analysis]), message);
  // A shard sees only its part of the change, so its gate is pending at best. That must not fail its job.
  return { ...outcome, advisory: shard.count > 1 && outcome.gate === "pending" };
}

/** Starts a publishing job: reads the results, and refuses any from another CI run or about an older commit. */
export async function receiveResults(run: PullRun): Promise<ModelResult[]> {
  const { ports, options, charge } = run;
  const { results, origin } = exchangeOf(run);
  const files = await results.read(options.result_path);
  for (const file of files) checkOrigin(file, origin);
  // The cost is counted before the check for an older commit, since a result that fails it was still paid for.
  for (const { work } of files) {
    if (work.kind !== "nothing") charge.usd += chargeOf(work.kind === "review" ? work.analysis.usage : work.usage);
  }
  const analyses = files.flatMap(({ work }) => (work.kind === "review" ? [work.analysis] : []));
  if (analyses.length > 0) charge.taskId = taskIdOf(inShardOrder(analyses));
  for (const file of files) if (file.work.kind !== "nothing") checkFreshness(file, run);
  return ports.redactor.redactDeep(files.map(({ work }) => withOwnSettings(work, run)));
}

function checkFreshness(result: ResultFile, { pull, workspace }: PullRun): void {
  const subject = result.work.kind === "review" ? result.work.analysis.subject : undefined;
  const stale = (why: string): InquestError =>
    new InquestError("RESULT_STALE", `the result is out of date: ${why}.`, "Analyse the pull request as it is now.");
  if (!isOpen(pull)) throw stale("the pull request is closed or locked");
  if (result.headSha !== pull.headSha || (subject && subject.headSha !== pull.headSha)) {
    throw stale(`the head is now ${pull.headSha.slice(0, 7)}`);
  }
  if (result.baseRef !== pull.baseRef || (subject && subject.baseSha !== workspace.pr.change.baseSha)) {
    throw stale("the base has changed");
  }
}

/** Joins other jobs' analyses into one report, and stores it. It comes back with a warning if that failed. */
export async function mergeAndStore(
  analyses: readonly Analysis[],
  options: Options,
  { withStore }: ShellPorts,
  workspace?: Workspace,
): Promise<Report> {
  const report = merge(analyses);
  // The earlier run of a shard that ran twice is no part of the report, and its cost still counts by itself.
  const shardIds = inShardOrder(analyses).shards.map(({ taskId }) => taskId);
  const notices = (await withStore?.(options, workspace, (store) => finishTask(store, report, shardIds))) ?? [];
  const fresh = notices.filter(({ message }) => !report.notices.some((notice) => notice.message === message));
  return { ...report, notices: [...report.notices, ...fresh] };
}

/** A result file may not choose where links lead, and a `fail_on` given to the publishing job replaces the file's. */
function withOwnSettings(work: ModelResult, { options, forge, pull }: PullRun): ModelResult {
  if (work.kind !== "review") return work;
  const { analysis } = work;
  const subject = { ...analysis.subject, repositoryUrl: pull.repositoryUrl, links: forge.links };
  const setup = {
    ...analysis.setup,
    failOn: options.fail_on === "none" ? analysis.setup.failOn : options.fail_on,
    pathGates: gateSetupOf(options).pathGates ?? analysis.setup.pathGates,
  };
  return { ...work, analysis: { ...analysis, subject, setup } };
}

function exchangeOf({ ports: { results }, forge, pull, options }: PullRun): {
  results: ResultExchange;
  origin: Origin;
} {
  if (!results) {
    throw new InquestError("OPTION_INVALID", `mode is ${options.mode} outside a workflow.`, "Leave mode unset.");
  }
  const origin = { repository: forge.repository, pullNumber: pull.number, reviewId: options.review_id, ...results.run };
  return { results, origin };
}
