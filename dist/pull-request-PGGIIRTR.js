import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  endsInReport,
  perform
} from "./chunk-PYU7SQEV.js";
import "./chunk-U5DWZHOX.js";
import "./chunk-TTS7DZIJ.js";
import {
  wire
} from "./chunk-UK4XD2XN.js";
import {
  TOKEN_VARIABLES,
  tokenFor
} from "./chunk-KYAIMVTH.js";
import {
  EXIT,
  deliver,
  exitCodeOf,
  progressWith
} from "./chunk-WB5DOHKI.js";
import "./chunk-DJFXRCTE.js";
import "./chunk-MMSK6DTA.js";
import {
  runOnPullRequest,
  withPullRequestReview
} from "./chunk-AD24YNIF.js";
import "./chunk-DESL4V6V.js";
import "./chunk-26NS2ATW.js";
import "./chunk-NOZGASFR.js";
import "./chunk-6FT7ICCX.js";
import "./chunk-Y376WLI7.js";
import "./chunk-ZMBRQXYP.js";
import "./chunk-NHH2VILD.js";
import "./chunk-IELARBOR.js";
import "./chunk-HQ4GLFRN.js";
import "./chunk-D276K75J.js";
import "./chunk-DP4AW3F7.js";
import "./chunk-HXZD5SZX.js";
import "./chunk-YUMN4AB6.js";
import "./chunk-KO5JVXTA.js";
import "./chunk-WJUPOFIJ.js";
import "./chunk-22EXZH74.js";
import "./chunk-KVYCSLOE.js";
import "./chunk-YZ4QQPTZ.js";
import {
  NOT_ADDRESSED
} from "./chunk-V65BHIHQ.js";
import "./chunk-UOGCWLID.js";
import "./chunk-KUYRBSEC.js";
import "./chunk-OJ6EL5GW.js";
import "./chunk-OWG3IW6J.js";
import "./chunk-66WBZNFN.js";
import {
  resolveOptions
} from "./chunk-5XQMPUIM.js";
import "./chunk-TGCDLRFY.js";
import "./chunk-JYQ5HSYC.js";
import {
  createForge
} from "./chunk-XGNSBWCK.js";
import {
  createLlmClient
} from "./chunk-PVH6V6GM.js";
import "./chunk-ZWD25D6B.js";
import "./chunk-YLN4UGUJ.js";
import "./chunk-WFHPE7SX.js";
import "./chunk-PRMTDZ6I.js";
import "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  redactorFor
} from "./chunk-EIGFS7DG.js";
import "./chunk-C7HLWUZD.js";
import "./chunk-WZEZ4SQW.js";
import "./chunk-D3DJGLBV.js";
import "./chunk-XS3422RW.js";
import "./chunk-J4YAPXDZ.js";
import "./chunk-X7URFGJ7.js";
import "./chunk-FWZ2ZK32.js";
import "./chunk-KUSQJJDZ.js";
import "./chunk-VBYEP5JW.js";
import "./chunk-3IA6PEWY.js";
import "./chunk-CMOF76F5.js";
import "./chunk-ZHWHMGGP.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-GHH4IAWH.js";
import "./chunk-NK3GLNMP.js";
import "./chunk-KVIQEPFA.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-7MOSKWCQ.js";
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
