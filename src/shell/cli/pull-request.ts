import { parsePullReference } from "../../adapters/forge/github/pull-reference.js";
import { createForge, createLlmClient, redactorFor } from "../../adapters/index.js";
import {
  type Clock,
  type GivenOptions,
  InquestError,
  isBlank,
  resolveOptions,
  runOnPullRequest,
  withPullRequestReview,
} from "../../core/index.js";
import { wire } from "../wiring.js";
import { endsInReport, perform, type ReviewFlags } from "./perform.js";
import { deliver, exitCodeOf, progressWith } from "./terminal.js";

/** `inquest review --pr`. It takes the Action's path, as a dry run unless `--post` is given. */
export async function reviewPullRequest(
  flags: ReviewFlags & { pr: string },
  typed: GivenOptions,
  { clock, signal, startedAt }: { clock: Clock; signal: AbortSignal; startedAt: number },
): Promise<number> {
  const apiUrl = process.env.GITHUB_API_URL?.trim() || "https://api.github.com";
  const { number, ...repository } = parsePullReference(flags.pr, apiUrl);
  const given = { ...typed, github_token: process.env.GITHUB_TOKEN, ...(flags.post ? {} : { dry_run: true }) };
  if (flags.post && isBlank(given.github_token))
    throw new InquestError("OPTION_INVALID", "--post needs a token.", "Set GITHUB_TOKEN.");

  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  const options = resolveOptions(given);
  const request = { given, startedAt, keyOptional: true, modelDeclined: flags.noModel };
  const sharedToken = (): Promise<string | undefined> => Promise.resolve(options.config_token);
  const forge = await createForge("github", { repository, apiUrl, token: options.github_token, sharedToken, clock });
  const ports = { ...wire({ redactor, clock, signal, progress }), forge };
  if (!endsInReport(flags, options)) {
    return withPullRequestReview(number, request, ports, (review, opened) =>
      perform(flags, given, review, flags.estimate ? { ...opened, llm: createLlmClient(review.options) } : opened),
    );
  }

  const outcome = await runOnPullRequest({ kind: "manual", pullNumber: number, actors: [] }, request, ports);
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
