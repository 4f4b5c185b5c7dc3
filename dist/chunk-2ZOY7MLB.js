import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  endsInReport,
  perform
} from "./chunk-FBKH6O5C.js";
import {
  configureLocally
} from "./chunk-NVYUHTU7.js";
import {
  SCRIPTED_OPTIONS,
  scriptedModel,
  simulatedSandbox
} from "./chunk-BBP7S73Z.js";
import {
  checkSourceFlags,
  namesSource,
  openSource,
  requestFor
} from "./chunk-5XRQQWKB.js";
import {
  wire
} from "./chunk-5GNFMWZ4.js";
import {
  TOKEN_VARIABLES,
  apiOf,
  forgeOfPipeline,
  locate,
  locateInPipeline,
  tokenFor
} from "./chunk-RJJLSFL5.js";
import {
  progressWith
} from "./chunk-7XM2RB77.js";
import {
  createOutputDir
} from "./chunk-ZDAE4O63.js";
import {
  readDecisions
} from "./chunk-6FH56GTU.js";
import {
  withReviewPorts
} from "./chunk-ZMBRQXYP.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  createForge
} from "./chunk-KS6EOLPV.js";
import {
  createLlmClient
} from "./chunk-MGAX6MO6.js";
import {
  redactorFor
} from "./chunk-LXSRY6EM.js";
import {
  hasCredentials
} from "./chunk-YB3I36NN.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/shell/cli/decisions.ts
async function localDecisions({ decisions_from, forge = forgeOfPipeline(process.env) }, clock, signal) {
  const [owner, repo] = decisions_from?.split("/") ?? [];
  if (!owner || !repo) return [];
  const token = tokenFor(forge, process.env);
  if (!token)
    throw new InquestError("OPTION_INVALID", "--decisions-from needs a token.", `Set ${TOKEN_VARIABLES[forge]}.`);
  const apiUrl = apiOf(forge, process.env);
  return readDecisions(await createForge(forge, { repository: { owner, repo }, apiUrl, token, clock, signal }));
}

// src/shell/cli/review.ts
function checkFlags(flags, options) {
  const refuse = (problem, fix) => {
    throw new InquestError("OPTION_INVALID", problem, fix);
  };
  checkSourceFlags(flags);
  if (flags.fakeModel && flags.fixture === void 0)
    refuse("--fake-model plays a fixture's script, and cannot review anything else.", "Add --fixture security.");
  if (flags.noModel && (flags.fakeModel ?? flags.estimate))
    refuse("--no-model contradicts --fake-model and --estimate.", "Give one.");
  if (flags.post && !endsInReport(flags, options))
    refuse("--post needs a whole review.", "Leave out --estimate, --shard and --mode.");
  if (options.mode === "publish")
    refuse("mode publish belongs to the Action.", "Use `inquest merge` to join result files.");
}
async function pullRequestOf(flags, options) {
  const { env } = process;
  if (typeof flags.pr === "string") return locate(flags.pr, options.forge, env);
  const isAsked = flags.pr ?? flags.post;
  const mayLook = flags.pr ?? (!namesSource(flags) && (flags.post ?? tokenFor(options.forge ?? forgeOfPipeline(env), env)));
  const found = mayLook ? await locateInPipeline(options, env) : void 0;
  if (found || !isAsked) return found;
  throw new InquestError(
    "OPTION_INVALID",
    `${flags.pr ? "--pr" : "--post"} needs a pull request.`,
    "Give --pr OWNER/REPO#N or its address. Only a pull request's pipeline on GitLab, Gitea or Forgejo names one itself."
  );
}
function standInsFor(flags, { fixture }) {
  if (flags.fakeModel && fixture) {
    return { modelFor: () => scriptedModel(fixture.answers), sandboxFor: () => simulatedSandbox(fixture.answers) };
  }
  if (flags.estimate) return { modelFor: createLlmClient };
  return flags.noModel ? { modelFor: () => void 0 } : {};
}
async function reviewCommand(flags, typed, { clock, interruption }) {
  const startedAt = clock.now();
  const given = flags.fakeModel ? { ...typed, ...SCRIPTED_OPTIONS } : typed;
  const early = resolveOptions(given);
  checkFlags(flags, early);
  const pullRequest = await pullRequestOf(flags, early);
  if (early.output_dir !== void 0) await createOutputDir(early.output_dir);
  if (!hasCredentials(early) && !(flags.noModel || flags.fakeModel || flags.estimate))
    process.stderr.write("No INQUEST_API_KEY is set, so only the rules will run.\n");
  const signal = interruption();
  if (pullRequest) {
    const { reviewPullRequest } = await import("./pull-request-K5PL3YNY.js");
    return reviewPullRequest(flags, pullRequest, given, { clock, signal, startedAt });
  }
  return withLocalReview(
    flags,
    given,
    { clock, signal, startedAt },
    (request, ports, root) => perform(flags, given, request, ports, root)
  );
}
async function withLocalReview(flags, given, { clock, signal, startedAt, listener }, use) {
  const source = await openSource(flags, resolveOptions(given).config_ref, signal);
  try {
    const { options, inherited } = await configureLocally(given, flags.repo, source.trusted, signal);
    const redactor = redactorFor(given);
    const progress = progressWith(redactor, listener);
    const shell = wire({ redactor, progress, clock, signal, ...standInsFor(flags, source) });
    const request = {
      ...requestFor(source, options),
      startedAt,
      modelDeclined: flags.noModel,
      scripted: flags.fakeModel,
      decisions: await localDecisions(options, clock, signal)
    };
    return await withReviewPorts(shell, { ...source, inherited }, options, (ports) => use(request, ports, source.root));
  } finally {
    await source.close();
  }
}

export {
  reviewCommand,
  withLocalReview
};
