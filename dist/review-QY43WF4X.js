import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  SCRIPTED_OPTIONS,
  scriptedModel,
  simulatedSandbox
} from "./chunk-2N6PDJJP.js";
import {
  endsInReport,
  perform
} from "./chunk-UQC2TZCG.js";
import "./chunk-G7XPOG6M.js";
import {
  checkSourceFlags,
  loadLocalOptions,
  openSource
} from "./chunk-HAUEUCAZ.js";
import "./chunk-3FOEZRHH.js";
import "./chunk-DNI4QFB6.js";
import {
  modelFor,
  withPorts
} from "./chunk-IRVXUB5K.js";
import "./chunk-VROCANUR.js";
import "./chunk-NLVLK6PL.js";
import {
  createOutputDir
} from "./chunk-J57UV44N.js";
import {
  interruption,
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
import "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-KPOE4I3O.js";

// src/shell/cli/review.ts
import { randomUUID } from "node:crypto";
function checkFlags(flags, options) {
  const refuse = (problem, fix) => {
    throw new InquestError("OPTION_INVALID", problem, fix);
  };
  checkSourceFlags(flags);
  if (flags.fakeModel && flags.fixture === void 0)
    refuse("--fake-model plays a fixture's script, and cannot review anything else.", "Add --fixture security.");
  if (flags.noModel && (flags.fakeModel ?? flags.estimate))
    refuse("--no-model contradicts --fake-model and --estimate.", "Give one.");
  if (flags.post && flags.pr === void 0) refuse("--post needs a pull request.", "Add --pr OWNER/REPO#N.");
  if (flags.post && !endsInReport(flags, options))
    refuse("--post needs a whole review.", "Leave out --estimate, --shard and --mode.");
  if (options.mode === "publish")
    refuse("mode publish belongs to the Action.", "Use `inquest merge` to join result files.");
}
function llmFor(flags, { fixture }, options) {
  if (flags.fakeModel && fixture) return scriptedModel(fixture.answers);
  if (flags.estimate) return createLlmClient(options);
  return flags.noModel ? void 0 : modelFor(options);
}
async function reviewCommand(flags, typed) {
  const startedAt = Date.now();
  const given = flags.fakeModel ? { ...typed, ...SCRIPTED_OPTIONS } : typed;
  const early = resolveOptions(given);
  checkFlags(flags, early);
  if (early.output_dir !== void 0) await createOutputDir(early.output_dir);
  if (early.api_key === void 0 && !(flags.noModel || flags.fakeModel || flags.estimate))
    process.stderr.write("No INQUEST_API_KEY is set, so only the rules will run.\n");
  const signal = interruption();
  if (flags.pr !== void 0) {
    const { reviewPullRequest } = await import("./pull-request-6IBEUK4C.js");
    return reviewPullRequest({ ...flags, pr: flags.pr }, given, { signal, startedAt });
  }
  const source = await openSource(flags, early.config_ref, signal);
  try {
    const options = await loadLocalOptions(given, source.trusted);
    const redactor = redactorFor(given);
    const progress = progressWith(redactor);
    const llm = llmFor(flags, source, options);
    const sandbox = flags.fakeModel && source.fixture ? simulatedSandbox(source.fixture.answers) : void 0;
    const request = {
      taskId: randomUUID(),
      subject: { source: source.kind, repository: source.name },
      options,
      startedAt,
      modelDeclined: flags.noModel,
      scripted: flags.fakeModel,
      // A patch or a branch may be anyone's work, and its message with it.
      authorTrusted: source.kind === "fixture"
    };
    return await withPorts(
      source,
      { options, redactor, llm, sandbox, progress, signal },
      (ports) => perform(flags, given, request, ports)
    );
  } finally {
    await source.close();
  }
}
export {
  reviewCommand
};
