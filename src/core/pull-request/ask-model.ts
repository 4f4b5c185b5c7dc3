import { InquestError } from "../domain/errors.js";
import { shardOf } from "../domain/options/shard.js";
import { ForgeError } from "../ports/forge.js";
import type { Dismissal, ReviewPorts, ReviewRequest } from "../ports/review.js";
import { withReviewPorts } from "../ports/shell.js";
import { analyze } from "../review.js";
import { answerQuestion } from "../steps/answer.js";
import { patchDigestOf } from "../steps/prepare/select.js";
import { chosenRole } from "./commands/authority.js";
import { type Intent, questionOf } from "./intent.js";
import { dismissalsOn, type PullRun } from "./pull-run.js";
import { lessonsFrom } from "./reconcile/dismissals.js";
import { findExisting } from "./reconcile/existing.js";
import { priorReview } from "./reconcile/prior.js";
import type { ModelResult } from "./result-file.js";

export const NOTHING: ModelResult = { kind: "nothing" };

/** The part of a run that needs the model. */
export async function askModel(run: PullRun, intent: Intent): Promise<ModelResult> {
  const { ports, options, pull, existing } = run;
  if (intent.kind === "review") {
    return { kind: "review", analysis: await withReview(run, intent, analyze) };
  }
  if (intent.kind !== "answer" || existing.answered.has(intent.to.commentId) || shardOf(options).index > 1)
    return NOTHING;
  if (pull.fork && !ports.modelFor(options)) {
    ports.progress?.("This run has no key, as is usual on a fork. Ask in the main conversation instead.");
    return NOTHING;
  }
  const question = await ports.redactor.redactDeep(questionOf(intent, existing));
  return withReview(run, { full: false, command: intent.command }, async (request, reviewPorts) => ({
    kind: "answer",
    ...(await answerQuestion(request, reviewPorts, question)),
  }));
}

/** Gives `use` the request for this pull request, with all that earlier runs and commands established, and its ports. */
export async function withReview<T>(
  run: PullRun,
  { full, command }: { full: boolean; command?: string },
  use: (request: ReviewRequest, ports: ReviewPorts) => Promise<T>,
): Promise<T> {
  const { ports, forge, pull, workspace, existing, authority, charge } = run;
  const { startedAt, keyOptional, modelDeclined } = run.request;
  const options = {
    ...run.options,
    role: (await chosenRole(existing.commands, authority)) ?? run.options.role,
    // Someone who asks for a full review wants a second opinion, not the stored one.
    cache: run.options.cache && !full,
  };
  const llm = modelDeclined ? undefined : ports.modelFor(options);
  if (!llm && !keyOptional && !pull.fork) {
    throw new InquestError(
      "API_KEY_MISSING",
      "the api_key input is empty.",
      "Set it from a secret that this job can read.",
    );
  }
  const { repositoryUrl, number: pullNumber, fork, author } = pull;
  const request: ReviewRequest = {
    taskId: charge.taskId,
    subject: {
      source: "pull_request",
      repository: forge.repository,
      repositoryUrl,
      ...(forge.links && { links: forge.links }),
      pullNumber,
    },
    options,
    startedAt,
    modelDeclined,
    fork,
    command,
    authorTrusted: await authority.canWrite(author),
    prior: priorReview(existing, await dismissalsOn(run, existing), full, () =>
      workspace.pr.change.files.map(patchDigestOf),
    ),
    dismissals: llm && (await recentDismissals(run)),
  };
  const onCharge = (usd: number): void => void (charge.usd += usd);
  return withReviewPorts({ ...ports, modelFor: () => llm }, workspace, options, (reviewPorts) =>
    use(request, { ...reviewPorts, onCharge }),
  );
}

/** They only inform the reviewer, so it goes ahead without them. */
async function recentDismissals({ ports, forge, options, workspace }: PullRun): Promise<Dismissal[]> {
  try {
    const merged = (await forge.readMergedConversations()).map((each) => findExisting(each, options.review_id));
    return lessonsFrom(merged, new Set(workspace.pr.change.files.map(({ path }) => path)));
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    ports.progress?.(`Dismissals on merged pull requests were not read: ${error.problem}`);
    return [];
  }
}
