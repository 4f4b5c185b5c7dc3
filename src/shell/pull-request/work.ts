import { GitHubError } from "../../adapters/forge/github/client.js";
import { readMergedConversations } from "../../adapters/forge/github/conversation/read.js";
import { answerQuestion } from "../../core/steps/answer.js";
import { type Intent, questionOf } from "../../core/pull-request/intent.js";
import type { Work } from "../../core/pull-request/result-file.js";
import { chosenRole } from "../../core/pull-request/standing-commands.js";
import { InquestError } from "../../core/domain/errors.js";
import { shardOf } from "../../core/domain/options/shard.js";
import { patchDigestOf } from "../../core/steps/prepare/select.js";
import { lessonsFrom } from "../../core/pull-request/reconcile/dismissals.js";
import { findExisting } from "../../core/pull-request/reconcile/existing.js";
import { priorReview } from "../../core/pull-request/reconcile/prior.js";
import type { Dismissal, ReviewPorts, ReviewRequest } from "../../core/ports/review.js";
import { analyze } from "../../core/review.js";
import { modelFor, withPorts } from "../ports.js";
import { dismissalsOn, type Visit } from "./visit.js";

export const NOTHING: Work = { kind: "nothing" };

/** The part of a run that needs the model. */
export async function doWork(visit: Visit, intent: Intent): Promise<Work> {
  const { job, options, pull, existing } = visit;
  if (intent.kind === "review") {
    return { kind: "review", analysis: await withPipeline(visit, intent, analyze) };
  }
  if (intent.kind !== "answer" || existing.answered.has(intent.to.commentId) || shardOf(options).index > 1)
    return NOTHING;
  if (options.api_key === undefined && pull.fork) {
    job.progress("This run has no key, as is usual on a fork. Ask in the main conversation instead.");
    return NOTHING;
  }
  const question = await job.redactor.redactDeep(questionOf(intent, existing));
  return withPipeline(visit, { full: false, command: intent.command }, async (request, ports) => ({
    kind: "answer",
    ...(await answerQuestion(request, ports, question)),
  }));
}

/** Gives `use` the request for this pull request, with all that earlier runs and commands established, and its ports. */
export async function withPipeline<T>(
  visit: Visit,
  { full, command }: { full: boolean; command?: string },
  use: (request: ReviewRequest, ports: ReviewPorts) => Promise<T>,
): Promise<T> {
  const { job, pull, workspace, existing, authority, charge } = visit;
  const { redactor, progress, clock, signal, startedAt, modelDeclined } = job;
  const options = {
    ...visit.options,
    role: (await chosenRole(existing.commands, authority)) ?? visit.options.role,
    // Someone who asks for a full review wants a second opinion, not the stored one.
    cache: visit.options.cache && !full,
  };
  const llm = modelDeclined ? undefined : modelFor(options, clock);
  if (!llm && !job.keyOptional && !pull.fork) {
    throw new InquestError(
      "API_KEY_MISSING",
      "the api_key input is empty.",
      "Set it from a secret that this job can read.",
    );
  }
  const { owner, repo, repositoryUrl, number: pullNumber, fork, author } = pull;
  const request: ReviewRequest = {
    taskId: charge.taskId,
    subject: { source: "pull_request", repository: `${owner}/${repo}`, repositoryUrl, pullNumber },
    options,
    startedAt,
    modelDeclined,
    fork,
    command,
    authorTrusted: await authority.canWrite(author),
    prior: priorReview(existing, await dismissalsOn(visit, existing), full, () =>
      workspace.pr.change.files.map(patchDigestOf),
    ),
    dismissals: llm && (await recentDismissals(visit)),
  };
  const onCharge = (usd: number): void => void (charge.usd += usd);
  return withPorts(workspace, { options, redactor, llm, progress, clock, signal }, (ports) =>
    use(request, { ...ports, onCharge }),
  );
}

/** They only inform the reviewer, so it goes ahead without them. */
async function recentDismissals({ job, github, pull, options, workspace }: Visit): Promise<Dismissal[]> {
  if (options.github_token === undefined) return [];
  try {
    const merged = (await readMergedConversations(github, pull)).map((each) => findExisting(each, options.review_id));
    return lessonsFrom(merged, new Set(workspace.pr.change.files.map(({ path }) => path)));
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    job.progress(`Dismissals on merged pull requests were not read: ${error.problem}`);
    return [];
  }
}
