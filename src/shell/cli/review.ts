import { createOutputDir } from "../../adapters/files/reports.js";
import { SCRIPTED_OPTIONS, scriptedModel } from "../../adapters/fixture/scripted-model.js";
import { simulatedSandbox } from "../../adapters/fixture/simulated-sandbox.js";
import { forgeOfPipeline, locate, type Located, locateInPipeline, tokenFor } from "../../adapters/forge/locate.js";
import { createLlmClient, redactorFor } from "../../adapters/index.js";
import {
  type Clock,
  type GivenOptions,
  hasCredentials,
  InquestError,
  type Options,
  type Progress,
  resolveOptions,
  type ReviewPorts,
  type ReviewRequest,
  type ShellPorts,
  withReviewPorts,
} from "../../core/index.js";
import { wire } from "../wiring.js";
import { configureLocally } from "./configuration.js";
import { localDecisions } from "./decisions.js";
import { endsInReport, perform, type ReviewFlags } from "./perform.js";
import { checkSourceFlags, namesSource, openSource, requestFor, type Source } from "./source.js";
import { type Host, progressWith } from "./terminal.js";

interface LocalRun {
  clock: Clock;
  signal: AbortSignal;
  startedAt: number;
  /** Also told each line of progress. */
  listener?: Progress;
}

function checkFlags(flags: ReviewFlags, options: Options): void {
  const refuse = (problem: string, fix: string): never => {
    throw new InquestError("OPTION_INVALID", problem, fix);
  };
  checkSourceFlags(flags);
  if (flags.fakeModel && flags.fixture === undefined)
    refuse("--fake-model plays a fixture's script, and cannot review anything else.", "Add --fixture security.");
  if (flags.noModel && (flags.fakeModel ?? flags.estimate))
    refuse("--no-model contradicts --fake-model and --estimate.", "Give one.");
  if (flags.post && !endsInReport(flags, options))
    refuse("--post needs a whole review.", "Leave out --estimate, --shard and --mode.");
  if (options.mode === "publish")
    refuse("mode publish belongs to the Action.", "Use `inquest merge` to join result files.");
}

/** The pull request that --pr names. A pipeline that has its host's token needs no flag. */
async function pullRequestOf(flags: ReviewFlags, options: Options): Promise<Located | undefined> {
  const { env } = process;
  if (typeof flags.pr === "string") return locate(flags.pr, options.forge, env);
  const isAsked = flags.pr ?? flags.post;
  const mayLook =
    flags.pr ?? (!namesSource(flags) && (flags.post ?? tokenFor(options.forge ?? forgeOfPipeline(env), env)));
  const found = mayLook ? await locateInPipeline(options, env) : undefined;
  if (found || !isAsked) return found;
  throw new InquestError(
    "OPTION_INVALID",
    `${flags.pr ? "--pr" : "--post"} needs a pull request.`,
    "Give --pr OWNER/REPO#N or its address. Only a pull request's pipeline on GitLab, Gitea or Forgejo names one itself.",
  );
}

/** The ports that the flags replace. */
function standInsFor(flags: ReviewFlags, { fixture }: Source): Partial<ShellPorts> {
  if (flags.fakeModel && fixture) {
    return { modelFor: () => scriptedModel(fixture.answers), sandboxFor: () => simulatedSandbox(fixture.answers) };
  }
  if (flags.estimate) return { modelFor: createLlmClient };
  return flags.noModel ? { modelFor: () => undefined } : {};
}

/** `inquest review`. Returns the exit code. */
export async function reviewCommand(
  flags: ReviewFlags,
  typed: GivenOptions,
  { clock, interruption }: Host,
): Promise<number> {
  const startedAt = clock.now();
  const given = flags.fakeModel ? { ...typed, ...SCRIPTED_OPTIONS } : typed;
  const early = resolveOptions(given);
  checkFlags(flags, early);
  const pullRequest = await pullRequestOf(flags, early);
  if (early.output_dir !== undefined) await createOutputDir(early.output_dir);
  if (!hasCredentials(early) && !(flags.noModel || flags.fakeModel || flags.estimate))
    process.stderr.write("No INQUEST_API_KEY is set, so only the rules will run.\n");
  const signal = interruption();
  if (pullRequest) {
    const { reviewPullRequest } = await import("./pull-request.js");
    return reviewPullRequest(flags, pullRequest, given, { clock, signal, startedAt });
  }

  return withLocalReview(flags, given, { clock, signal, startedAt }, (request, ports, root) =>
    perform(flags, given, request, ports, root),
  );
}

/** Opens the change that the flags name, and gives `use` all that a review of it needs. */
export async function withLocalReview<T>(
  flags: ReviewFlags,
  given: GivenOptions,
  { clock, signal, startedAt, listener }: LocalRun,
  use: (request: ReviewRequest, ports: ReviewPorts, root: string | undefined) => Promise<T>,
): Promise<T> {
  const source = await openSource(flags, resolveOptions(given).config_ref, signal);
  try {
    const { options, inherited } = await configureLocally(given, flags.repo, source.trusted, signal);
    const redactor = redactorFor(given);
    const progress = progressWith(redactor, listener);
    const shell = wire({ redactor, progress, clock, signal, ...standInsFor(flags, source) });
    const request: ReviewRequest = {
      ...requestFor(source, options),
      startedAt,
      modelDeclined: flags.noModel,
      scripted: flags.fakeModel,
      decisions: await localDecisions(options, clock, signal),
    };
    return await withReviewPorts(shell, { ...source, inherited }, options, (ports) => use(request, ports, source.root));
  } finally {
    await source.close();
  }
}
