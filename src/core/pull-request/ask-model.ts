import { InquestError } from "../domain/errors.js";
import { shardOf } from "../domain/options/shard.js";
import { holdsGate } from "../domain/gate.js";
import type { Response } from "../domain/response.js";
import { sumUsage } from "../model/usage.js";
import type { ReviewPorts, ReviewRequest } from "../ports/review.js";
import { withReviewPorts } from "../ports/shell.js";
import type { ModelCall } from "../ports/store.js";
import { shortIdOf } from "../render/finding-wording.js";
import { analyze } from "../review.js";
import { taskStartOf } from "../steps/audit.js";
import { patchDigestOf } from "../steps/prepare/select.js";
import { answerQuestion } from "../steps/respond/answer.js";
import { suggestFix } from "../steps/respond/fix.js";
import { hearObjection, readReply } from "../steps/respond/objection.js";
import { prepareResponse, type Responding } from "../steps/respond/remark.js";
import { describeChange } from "../steps/respond/walkthrough.js";
import { chosenRole } from "./commands/authority.js";
import { helpText } from "./commands/command.js";
import { validateChange } from "./configuration.js";
import { recall, withoutForgotten } from "./decisions.js";
import { linkedIssues, peoplesComments, remarkOf } from "./discussion.js";
import type { Intent } from "./intent.js";
import { dismissalsOn, type PullRun } from "./pull-run.js";
import { describeGate } from "./reconcile/commit-status.js";
import { findingIn, priorReview } from "./reconcile/prior.js";
import type { ModelResult } from "./result-file.js";

export const NOTHING: ModelResult = { kind: "nothing" };
const NOT_RECALLED = { isWhole: false, decisions: [], dismissals: [] };

type Unpaid<T> = T extends unknown ? Omit<T, "usage"> : never;

/** The part of a run that needs the model. `onWork` is told once a reply has turned out to need an answer. */
export async function askModel(run: PullRun, intent: Intent, onWork?: () => Promise<void>): Promise<ModelResult> {
  const { ports, options, pull, existing } = run;
  if (intent.kind === "review") {
    const { request, forge, workspace, configuration } = run;
    const place = { given: request.given, forge, pull, workspace, bundled: ports.bundled };
    const problems = await ports.redactor.redactDeep(await validateChange(place, configuration));
    const inherited = { ...configuration.inherited, notices: [...configuration.inherited.notices, ...problems] };
    const analysis = await withReview({ ...run, configuration: { ...configuration, inherited } }, intent, analyze);
    return { kind: "review", analysis: { ...analysis, notices: [...analysis.notices, ...(request.notices ?? [])] } };
  }
  if (intent.kind !== "respond" || existing.answered.has(intent.to.commentId) || shardOf(options).index > 1)
    return NOTHING;
  if ((pull.fork || intent.task === "reply") && !ports.modelFor(options)) {
    const advice = pull.fork ? ", as is usual on a fork. Ask in the main conversation instead" : "";
    ports.progress?.(`This run has no key${advice}.`);
    return NOTHING;
  }
  const remark = await ports.redactor.redactDeep(await remarkOf(run, intent.to, intent.text));
  return withReview(run, { full: false, command: intent.command }, async (request, reviewPorts) => {
    const calls: ModelCall[] = [];
    const onCall = (call: ModelCall): Promise<void> => Promise.resolve(void calls.push(call));
    const responding = await prepareResponse(request, { ...reviewPorts, onCall }, remark);
    const task = await taskStartOf(responding.plan, responding.time.startedAt, ports.redactor);
    const response = await respond(run, intent, responding, onWork).finally(() =>
      reviewPorts.store?.recordAnswer?.(task, calls),
    );
    return ports.redactor.redactDeep({ ...response, usage: sumUsage(responding.model.gateway.spent) });
  });
}

async function respond(
  run: PullRun,
  { task, to }: Intent & { kind: "respond" },
  responding: Responding,
  onWork?: () => Promise<void>,
): Promise<Unpaid<Response>> {
  if (task === "describe") return { kind: "walkthrough", ...(await describeChange(responding)) };
  if (task === "fix") return { kind: "fix", ...(await suggestFix(responding)) };
  const { existing } = run;
  const id = findingIn(existing, to)?.id;
  const finding = responding.plan.earlier.find((each) => each.id === id);
  const wasHeard = id !== undefined && existing.threads.get(id)?.ruling !== undefined;
  const mayObject = finding?.state === "open" && !wasHeard;
  const kind = task === "reply" || mayObject ? await readReply(responding) : "question";
  const isHeard = kind === "objection" && mayObject;
  if (task === "reply" && kind !== "question" && !isHeard) return { kind: "silence" };

  await onWork?.();
  if (isHeard) return { kind: "ruling", ...(await hearObjection(responding, finding)) };
  return { kind: "answer", text: await answerQuestion(responding, factsOf(run, responding)) };
}

/** What a question about Inquest itself is answered from, beside prompts/about.md. */
function factsOf({ options, existing }: PullRun, { plan }: Responding): string[] {
  const { fail_on, self_dismiss, review_id } = options;
  const report = existing.state?.report;
  const gate = report && `The last review's check is ${report.gate}: ${describeGate(report)}.`;
  const holders = plan.earlier.filter((finding) => finding.state === "open" && holdsGate(finding, plan.setup));
  return [
    helpText(review_id),
    `Here \`fail_on\` is ${fail_on}, and \`self_dismiss\` is ${String(self_dismiss)}.`,
    gate ?? "This pull request has no summary yet.",
    `The ids of the findings that fail the check: ${holders.map(shortIdOf).join(", ") || "none"}.`,
  ];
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
  const prior = priorReview(existing, await dismissalsOn(run, existing), full, () =>
    workspace.pr.change.files.map(patchDigestOf),
  );
  // Only a model can make use of what people have said.
  const { isWhole, decisions, dismissals } = llm ? await recall(run, prior?.findings ?? []) : NOT_RECALLED;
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
    prior: prior && isWhole ? { ...prior, findings: withoutForgotten(prior.findings, decisions) } : prior,
    dismissals,
    decisions,
    issues: llm && (await linkedIssues(run)),
    comments: llm && (await peoplesComments(run)),
  };
  const onCharge = (usd: number): void => void (charge.usd += usd);
  return withReviewPorts(
    { ...ports, modelFor: () => llm },
    { ...workspace, inherited: run.configuration.inherited },
    options,
    (reviewPorts) => use(request, { ...reviewPorts, onCharge }),
  );
}
