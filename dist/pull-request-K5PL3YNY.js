import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  endsInReport,
  perform
} from "./chunk-FBKH6O5C.js";
import "./chunk-EIG2MLA6.js";
import "./chunk-J7Z6YY56.js";
import {
  wire
} from "./chunk-5GNFMWZ4.js";
import {
  TOKEN_VARIABLES,
  tokenFor
} from "./chunk-RJJLSFL5.js";
import {
  EXIT,
  deliver,
  exitCodeOf,
  progressWith
} from "./chunk-7XM2RB77.js";
import "./chunk-ZDAE4O63.js";
import "./chunk-FALJ5ZL7.js";
import {
  runOnPullRequest,
  withPullRequestReview
} from "./chunk-VIJNX3FF.js";
import "./chunk-BTXLML2B.js";
import "./chunk-6FH56GTU.js";
import "./chunk-CVG2SHTH.js";
import "./chunk-YU5IM72S.js";
import "./chunk-RBNPPV5R.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-VXIANAXQ.js";
import "./chunk-UGVTSQCP.js";
import "./chunk-5JT3EPV2.js";
import "./chunk-AX27MWGB.js";
import "./chunk-7RTGWF43.js";
import "./chunk-4GAECCGH.js";
import "./chunk-ZZGMATVI.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-WOZZWHVH.js";
import "./chunk-CRMUKINA.js";
import {
  NOT_ADDRESSED
} from "./chunk-EUL5MF7Z.js";
import "./chunk-UOGCWLID.js";
import "./chunk-YKQUFZOJ.js";
import "./chunk-M3L7LXRC.js";
import "./chunk-52NLPURW.js";
import "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import "./chunk-RTKR4MFQ.js";
import "./chunk-CWCHKINI.js";
import {
  createForge
} from "./chunk-KS6EOLPV.js";
import "./chunk-GXKTB6LY.js";
import {
  createLlmClient
} from "./chunk-MGAX6MO6.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-FJIAOSGR.js";
import "./chunk-YFE5QGZI.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-LXSRY6EM.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-LQFNJ5A3.js";
import "./chunk-XYBODEQX.js";
import "./chunk-IDFZ4MTK.js";
import "./chunk-7F25CWQ5.js";
import "./chunk-DBVKOOT6.js";
import "./chunk-7W6MS7KO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-TMBDV7C4.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-Y2L3YU5M.js";
import "./chunk-JUNAEGLX.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-SULKHGNP.js";
import "./chunk-GO6VYOLI.js";
import "./chunk-YB3I36NN.js";
import "./chunk-SZBSEA4J.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/shell/cli/pull-request.ts
async function reviewPullRequest(flags, { forge: name, trigger, ...place }, typed, { clock, signal, startedAt }) {
  const token = tokenFor(name, process.env);
  const given = { ...typed, github_token: process.env.GITHUB_TOKEN, ...flags.post ? {} : { dry_run: true } };
  if (flags.post && token === void 0)
    throw new InquestError("OPTION_INVALID", "--post needs a token.", `Set ${TOKEN_VARIABLES[name]}.`);
  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  if (!trigger) {
    progress(NOT_ADDRESSED.message);
    return EXIT.reviewed;
  }
  const options = resolveOptions(given);
  const request = { given, startedAt, keyOptional: true, modelDeclined: flags.noModel };
  const sharedToken = () => Promise.resolve(options.config_token);
  const forge = await createForge(name, { ...place, token, sharedToken, clock, signal });
  const ports = { ...wire({ redactor, clock, signal, progress }), forge };
  if (!endsInReport(flags, options)) {
    return withPullRequestReview(
      trigger.pullNumber,
      request,
      ports,
      (review, opened) => perform(flags, given, review, flags.estimate ? { ...opened, llm: createLlmClient(review.options) } : opened)
    );
  }
  const outcome = await runOnPullRequest(trigger, request, ports);
  const code = outcome.report ? await deliver(outcome.report, flags.format, options, redactor) : exitCodeOf(outcome);
  if (!outcome.report && flags.format === "codequality") process.stdout.write("[]\n");
  for (const { message } of outcome.notices ?? []) progress(await redactor.redact(message));
  if (outcome.error) throw outcome.error;
  if (outcome.unposted)
    throw new InquestError(
      name === "github" ? "GITHUB_FORBIDDEN" : "FORGE_FAILED",
      "the review was not posted.",
      "Use a token that may write to pull requests."
    );
  progress(flags.post || !outcome.report ? outcome.message : "Nothing was posted. Add --post to publish the review.");
  return code;
}
export {
  reviewPullRequest
};
