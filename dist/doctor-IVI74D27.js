import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  loadLocalOptions
} from "./chunk-HAUEUCAZ.js";
import "./chunk-3FOEZRHH.js";
import {
  modelFor
} from "./chunk-IRVXUB5K.js";
import "./chunk-VROCANUR.js";
import "./chunk-NLVLK6PL.js";
import {
  EXIT
} from "./chunk-QILN3JSB.js";
import {
  redactorFor
} from "./chunk-TUERFQVM.js";
import {
  submitPlan
} from "./chunk-2YYM66DO.js";
import {
  Gateway,
  runStage,
  specOf
} from "./chunk-TZ3KFES2.js";
import "./chunk-LMVHHMWX.js";
import "./chunk-62FVVLDV.js";
import "./chunk-27HPADPR.js";
import "./chunk-FA7K2ABX.js";
import "./chunk-7LXAKAU6.js";
import "./chunk-PRMHDZHK.js";
import "./chunk-QZNLGEBX.js";
import "./chunk-QMTAWM2Z.js";
import {
  resolveOptions,
  safeLogLine
} from "./chunk-7AE4XUSY.js";
import "./chunk-SDP7MEDF.js";
import {
  openLocal
} from "./chunk-UOMG64YR.js";
import {
  examineDocker
} from "./chunk-5MAXREOB.js";
import "./chunk-FP3VTUO7.js";
import "./chunk-WYJZIQ5F.js";
import "./chunk-CFDBG7KE.js";
import "./chunk-TZML3KS7.js";
import "./chunk-WXTQDPUM.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-ECQ5ZF5K.js";
import {
  priceOf,
  resolveBaseUrl,
  shortOutputTokens
} from "./chunk-NS5LD6OE.js";
import "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError,
  hasCode,
  toInquestError
} from "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-KPOE4I3O.js";

// src/shell/cli/doctor.ts
async function examineGit(repo, configRef) {
  const workspace = await openLocal(repo, { kind: "staged" }, { configRef }).catch(toInquestError);
  if (workspace instanceof InquestError) {
    const state = hasCode(workspace, "NOT_A_REPOSITORY") ? "warn" : "fail";
    return { state, subject: "git", detail: workspace.message };
  }
  await workspace.close();
  return { state: "ok", subject: "git", detail: `The repository is ${workspace.name}.` };
}
async function configuredOptions(repo, given, configRef) {
  const checkout = await openLocal(repo, { kind: "diff", text: "" }, { configRef });
  return loadLocalOptions(given, checkout.trusted).finally(() => checkout.close());
}
async function examineRepository(repo, given) {
  const options = resolveOptions(given);
  const git = await examineGit(repo, options.config_ref);
  if (git.state === "fail") return { found: [git], options };
  const configured = await configuredOptions(repo, given, options.config_ref).catch(toInquestError);
  return configured instanceof InquestError ? { found: [git, { state: "fail", subject: "options", detail: configured.message }], options } : { found: [git, { state: "ok", subject: "options", detail: "They are valid." }], options: configured };
}
async function examineModels(options) {
  const llm = modelFor(options);
  if (!llm)
    return [{ state: "fail", subject: "key", detail: "INQUEST_API_KEY is not set, so only the rules can run." }];
  const gateway = new Gateway({ llm, options, redactor: redactorFor(options), startedAt: Date.now() });
  const tools = options.structured_output === "json" ? [] : [specOf(submitPlan)];
  const prefix = { system: "This is a test of the connection.", tools, material: "There are no files.", context: [] };
  const found = [
    { state: "ok", subject: "key", detail: `It is set, and goes to ${resolveBaseUrl(options)}.` }
  ];
  for (const model of /* @__PURE__ */ new Set([gateway.models.review, gateway.models.verify])) {
    const description = {
      stage: "plan",
      label: "doctor",
      model,
      instruction: "Name no paths.",
      submit: submitPlan
    };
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
async function examineSandbox({ sandbox, sandbox_image: image }) {
  if (sandbox === "none") return { state: "ok", subject: "docker", detail: "The sandbox is off, so no checks run." };
  const found = await examineDocker({ image }).catch(toInquestError);
  if (typeof found === "string") return { state: "ok", subject: "docker", detail: found };
  return { state: sandbox === "docker" ? "fail" : "warn", subject: "docker", detail: found.message };
}
async function doctorCommand(repo, given) {
  const { found, options } = await examineRepository(repo, given);
  const failed = (error) => [
    { state: "fail", subject: "model", detail: toInquestError(error).message }
  ];
  const all = [...found, ...await examineModels(options).catch(failed), await examineSandbox(options)];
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
