import { checkFreshness, checkOrigin, type Run, type Work } from "../../core/pull-request/result-file.js";
import { InquestError } from "../../core/domain/errors.js";
import { inShardOrder, merge, taskIdOf } from "../../core/steps/merge/merge.js";
import { chargeOf } from "../../core/model/usage.js";
import { shardOf } from "../../core/domain/options/shard.js";
import { noReview, type Outcome, reviewed } from "./outcome.js";
import { readResults, writeResult } from "./result-folder.js";
import { isOpen, type Visit } from "./visit.js";

/** `mode: analyze`: leaves the work for the publishing job. */
export async function handOver(visit: Visit, work: Work): Promise<Outcome> {
  const { options, pull } = visit;
  const shard = shardOf(options);
  const { headSha, baseRef } = pull;
  await writeResult(options.result_path, shard, { resultVersion: 1, run: runOf(visit), headSha, baseRef, work });
  const message = `The result is in ${options.result_path}, for mode: publish.`;
  if (work.kind !== "review") return { ...noReview(message), usage: work.kind === "answer" ? work.usage : undefined };
  const outcome = reviewed(merge([work.analysis]), message);
  // One shard is always partial.
  return { ...outcome, advisory: shard.count > 1 && outcome.gate === "pending" };
}

/** `mode: publish`: the analysing jobs' work, once it is shown to be this run's and about the pull request as it is. */
export async function receiveWork(visit: Visit): Promise<Work[]> {
  const { job, options, pull, workspace } = visit;
  const results = await readResults(options.result_path);
  for (const result of results) checkOrigin(result, runOf(visit));
  // A result that is out of date was paid for all the same.
  for (const { work } of results) {
    if (work.kind !== "nothing")
      visit.charge.usd += chargeOf(work.kind === "review" ? work.analysis.usage : work.usage);
  }
  const analyses = results.flatMap(({ work }) => (work.kind === "review" ? [work.analysis] : []));
  if (analyses.length > 0) visit.charge.taskId = taskIdOf(inShardOrder(analyses));
  for (const result of results.filter(({ work }) => work.kind !== "nothing")) {
    const { headSha, baseRef } = pull;
    checkFreshness(result, { open: isOpen(pull), headSha, baseRef, mergeBase: workspace.pr.change.baseSha });
  }
  return job.redactor.redactDeep(results.map(({ work }) => underOurTerms(work, visit)));
}

/** Links lead where GitHub says, and a threshold given to this job beats the one in the file. */
function underOurTerms(work: Work, { options, pull }: Visit): Work {
  if (work.kind !== "review") return work;
  const { analysis } = work;
  const subject = { ...analysis.subject, repositoryUrl: pull.repositoryUrl };
  const setup = { ...analysis.setup, failOn: options.fail_on === "none" ? analysis.setup.failOn : options.fail_on };
  return { ...work, analysis: { ...analysis, subject, setup } };
}

function runOf({ job, pull, options }: Visit): Run {
  if (!job.run) {
    throw new InquestError("OPTION_INVALID", `mode is ${options.mode} outside a workflow.`, "Leave mode unset.");
  }
  return { repository: `${pull.owner}/${pull.repo}`, pullNumber: pull.number, reviewId: options.review_id, ...job.run };
}
