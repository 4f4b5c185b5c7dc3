import { resolveOptions } from "../domain/options/resolve.js";
import type { ReviewPorts, ReviewRequest } from "../ports/review.js";
import { askModel, NOTHING, withReview } from "./ask-model.js";
import { refusalOf, runRefused } from "./commands/authority.js";
import { type Intent, intentOf, isAddressedTo } from "./intent.js";
import { carryGate } from "./merge-queue.js";
import { noReview, NOT_ADDRESSED, type Outcome, skipped } from "./outcome.js";
import { publish, recordUnpublishedCost } from "./publish.js";
import { forgeInTime, isOpen, type PullRun, type RunPorts, type RunRequest, withPullRun } from "./pull-run.js";
import type { Trigger } from "./trigger.js";
import { handOver, receiveResults } from "./two-jobs.js";

/** The whole life of a pull request, one trigger at a time: reads it, does what is asked, and publishes the result. */
export async function runOnPullRequest(trigger: Trigger, request: RunRequest, ports: RunPorts): Promise<Outcome> {
  const number = trigger.pullNumber;
  const conversation = await forgeInTime(request, ports).readConversation(number);
  if (trigger.kind === "comment" && !isAddressedTo(resolveOptions(request.given).review_id, trigger, conversation)) {
    return NOT_ADDRESSED;
  }

  return withPullRun(request, ports, { number, conversation }, async (run) => {
    const { options, existing, authority } = run;
    const refusal = await refuseActors(run, trigger);
    if (refusal) return refusal;
    if (trigger.kind === "merge_group") return carryGate(run, trigger.sha);

    const intent = intentOf(trigger, existing, authority, options.review_id);
    let outcome: Outcome | undefined;
    try {
      return (outcome = await carryOut(run, trigger, intent));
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
  return withPullRun(request, ports, { number, conversation }, (run) => withReview(run, { full: false }, use));
}

async function carryOut(run: PullRun, trigger: Trigger, intent: Intent): Promise<Outcome> {
  const { ports, options } = run;
  const received = options.mode === "publish" ? await receiveResults(run) : undefined;
  const obstacle = obstacleTo(run, trigger);
  if (obstacle !== undefined) {
    if (options.mode === "analyze") await handOver(run, NOTHING);
    return skipped(obstacle, options);
  }
  if (received) return publish(run, intent, received);

  const result = await askModel(run, intent);
  ports.signal?.throwIfAborted();
  return options.mode === "analyze" ? handOver(run, result) : publish(run, intent, [result]);
}

/** Anyone can comment, so a stranger's command ends quietly. A refused manual run is an error that its starter sees. */
async function refuseActors({ authority }: PullRun, trigger: Trigger): Promise<Outcome | undefined> {
  const refusal = await refusalOf(trigger.actors, authority);
  if (refusal === undefined) return undefined;
  if (trigger.kind === "comment") return noReview(`The comment was ignored: ${refusal}.`);
  throw runRefused(refusal);
}

function obstacleTo({ pull, options }: PullRun, trigger: Trigger): string | undefined {
  // Reading a closed pull request, as a dry run at a terminal does, disturbs nobody.
  const onlyReading = options.dry_run && trigger.kind === "manual" && trigger.actors.length === 0;
  if (!isOpen(pull) && !onlyReading) return "The pull request is closed or locked.";
  if (trigger.kind !== "push") return undefined;
  if (trigger.headSha !== pull.headSha) return "The head has moved since this run was started.";
  return pull.draft && !options.review_drafts
    ? "The pull request is a draft. Set review_drafts to review it."
    : undefined;
}
