import { type Located, TOKEN_VARIABLES, tokenFor } from "../../adapters/forge/locate.js";
import { createForge, createLlmClient, redactorFor } from "../../adapters/index.js";
import {
  type Clock,
  type GivenOptions,
  InquestError,
  NOT_ADDRESSED,
  resolveOptions,
  runOnPullRequest,
  withPullRequestReview,
} from "../../core/index.js";
import { wire } from "../wiring.js";
import { endsInReport, perform, type ReviewFlags } from "./perform.js";
import { deliver, EXIT, exitCodeOf, progressWith } from "./terminal.js";

/** `inquest review --pr`. It takes the Action's path, as a dry run unless `--post` is given. */
export async function reviewPullRequest(
  flags: ReviewFlags,
  { forge: name, trigger, ...place }: Located,
  typed: GivenOptions,
  { clock, signal, startedAt }: { clock: Clock; signal: AbortSignal; startedAt: number },
): Promise<number> {
  const token = tokenFor(name, process.env);
  const given = { ...typed, github_token: process.env.GITHUB_TOKEN, ...(flags.post ? {} : { dry_run: true }) };
  if (flags.post && token === undefined)
    throw new InquestError("OPTION_INVALID", "--post needs a token.", `Set ${TOKEN_VARIABLES[name]}.`);

  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  if (!trigger) {
    progress(NOT_ADDRESSED.message);
    return EXIT.reviewed;
  }
  const options = resolveOptions(given);
  const request = { given, startedAt, keyOptional: true, modelDeclined: flags.noModel };
  const sharedToken = (): Promise<string | undefined> => Promise.resolve(options.config_token);
  const forge = await createForge(name, { ...place, token, sharedToken, clock, signal });
  const ports = { ...wire({ redactor, clock, signal, progress }), forge };
  if (!endsInReport(flags, options)) {
    return withPullRequestReview(trigger.pullNumber, request, ports, (review, opened) =>
      perform(flags, given, review, flags.estimate ? { ...opened, llm: createLlmClient(review.options) } : opened),
    );
  }

  const outcome = await runOnPullRequest(trigger, request, ports);
  const code = outcome.report ? await deliver(outcome.report, flags.format, options, redactor) : exitCodeOf(outcome);
  // A pipeline uploads this file whatever happened, and GitLab calls an empty one broken.
  if (!outcome.report && flags.format === "codequality") process.stdout.write("[]\n");
  for (const { message } of outcome.notices ?? []) progress(await redactor.redact(message));
  if (outcome.error) throw outcome.error;
  if (outcome.unposted)
    throw new InquestError(
      name === "github" ? "GITHUB_FORBIDDEN" : "FORGE_FAILED",
      "the review was not posted.",
      "Use a token that may write to pull requests.",
    );
  progress(flags.post || !outcome.report ? outcome.message : "Nothing was posted. Add --post to publish the review.");
  return code;
}
