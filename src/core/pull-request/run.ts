import { resolveOptions } from "../domain/options/resolve.js";
import type { ReviewPorts, ReviewRequest } from "../ports/review.js";
import { askModel, NOTHING, withReview } from "./ask-model.js";
import { refusalOf, runRefused } from "./commands/authority.js";
import { ignoring, showIgnored } from "./ignore.js";
import { type Intent, intentOf, isAddressedTo, refreshOf } from "./intent.js";
import { carryGate } from "./merge-queue.js";
import { noReview, NOT_ADDRESSED, type Outcome, skipped } from "./outcome.js";
import { overrideGate, reportToOverride } from "./override.js";
import { publish, recordUnpublishedCost } from "./publish.js";
import {
  forgeInTime,
  isOpen,
  type PullRun,
  readExisting,
  type RunPorts,
  type RunRequest,
  withPullRun,
} from "./pull-run.js";
import { findingIn } from "./reconcile/prior.js";
import { confirm, reply, replyWithFailure, reportBrokenConfig } from "./replies.js";
import type { ModelResult } from "./result-file.js";
import { placed, type Trigger } from "./trigger.js";
import { handOver, receiveResults } from "./two-jobs.js";
import { Working } from "./working.js";

/** The whole life of a pull request, one trigger at a time: reads it, does what is asked, and publishes the result. */
export async function runOnPullRequest(event: Trigger, request: RunRequest, ports: RunPorts): Promise<Outcome> {
  const number = event.pullNumber;
  const conversation = await forgeInTime(request, ports).readConversation(number);
  const { review_id: reviewId } = resolveOptions(request.given);
  const trigger = placed(event, conversation, reviewId);
  if (!trigger || (trigger.kind === "comment" && !isAddressedTo(reviewId, trigger, conversation))) return NOT_ADDRESSED;

  return withPullRun(request, ports, { number, conversation }, async (run) => {
    const refusal = await refuseActors(run, trigger);
    if (refusal) return refusal;
    if (trigger.kind === "merge_group") return carryGate(usable(run), trigger.sha);

    const intent = intentOf(trigger, run);
    let outcome: Outcome | undefined;
    try {
      return (outcome = await carryOut(run, trigger, intent));
    } catch (error) {
      if (intent.to) await replyWithFailure(run, intent.to, error);
      throw error;
    } finally {
      // A clean review under `comment: on_findings` is meant to leave no comment, and says that it is not counted.
      const silent = outcome?.notices?.some(({ code }) => code === "COST_NOT_RECORDED");
      if (!silent) await recordUnpublishedCost(run, intent);
    }
  });
}

/** Gives `use` the review that a run on this pull request would make, for an estimate or a shard. Nothing is written. */
export async function withPullRequestReview<T>(
  number: number,
  request: RunRequest,
  ports: RunPorts,
  use: (request: ReviewRequest, ports: ReviewPorts) => Promise<T>,
): Promise<T> {
  const conversation = await forgeInTime(request, ports).readConversation(number);
  return withPullRun(request, ports, { number, conversation }, (run) => withReview(usable(run), { full: false }, use));
}

function usable(run: PullRun): PullRun {
  if (run.configuration.broken) throw run.configuration.broken;
  return run;
}

async function carryOut(run: PullRun, trigger: Trigger, intent: Intent): Promise<Outcome> {
  const { options } = run;
  const received = options.mode === "publish" ? await receiveResults(run) : undefined;
  const isCommand = intent.to !== undefined && intent.to.command.verb !== "reply";
  const obstacle = obstacleTo(run, trigger, intent);
  if (obstacle !== undefined) {
    if (options.mode === "analyze") await handOver(run, NOTHING);
    else if (intent.to && isCommand) await reply(run, { to: intent.to, text: "The pull request is closed." });
    return skipped(obstacle, options);
  }
  const { broken } = run.configuration;
  const ignored = broken ? undefined : await ignoring(run, trigger);
  if ((broken ?? ignored) && options.mode === "analyze") await handOver(run, NOTHING);
  if (ignored) return showIgnored(run, ignored);
  if (broken) {
    // A comment gets the cause as its reply.
    if (!intent.to) await reportBrokenConfig(run, broken);
    throw broken;
  }
  if (received) return conclude(run, intent, received);

  const working = new Working(run, intent.to);
  if (isCommand) await (intent.kind === "review" || intent.kind === "respond" ? working.begin() : working.react());
  const work = intent.kind === "override" ? reportToOverride(run) : askModel(run, intent, () => working.begin());
  const result = await work.finally(() => working.end());
  run.ports.signal?.throwIfAborted();
  return options.mode === "analyze" ? handOver(run, result) : conclude(run, intent, [result]);
}

/** Publishes the results, and then does what they leave to be done. */
async function conclude(run: PullRun, intent: Intent, results: readonly ModelResult[]): Promise<Outcome> {
  if (intent.kind === "override") return overrideGate(run, intent, results);
  const outcome = await publish(run, intent, results);
  if (intent.kind === "review" || intent.kind === "refresh") {
    const analyses = results.flatMap((result) => (result.kind === "review" ? [result.analysis] : []));
    await confirm(run, intent, outcome, analyses);
  }
  if (intent.kind !== "respond" || outcome.error || run.options.dry_run) return outcome;

  // A withdrawal is in the reply that was just posted, and the summary and the gate follow from it. This is also how a
  // second attempt finishes a run that was killed between the two.
  const existing = results.some(({ kind }) => kind === "ruling") ? await readExisting(run) : run.existing;
  const finding = findingIn(existing, intent.to);
  if (finding?.state !== "open" || !existing.threads.get(finding.id)?.ruling?.withdrawn) return outcome;
  const after = { ...run, existing };
  const refresh = refreshOf(after);
  const result = run.options.mode === "publish" ? NOTHING : await askModel(after, refresh);
  const refreshed = await publish(after, refresh, [result]);
  const notices = [...(outcome.notices ?? []), ...(refreshed.notices ?? [])];
  return { ...refreshed, notices, usage: outcome.usage, advisory: true };
}

/** Anyone can comment, so a stranger's command ends quietly. A refused manual run is an error that its starter sees. */
async function refuseActors({ authority }: PullRun, trigger: Trigger): Promise<Outcome | undefined> {
  const refusal = await refusalOf(trigger.actors, authority);
  if (refusal === undefined) return undefined;
  if (trigger.kind === "comment") return noReview(`The comment was ignored: ${refusal}.`);
  throw runRefused(refusal);
}

function obstacleTo({ pull, options }: PullRun, trigger: Trigger, { kind }: Intent): string | undefined {
  // What a pull request has taught is often clear only once it is merged.
  if ((kind === "remember" || kind === "forget") && !pull.locked) return undefined;
  // Reading a closed pull request, as a dry run at a terminal does, disturbs nobody.
  const onlyReading = options.dry_run && trigger.kind === "manual" && trigger.actors.length === 0;
  if (!isOpen(pull) && !onlyReading) return "The pull request is closed or locked.";
  if (trigger.kind !== "push") return undefined;
  if (trigger.headSha !== pull.headSha) return "The head has moved since this run was started.";
  return pull.draft && !options.review_drafts
    ? "The pull request is a draft. Set review_drafts to review it."
    : undefined;
}
