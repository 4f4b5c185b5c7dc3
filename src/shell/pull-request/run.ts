import { refusalOf, runRefused } from "../../core/pull-request/authority.js";
import { type Intent, intentOf, isAddressedTo } from "../../core/pull-request/intent.js";
import type { Trigger } from "../../core/pull-request/trigger.js";
import { resolveOptions } from "../../core/domain/options/resolve.js";
import type { Job } from "./job.js";
import { carryGate } from "./merge-queue.js";
import { noReview, type Outcome, skipped } from "./outcome.js";
import { publish } from "./publish.js";
import { handOver, receiveWork } from "./two-jobs.js";
import { recordUnpublishedCost } from "./unpublished-cost.js";
import { conversationOn, isOpen, type Visit, withVisit } from "./visit.js";
import { doWork, NOTHING } from "./work.js";

/** Reads a pull request, does what the trigger asks, and publishes the result. */
export async function runOnPullRequest(job: Job, trigger: Trigger): Promise<Outcome> {
  const conversation = await conversationOn(job, trigger.pullNumber);
  if (trigger.kind === "comment" && !isAddressedTo(resolveOptions(job.given).review_id, trigger, conversation)) {
    return noReview("The comment is not for this review.");
  }

  return withVisit(job, trigger.pullNumber, conversation, async (visit) => {
    const { options, existing, authority } = visit;
    const refusal = await refuseActors(visit, trigger);
    if (refusal) return refusal;
    if (trigger.kind === "merge_group") return carryGate(visit, trigger.sha);

    const intent = intentOf(trigger, existing, authority, options.review_id);
    let outcome: Outcome | undefined;
    try {
      return (outcome = await carryOut(visit, trigger, intent));
    } finally {
      // A clean review under `comment: on_findings` is meant to leave no comment, and says that it is not counted.
      const silent = outcome?.notices?.some(({ code }) => code === "COST_NOT_RECORDED");
      if (!silent) await recordUnpublishedCost(visit, intent);
    }
  });
}

async function carryOut(visit: Visit, trigger: Trigger, intent: Intent): Promise<Outcome> {
  const { job, options } = visit;
  const received = options.mode === "publish" ? await receiveWork(visit) : undefined;
  const obstacle = obstacleTo(visit, trigger);
  if (obstacle !== undefined) {
    if (options.mode === "analyze") await handOver(visit, NOTHING);
    return skipped(obstacle, options);
  }
  if (received) return publish(visit, intent, received);

  const work = await doWork(visit, intent);
  job.signal.throwIfAborted();
  return options.mode === "analyze" ? handOver(visit, work) : publish(visit, intent, [work]);
}

/** Anyone can comment, so a stranger's command ends quietly. A refused manual run is an error that its starter sees. */
async function refuseActors({ authority }: Visit, trigger: Trigger): Promise<Outcome | undefined> {
  const refusal = await refusalOf(trigger.actors, authority);
  if (refusal === undefined) return undefined;
  if (trigger.kind === "comment") return noReview(`The comment was ignored: ${refusal}.`);
  throw runRefused(refusal);
}

function obstacleTo({ pull, options, job }: Visit, trigger: Trigger): string | undefined {
  // Reading a closed pull request, as a dry run does, disturbs nobody.
  const onlyReading = options.dry_run && job.run === undefined;
  if (!isOpen(pull) && !onlyReading) return "The pull request is closed or locked.";
  if (trigger.kind !== "push") return undefined;
  if (trigger.headSha !== pull.headSha) return "The head has moved since this run was started.";
  return pull.draft && !options.review_drafts
    ? "The pull request is a draft. Set review_drafts to review it."
    : undefined;
}
