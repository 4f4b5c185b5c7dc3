import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  endsInReport,
  perform
} from "./chunk-5YLZAUTS.js";
import "./chunk-M2AEASYD.js";
import "./chunk-H5KCA2QM.js";
import {
  wire
} from "./chunk-355YUAPR.js";
import {
  TOKEN_VARIABLES,
  tokenFor
} from "./chunk-O5RG5RJZ.js";
import {
  EXIT,
  deliver,
  exitCodeOf,
  progressWith
} from "./chunk-5Q7BS4AM.js";
import "./chunk-PLQILAHH.js";
import "./chunk-OL647HZV.js";
import {
  runOnPullRequest,
  withPullRequestReview
} from "./chunk-BWXMPFPI.js";
import "./chunk-6KLJB2LJ.js";
import "./chunk-KCL3BDIX.js";
import "./chunk-AE3AQJ5H.js";
import "./chunk-5P6O3LXP.js";
import "./chunk-I5LF6ID4.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-7QCN63LP.js";
import "./chunk-5BOVADLX.js";
import "./chunk-FNO4DLHC.js";
import "./chunk-5CF4ZTMG.js";
import "./chunk-55YQ6UQZ.js";
import "./chunk-XRPFXQVI.js";
import "./chunk-WUJL2PJ4.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-7JBJZFRM.js";
import "./chunk-IVCKSFSV.js";
import {
  NOT_ADDRESSED
} from "./chunk-Q554DXN6.js";
import "./chunk-UOGCWLID.js";
import "./chunk-UYPMCYLW.js";
import "./chunk-VH7RFRBO.js";
import "./chunk-VZZR55IW.js";
import "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-WSSSHC7I.js";
import "./chunk-E3XUS2FJ.js";
import "./chunk-JYQ5HSYC.js";
import {
  createForge
} from "./chunk-XGNSBWCK.js";
import {
  createLlmClient
} from "./chunk-EYWL72UQ.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-WFHPE7SX.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-OZEQV6VA.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-WQ5UFX5H.js";
import "./chunk-J4YAPXDZ.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-5YNI5KRD.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-Y4Z42WZY.js";
import "./chunk-4JKGGYWH.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-CX4W4TY6.js";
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
