import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  loadLocalOptions
} from "./chunk-DKADZ2GY.js";
import "./chunk-K7PIMLL5.js";
import {
  openLocal
} from "./chunk-4DQEY4HZ.js";
import {
  modelFor
} from "./chunk-AQZ4GVV3.js";
import "./chunk-MCMMKAVM.js";
import "./chunk-7PQWWOPY.js";
import "./chunk-IMRHPBAM.js";
import {
  EXIT
} from "./chunk-FIKLYRYT.js";
import {
  redactorFor
} from "./chunk-I7T3TRVV.js";
import {
  Gateway,
  runStage,
  specOf,
  submissionOf
} from "./chunk-EMWHQ4JJ.js";
import "./chunk-IAT22QZ3.js";
import "./chunk-5XFJVERQ.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-XLKCAYZV.js";
import "./chunk-FFRIMHHW.js";
import "./chunk-FPVD2AXP.js";
import "./chunk-ZBNY5KOY.js";
import {
  priceOf,
  resolveBaseUrl,
  resolveOptions,
  safeLogLine,
  shortOutputTokens
} from "./chunk-H2E4B4AF.js";
import "./chunk-D6YA36LE.js";
import "./chunk-BAS6HASN.js";
import "./chunk-XKFYRV5L.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-VJVPRELX.js";
import "./chunk-27HPADPR.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError,
  hasCode,
  toInquestError
} from "./chunk-QOGIUF7G.js";
import "./chunk-KPOE4I3O.js";

// src/shell/cli/doctor.ts
async function examineRepository(repo, given) {
  const options = resolveOptions(given);
  const workspace = await openLocal(repo, { kind: "staged" }, { configRef: options.config_ref }).catch(toInquestError);
  if (workspace instanceof InquestError) {
    const state = hasCode(workspace, "NOT_A_REPOSITORY") ? "warn" : "fail";
    return { found: [{ state, subject: "git", detail: workspace.message }], options };
  }
  await workspace.close();
  const git = { state: "ok", subject: "git", detail: `The repository is ${workspace.name}.` };
  const checkout = await openLocal(repo, { kind: "diff", text: "" }, { configRef: options.config_ref });
  const configured = await loadLocalOptions(given, checkout.trusted).catch(toInquestError).finally(() => checkout.close());
  return configured instanceof InquestError ? { found: [git, { state: "fail", subject: "options", detail: configured.message }], options } : { found: [git, { state: "ok", subject: "options", detail: "They are valid." }], options: configured };
}
async function examineModels(options) {
  const llm = modelFor(options);
  if (!llm)
    return [{ state: "fail", subject: "key", detail: "INQUEST_API_KEY is not set, so only the rules can run." }];
  const gateway = new Gateway({ llm, options, redactor: redactorFor(options), startedAt: Date.now() });
  const submit = submissionOf("submit_plan", "Finish.", external_exports.object({ paths: external_exports.array(external_exports.string()) }));
  const tools = options.structured_output === "json" ? [] : [specOf(submit)];
  const prefix = { system: "This is a test of the connection.", tools, material: "There are no files.", context: [] };
  const found = [
    { state: "ok", subject: "key", detail: `It is set, and goes to ${resolveBaseUrl(options)}.` }
  ];
  for (const model of /* @__PURE__ */ new Set([gateway.models.review, gateway.models.verify])) {
    const description = { stage: "plan", label: "doctor", model, instruction: "Name no paths.", submit };
    const outcome = await runStage(gateway, prefix, { ...description, maxOutputTokens: shortOutputTokens(options) });
    if (outcome.kind === "failed") found.push({ state: "fail", subject: "model", detail: outcome.error.message });
    else if (priceOf(model, options.prices)) found.push({ state: "ok", subject: "model", detail: `${model} answers.` });
    else
      found.push({
        state: "warn",
        subject: "model",
        detail: `${model} answers. Its price is unknown, so no dollar limit applies; see the prices option.`
      });
  }
  return found;
}
async function doctorCommand(repo, given) {
  const { found, options } = await examineRepository(repo, given);
  const failed = (error) => [
    { state: "fail", subject: "model", detail: toInquestError(error).message }
  ];
  const all = [...found, ...await examineModels(options).catch(failed)];
  const redactor = redactorFor(given);
  for (const { state, subject, detail } of all) {
    process.stdout.write(`${state.padEnd(5)} ${subject.padEnd(8)} ${safeLogLine(await redactor.redact(detail))}
`);
  }
  return all.some(({ state }) => state === "fail") ? EXIT.gate : EXIT.reviewed;
}
export {
  doctorCommand
};
