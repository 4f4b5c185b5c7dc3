import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  endsInReport,
  perform
} from "./chunk-SL6I2KX2.js";
import {
  deliver
} from "./chunk-PHJAJQ5B.js";
import "./chunk-K7PIMLL5.js";
import {
  conversationOn,
  runOnPullRequest,
  withPipeline,
  withVisit
} from "./chunk-JJJNBQT2.js";
import "./chunk-PXH6RAWF.js";
import "./chunk-4DQEY4HZ.js";
import "./chunk-7SMSMN7F.js";
import {
  createLlmClient
} from "./chunk-AQZ4GVV3.js";
import "./chunk-MCMMKAVM.js";
import "./chunk-7PQWWOPY.js";
import "./chunk-IMRHPBAM.js";
import "./chunk-TINTSJ3I.js";
import "./chunk-FWSRFI6F.js";
import {
  exitCodeOf,
  progressWith
} from "./chunk-FIKLYRYT.js";
import {
  redactorFor
} from "./chunk-I7T3TRVV.js";
import "./chunk-DZ4LKXNV.js";
import "./chunk-YRKQWPPF.js";
import "./chunk-OUEF3LBJ.js";
import "./chunk-KXVOGEV5.js";
import "./chunk-EMWHQ4JJ.js";
import "./chunk-IAT22QZ3.js";
import "./chunk-5XFJVERQ.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-XLKCAYZV.js";
import "./chunk-AQ2QOTKP.js";
import "./chunk-AQOEEYGQ.js";
import "./chunk-FFRIMHHW.js";
import "./chunk-FPVD2AXP.js";
import "./chunk-ZBNY5KOY.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-H2E4B4AF.js";
import {
  clip
} from "./chunk-D6YA36LE.js";
import "./chunk-BAS6HASN.js";
import "./chunk-XKFYRV5L.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-ZUT67OUQ.js";
import "./chunk-VJVPRELX.js";
import "./chunk-27HPADPR.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-QOGIUF7G.js";
import "./chunk-KPOE4I3O.js";

// src/shell/cli/pull-reference.ts
var SHORT = /^(?<owner>[\w.-]+)\/(?<repo>[\w.-]+)#(?<number>[1-9]\d{0,8})$/;
var PAGE = /^https?:\/\/(?<host>[^/]+)\/(?<owner>[\w.-]+)\/(?<repo>[\w.-]+)\/pull\/(?<number>[1-9]\d{0,8})(?:[/?#].*)?$/;
function parsePullReference(text, apiUrl) {
  if (!URL.canParse(apiUrl))
    throw new InquestError("OPTION_INVALID", "GITHUB_API_URL is not a URL.", "Use the form https://HOST/api/v3.");
  const { host, owner, repo, number } = (SHORT.exec(text.trim()) ?? PAGE.exec(text.trim()))?.groups ?? {};
  if (!owner || !repo || !number)
    throw new InquestError("OPTION_INVALID", `--pr cannot be "${clip(text, 200)}".`, "Use the form OWNER/REPO#N.");
  const site = (name) => name.toLowerCase().replace(/^(api|www)\./, "");
  if (host !== void 0 && site(host) !== site(new URL(apiUrl).host)) {
    throw new InquestError(
      "OPTION_INVALID",
      `--pr names a pull request on another server than ${new URL(apiUrl).host}.`,
      "Set GITHUB_API_URL to that server's API."
    );
  }
  return { owner, repo, number: Number(number) };
}

// src/shell/cli/pull-request.ts
async function reviewPullRequest(flags, typed, { signal, startedAt }) {
  const apiUrl = process.env.GITHUB_API_URL?.trim() || "https://api.github.com";
  const { number, ...repository } = parsePullReference(flags.pr, apiUrl);
  const given = { ...typed, github_token: process.env.GITHUB_TOKEN, ...flags.post ? {} : { dry_run: true } };
  if (flags.post && isBlank(given.github_token))
    throw new InquestError("OPTION_INVALID", "--post needs a token.", "Set GITHUB_TOKEN.");
  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  const modelDeclined = flags.noModel;
  const job = {
    given,
    repository,
    apiUrl,
    redactor,
    startedAt,
    signal,
    progress,
    keyOptional: true,
    modelDeclined
  };
  const options = resolveOptions(given);
  if (!endsInReport(flags, options)) {
    return withVisit(
      job,
      number,
      await conversationOn(job, number),
      (visit) => withPipeline(
        visit,
        { full: false },
        (request, ports) => perform(flags, given, request, flags.estimate ? { ...ports, llm: createLlmClient(request.options) } : ports)
      )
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
      "Use a token that may write to pull requests."
    );
  progress(flags.post ? outcome.message : "Nothing was posted. Add --post to publish the review.");
  return code;
}
export {
  reviewPullRequest
};
