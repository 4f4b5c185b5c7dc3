import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  endsInReport,
  perform
} from "./chunk-UQC2TZCG.js";
import {
  deliver
} from "./chunk-G7XPOG6M.js";
import "./chunk-3FOEZRHH.js";
import {
  conversationOn,
  runOnPullRequest,
  withPipeline,
  withVisit
} from "./chunk-FBBOTD3J.js";
import "./chunk-DNI4QFB6.js";
import "./chunk-UA3IBEEV.js";
import "./chunk-IRVXUB5K.js";
import "./chunk-VROCANUR.js";
import "./chunk-VAKB7R3J.js";
import "./chunk-NLVLK6PL.js";
import "./chunk-J57UV44N.js";
import "./chunk-BHPX4NPU.js";
import "./chunk-DV33CIYU.js";
import {
  exitCodeOf,
  progressWith
} from "./chunk-QILN3JSB.js";
import {
  redactorFor
} from "./chunk-TUERFQVM.js";
import "./chunk-OWA5AN73.js";
import "./chunk-HVMGOJKW.js";
import "./chunk-2YYM66DO.js";
import "./chunk-E77UCNIW.js";
import "./chunk-PSKKZZXF.js";
import "./chunk-TZ3KFES2.js";
import "./chunk-LMVHHMWX.js";
import "./chunk-62FVVLDV.js";
import "./chunk-27HPADPR.js";
import "./chunk-FA7K2ABX.js";
import "./chunk-7LXAKAU6.js";
import "./chunk-AQOEEYGQ.js";
import "./chunk-PRMHDZHK.js";
import "./chunk-QZNLGEBX.js";
import "./chunk-QMTAWM2Z.js";
import {
  isBlank,
  resolveOptions
} from "./chunk-7AE4XUSY.js";
import "./chunk-SDP7MEDF.js";
import "./chunk-UOMG64YR.js";
import {
  createLlmClient
} from "./chunk-5MAXREOB.js";
import "./chunk-FP3VTUO7.js";
import "./chunk-WYJZIQ5F.js";
import "./chunk-CFDBG7KE.js";
import "./chunk-TZML3KS7.js";
import "./chunk-WXTQDPUM.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-ECQ5ZF5K.js";
import "./chunk-NS5LD6OE.js";
import {
  clip
} from "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-K6CBJYNY.js";
import "./chunk-TRMC34TB.js";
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
