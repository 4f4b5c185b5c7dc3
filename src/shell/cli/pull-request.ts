import { createLlmClient } from "../../adapters/llm/index.js";
import { InquestError } from "../../core/domain/errors.js";
import { type GivenOptions, isBlank, resolveOptions } from "../../core/domain/options/resolve.js";
import { redactorFor } from "../options.js";
import type { Job } from "../pull-request/job.js";
import { runOnPullRequest } from "../pull-request/run.js";
import { conversationOn, withVisit } from "../pull-request/visit.js";
import { withPipeline } from "../pull-request/work.js";
import { deliver } from "./deliver.js";
import { endsInReport, perform, type ReviewFlags } from "./perform.js";
import { parsePullReference } from "./pull-reference.js";
import { exitCodeOf, progressWith } from "./terminal.js";

/** `inquest review --pr`. It takes the Action's path, as a dry run unless `--post` is given. */
export async function reviewPullRequest(
  flags: ReviewFlags & { pr: string },
  typed: GivenOptions,
  { clock, signal, startedAt }: Pick<Job, "clock" | "signal" | "startedAt">,
): Promise<number> {
  const apiUrl = process.env.GITHUB_API_URL?.trim() || "https://api.github.com";
  const { number, ...repository } = parsePullReference(flags.pr, apiUrl);
  const given = { ...typed, github_token: process.env.GITHUB_TOKEN, ...(flags.post ? {} : { dry_run: true }) };
  if (flags.post && isBlank(given.github_token))
    throw new InquestError("OPTION_INVALID", "--post needs a token.", "Set GITHUB_TOKEN.");

  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  const modelDeclined = flags.noModel;
  const job: Job = {
    given,
    repository,
    apiUrl,
    redactor,
    clock,
    startedAt,
    signal,
    progress,
    keyOptional: true,
    modelDeclined,
  };
  const options = resolveOptions(given);
  if (!endsInReport(flags, options)) {
    return withVisit(job, number, await conversationOn(job, number), (visit) =>
      withPipeline(visit, { full: false }, (request, ports) =>
        perform(flags, given, request, flags.estimate ? { ...ports, llm: createLlmClient(request.options) } : ports),
      ),
    );
  }

  const outcome = await runOnPullRequest(job, { kind: "manual", pullNumber: number, actors: [] });
  const code = outcome.report ? await deliver(outcome.report, flags.format, options, redactor) : exitCodeOf(outcome);
  for (const { message } of outcome.notices ?? []) progress(await redactor.redact(message));
  if (outcome.error) throw outcome.error;
  if (outcome.unposted)
    throw new InquestError(
      "GITHUB_FORBIDDEN",
      "the review was not posted.",
      "Use a token that may write to pull requests.",
    );
  progress(flags.post ? outcome.message : "Nothing was posted. Add --post to publish the review.");
  return code;
}
