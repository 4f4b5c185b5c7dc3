import { join } from "node:path";
import { setSecret } from "@actions/core";
import { createOutputDir } from "../../adapters/files/reports.js";
import { issueTriggerOf, triggerOf } from "../../adapters/forge/github/events.js";
import { forgeOfPipeline, tokenFor } from "../../adapters/forge/locate.js";
import { redactorFor, secretsIn } from "../../adapters/index.js";
import {
  type Clock,
  type GivenOptions,
  InquestError,
  type IssueTrigger,
  NOT_ADDRESSED,
  type Outcome,
  resolveOptions,
  type RunPorts,
  toInquestError,
  type Trigger,
} from "../../core/index.js";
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
  const ending = await route(given, { redactor, clock, signal, progress: log.info }).catch(
    (error: unknown): Ending => ({
      outcome: { status: "failed", gate: "fail", message: "The run failed.", error: toInquestError(error) },
    }),
  );
  return (await finish(ending, redactor, log)) ? 0 : 1;
}

/** Checks the inputs, and starts what the event calls for. The task is loaded late, since most comments start none. */
async function route(
  given: GivenOptions,
  own: Pick<RunPorts, "redactor" | "clock" | "signal" | "progress">,
): Promise<Ending> {
  const startedAt = own.clock.now();
  const options = resolveOptions(given);
  if (options.shard !== undefined && options.mode !== "analyze") {
    throw new InquestError("OPTION_INVALID", `shard is set and mode is ${options.mode}.`, "Use it with mode: analyze.");
  }
  const forge = options.forge ?? forgeOfPipeline(process.env);
  if (forge === "gitlab") {
    throw new InquestError(
      "OPTION_INVALID",
      "the Action does not run on GitLab.",
      "Use `inquest review --post` there.",
    );
  }
  const token = (forge === "gitea" ? tokenFor(forge, process.env) : undefined) ?? options.github_token;
  if (token === undefined) {
    throw new InquestError(
      "GITHUB_AUTH_FAILED",
      "the github_token input is empty.",
      "Leave it out to use the workflow's own.",
    );
  }
  const runner = await readRunner();
  const { event } = runner;
  // GitHub withholds a repository's secrets from the runs that Dependabot starts.
  const request = { given, startedAt, keyOptional: event.actor === DEPENDABOT };
  const start = async (trigger: Trigger | IssueTrigger): Promise<Outcome> =>
    (await import("./task.js")).runTask(trigger, request, runner, { ...own, forge, token });
  if (options.task === "issue_reply") {
    if (options.mode !== "full") {
      throw new InquestError("OPTION_INVALID", `task issue_reply has no mode ${options.mode}.`, "Leave mode out.");
    }
    return { outcome: await start(issueTriggerOf(event, options.issue_number)) };
  }

  // Gitea's payloads differ from GitHub's only for a pull request's own events.
  const isGiteas = forge === "gitea" && /^(pull_request|issue_comment)/.test(event.name);
  const trigger = isGiteas
    ? (await import("../../adapters/forge/gitea/events.js")).triggerOf(event.payload, options.review_id)
    : triggerOf(event, options.review_id, options.pr_number);
  if (!trigger) return { outcome: NOT_ADDRESSED, quiet: true };
  const outputDir = options.output_dir ?? join(runner.tempDir, "inquest");
  await createOutputDir(outputDir);
  return { outcome: await start(trigger), outputDir };
}
