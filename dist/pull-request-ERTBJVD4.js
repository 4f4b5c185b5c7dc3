import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  endsInReport,
  perform
} from "./chunk-DYAEGVOV.js";
import "./chunk-FCZC2PAG.js";
import "./chunk-FGOUXHSM.js";
import {
  wire
} from "./chunk-BFSI7POU.js";
import {
  TOKEN_VARIABLES,
  tokenFor
} from "./chunk-YNTAQ5EZ.js";
import {
  EXIT,
  deliver,
  exitCodeOf,
  progressWith
} from "./chunk-AC4F22KX.js";
import "./chunk-MD7FKQ4J.js";
import "./chunk-N4QLTCFE.js";
import {
  runOnPullRequest,
  withPullRequestReview
} from "./chunk-QJC43VJP.js";
import "./chunk-6S2HTGXG.js";
import "./chunk-EXN4QZ3R.js";
import "./chunk-NJMZT5ER.js";
import "./chunk-OYGATAKJ.js";
import "./chunk-E4VW56KN.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-DIBUQNOF.js";
import "./chunk-CD2HA2AP.js";
import "./chunk-FD4M6LQN.js";
import "./chunk-WZJCZGVG.js";
import "./chunk-E22SXSGM.js";
import "./chunk-K2XA73ZH.js";
import "./chunk-YRKGOCAQ.js";
import "./chunk-4JVGHA6C.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-AIWKJX7W.js";
import "./chunk-NCQVNU66.js";
import {
  NOT_ADDRESSED
} from "./chunk-7FDAXWJZ.js";
import "./chunk-NXMNK3A5.js";
import "./chunk-UOGCWLID.js";
import "./chunk-NHSFC3NK.js";
import "./chunk-7YNT7EON.js";
import "./chunk-X5C6MWJV.js";
import "./chunk-AQPY4BVD.js";
import {
  resolveOptions
} from "./chunk-RD77IDDU.js";
import "./chunk-5ODMOBAG.js";
import "./chunk-XJXP353P.js";
import "./chunk-37HK5UR2.js";
import {
  createForge
} from "./chunk-LHTOS7FA.js";
import {
  createLlmClient
} from "./chunk-BGDODUZO.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-6QD7ZLWF.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-YE3JNFKI.js";
import "./chunk-4VP4KRV4.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-TLZ4WEPL.js";
import "./chunk-T7LSHUAO.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-7XSHQW7B.js";
import "./chunk-WJNURNEE.js";
import "./chunk-UWPHDVV7.js";
import "./chunk-KDRNHHRD.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-LBT4RCLV.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-NSHL5WK5.js";
import "./chunk-IMPIBLIN.js";
import "./chunk-S5JNXVCN.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-F7J4VORT.js";
import "./chunk-U7FZLZB7.js";
import "./chunk-X3CNSCJY.js";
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
