import { join } from "node:path";
import { setSecret } from "@actions/core";
import { InquestError, toInquestError } from "../../core/domain/errors.js";
import { resolveOptions } from "../../core/domain/options/resolve.js";
import type { Clock } from "../../core/ports/clock.js";
import { triggerOf } from "../../core/pull-request/trigger.js";
import { redactorFor, secretsIn } from "../options.js";
import type { Job } from "../pull-request/job.js";
import { noReview } from "../pull-request/outcome.js";
import { createOutputDir } from "../report-files.js";
import { type Ending, finish } from "./finish.js";
import { createLog } from "./log.js";
import { readInputs, readRunner } from "./runner.js";

const DEPENDABOT = "dependabot[bot]";

/** The whole of one step of a workflow. Returns the exit code. */
export async function runStep(clock: Clock, signal: AbortSignal): Promise<number> {
  const given = readInputs();
  for (const secret of secretsIn(given)) setSecret(secret);
  const redactor = redactorFor(given);
  const log = createLog(redactor);
  const ending = await route({ given, redactor, clock, signal, progress: log.info }).catch(
    (error: unknown): Ending => ({
      outcome: { status: "failed", gate: "fail", message: "The run failed.", error: toInquestError(error) },
    }),
  );
  return (await finish(ending, redactor, log)) ? 0 : 1;
}

/** Checks the inputs, and starts what the event calls for. Each task is loaded late, since most comments start none. */
async function route(step: Pick<Job, "given" | "redactor" | "clock" | "signal" | "progress">): Promise<Ending> {
  const startedAt = step.clock.now();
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
  const job: Job = { ...step, ...runner, startedAt, keyOptional: event.actor === DEPENDABOT };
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
