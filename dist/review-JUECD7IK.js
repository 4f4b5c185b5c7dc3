import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  checkSourceFlags,
  loadLocalOptions,
  openSource
} from "./chunk-DKADZ2GY.js";
import {
  endsInReport,
  perform
} from "./chunk-SL6I2KX2.js";
import "./chunk-PHJAJQ5B.js";
import "./chunk-K7PIMLL5.js";
import "./chunk-PXH6RAWF.js";
import "./chunk-4DQEY4HZ.js";
import {
  createLlmClient,
  modelFor,
  withPorts
} from "./chunk-AQZ4GVV3.js";
import "./chunk-MCMMKAVM.js";
import "./chunk-7PQWWOPY.js";
import "./chunk-IMRHPBAM.js";
import {
  createOutputDir
} from "./chunk-TINTSJ3I.js";
import {
  interruption,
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
import {
  NO_TOKENS
} from "./chunk-XLKCAYZV.js";
import "./chunk-AQ2QOTKP.js";
import "./chunk-AQOEEYGQ.js";
import "./chunk-FFRIMHHW.js";
import "./chunk-FPVD2AXP.js";
import "./chunk-ZBNY5KOY.js";
import {
  resolveOptions
} from "./chunk-H2E4B4AF.js";
import "./chunk-D6YA36LE.js";
import "./chunk-BAS6HASN.js";
import "./chunk-XKFYRV5L.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-VJVPRELX.js";
import "./chunk-27HPADPR.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-QOGIUF7G.js";
import "./chunk-KPOE4I3O.js";

// src/shell/cli/review.ts
import { randomUUID } from "node:crypto";

// src/adapters/fixture/scripted-model.ts
var NAME = "scripted";
var SCRIPTED_OPTIONS = {
  model: NAME,
  verify_model: NAME,
  prices: { [NAME]: { input: 0, output: 0 } },
  cache: false
};
function callsFor({ plan, calls, review, refute }, { messages, tools }) {
  const [opening] = messages;
  const instruction = (opening?.role === "user" ? opening.content.at(-1)?.text : void 0) ?? "";
  const name = instruction.match(/submit_\w+/g)?.at(-1) ?? "";
  if (name === "submit_plan") return [{ name, input: plan }];
  if (name === "submit_review")
    return messages.length === 1 && calls.length > 0 && tools.length > 0 ? calls : [{ name, input: review }];
  const refutation = Object.entries(refute).find(([title]) => instruction.includes(`
${title}
`))?.[1];
  return [{ name, input: refutation ?? { refuted: false, reason: "The script upholds it." } }];
}
function scriptedModel(answers) {
  return {
    complete(request) {
      const toolCalls = callsFor(answers, request).map((call, index) => ({
        id: `call_${index}`,
        name: call.name,
        input: call.input
      }));
      return Promise.resolve({ stop: "complete", text: "", toolCalls, usage: NO_TOKENS });
    }
  };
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
    const { reviewPullRequest } = await import("./pull-request-ZSAESHJY.js");
    return reviewPullRequest({ ...flags, pr: flags.pr }, given, { signal, startedAt });
  }
  const source = await openSource(flags, early.config_ref, signal);
  try {
    const options = await loadLocalOptions(given, source.trusted);
    const redactor = redactorFor(given);
    const progress = progressWith(redactor);
    const llm = llmFor(flags, source, options);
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
      { options, redactor, llm, progress, signal },
      (ports) => perform(flags, given, request, ports)
    );
  } finally {
    await source.close();
  }
}
export {
  reviewCommand
};
