import { join } from "node:path";
import { setSecret } from "@actions/core";
import { issueTriggerOf, triggerOf } from "../../adapters/forge/github/events.js";
import { createForge } from "../../adapters/forge/index.js";
import { InquestError, toInquestError } from "../../core/domain/errors.js";
import type { GivenOptions } from "../../core/domain/options/layers.js";
import { resolveOptions } from "../../core/domain/options/resolve.js";
import type { Clock } from "../../core/ports/clock.js";
import { noReview } from "../../core/pull-request/outcome.js";
import type { RunPorts } from "../../core/pull-request/pull-run.js";
import { redactorFor, secretsIn } from "../options.js";
import { createOutputDir } from "../report-files.js";
import { type Ending, finish } from "./finish.js";
import { createLog } from "./log.js";
import { readResults, writeResult } from "./result-folder.js";
import { readInputs, readRunner } from "./runner.js";

const DEPENDABOT = "dependabot[bot]";

/** The whole of one step of a workflow. Returns the exit code. */
export async function runStep(clock: Clock, signal: AbortSignal): Promise<number> {
  const given = readInputs();
  for (const secret of secretsIn(given)) setSecret(secret);
  const redactor = redactorFor(given);
  const log = createLog(redactor);
  const ending = await route(given, { redactor, clock, signal, progress: log.info }).catch(
    (error: unknown): Ending => ({
      outcome: { status: "failed", gate: "fail", message: "The run failed.", error: toInquestError(error) },
    }),
  );
  return (await finish(ending, redactor, log)) ? 0 : 1;
}

/** Checks the inputs, and starts what the event calls for. Each task is loaded late, since most comments start none. */
async function route(
  given: GivenOptions,
  own: Pick<RunPorts, "redactor" | "clock" | "signal" | "progress">,
): Promise<Ending> {
  const startedAt = own.clock.now();
  const options = resolveOptions(given);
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
  const { event, run, ...place } = await readRunner();
  // GitHub withholds a repository's secrets from the runs that Dependabot starts.
  const request = { given, startedAt, keyOptional: event.actor === DEPENDABOT };
  const connect = async (): Promise<RunPorts> => {
    const { wire } = await import("../wiring.js");
    const forge = await createForge("github", { ...place, token: options.github_token, clock: own.clock });
    return { ...wire(own), forge, results: { run, write: writeResult, read: readResults } };
  };
  if (options.task === "issue_reply") {
    if (options.mode !== "full") {
      throw new InquestError("OPTION_INVALID", `task issue_reply has no mode ${options.mode}.`, "Leave mode out.");
    }
    const { replyToIssue } = await import("../../core/issue-reply/reply.js");
    return { outcome: await replyToIssue(issueTriggerOf(event, options.issue_number), request, await connect()) };
  }

  const trigger = triggerOf(event, options.review_id, options.pr_number);
  if (!trigger) return { outcome: noReview("The comment is not for this review."), quiet: true };
  const outputDir = options.output_dir ?? join(place.tempDir, "inquest");
  await createOutputDir(outputDir);
  const { runOnPullRequest } = await import("../../core/pull-request/run.js");
  return { outcome: await runOnPullRequest(trigger, request, await connect()), outputDir };
}
