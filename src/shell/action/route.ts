import { join } from "node:path";
import { triggerOf } from "../../core/conversation/trigger.js";
import { InquestError } from "../../core/errors.js";
import { resolveOptions } from "../../core/options/resolve.js";
import type { Job } from "../pull-request/job.js";
import { noReview } from "../pull-request/outcome.js";
import { createOutputDir } from "../report-files.js";
import type { Ending } from "./finish.js";
import { readRunner } from "./runner.js";

const DEPENDABOT = "dependabot[bot]";

/** Checks the inputs, and starts what the event calls for. Each task is loaded late, since most comments start none. */
export async function route(
  step: Pick<Job, "given" | "redactor" | "startedAt" | "signal" | "progress">,
): Promise<Ending> {
  const options = resolveOptions(step.given);
  if (options.shard !== undefined && options.mode !== "analyze") {
    throw new InquestError("OPTION_INVALID", `shard is set and mode is ${options.mode}.`, "Use it with mode: analyze.");
  }
  if (options.github_token === undefined) {
    throw new InquestError(
      "GITHUB_AUTH_FAILED",
      "the github_token input is empty.",
      "Leave it out to use the workflow's own.",
    );
  }
  const { event, ...runner } = await readRunner();
  // GitHub withholds a repository's secrets from the runs that Dependabot starts.
  const job: Job = { ...step, ...runner, keyOptional: event.actor === DEPENDABOT };
  if (options.task === "issue_reply") {
    const { replyToIssue } = await import("./issue-reply.js");
    return { outcome: await replyToIssue(job, event) };
  }

  const trigger = triggerOf(event, options.review_id, options.pr_number);
  if (!trigger) return { outcome: noReview("The comment is not for this review."), quiet: true };
  const outputDir = options.output_dir ?? join(runner.tempDir, "inquest");
  await createOutputDir(outputDir);
  const { runOnPullRequest } = await import("../pull-request/run.js");
  return { outcome: await runOnPullRequest(job, trigger), outputDir };
}
