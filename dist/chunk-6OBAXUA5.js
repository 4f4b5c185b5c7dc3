import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  skillsIn
} from "./chunk-CVG2SHTH.js";
import {
  checksOf,
  findScript,
  judge,
  reportedIn
} from "./chunk-AX27MWGB.js";
import {
  runCheck
} from "./chunk-7RTGWF43.js";
import {
  createReader,
  skillName
} from "./chunk-ZZGMATVI.js";
import {
  memoryContext
} from "./chunk-XYBODEQX.js";
import {
  withoutCommands
} from "./chunk-ZHWHMGGP.js";
import {
  didYouMean
} from "./chunk-SULKHGNP.js";
import {
  durationOf,
  plural
} from "./chunk-GO6VYOLI.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/core/checks/sandbox/try-check.ts
function scriptNamed(request, skills) {
  const skill = skills.find(({ name }) => name === skillName(request.skill));
  if (!skill) {
    const names2 = skills.map(({ name }) => name);
    const problem = `no installed skill is named ${JSON.stringify(request.skill)}.`;
    throw new InquestError(
      "SKILL_NOT_FOUND",
      problem,
      didYouMean(request.skill, names2) ?? `The skills are ${names2.join(", ")}.`
    );
  }
  const script = findScript(skill, request.script);
  if (script) return script;
  const names = checksOf(skill).map(({ name }) => name);
  throw new InquestError(
    "SKILL_NOT_FOUND",
    `${skill.name} has no script ${JSON.stringify(request.script)}.`,
    `${names.length > 0 ? `It has ${names.join(", ")}. ` : ""}A script lies directly in ${skill.folder}scripts/ and starts with #!.`
  );
}
async function tryCheck(request, checkout, options, ports) {
  const { bundled, redactor, progress, signal } = ports;
  const sandbox = ports.sandboxFor?.(options);
  if (!sandbox) throw new InquestError("SANDBOX_UNAVAILABLE", "the sandbox option is none.", "Add --sandbox docker.");
  const pr = { ...memoryContext({}, {}), head: checkout };
  const reader = await createReader(pr, { ...options, context: "repository" }, redactor);
  const { skills, notices } = await skillsIn(checkout, await reader.head.list(), bundled, ports.inherited);
  for (const { code, message } of notices) progress?.(`${code}: ${message}`);
  const script = scriptNamed(request, skills);
  for (const word of script.unknown)
    progress?.(`The inquest: line of ${script.name} holds "${word}", which is neither static nor files-only.`);
  const timeoutSeconds = options.sandbox_timeout_seconds;
  const clearance = await judge(request, {
    loaded: skills,
    role: { name: "reviewer", checks: "execute" },
    allowExecution: options.allow_execution,
    fork: false,
    reader,
    runsLeft: 1,
    secondsLeft: timeoutSeconds
  });
  if (!clearance.script) {
    const { rule, reason } = clearance.decision;
    const fix = rule === "execution" ? ' Add --allow-execution, or "# inquest: static" if it only reads.' : "";
    throw new InquestError("CHECK_REFUSED", `the policy's ${rule} rule stopped the check.`, reason + fix);
  }
  const checkPorts = { sandbox, head: checkout, reader, redactor, timeoutSeconds, signal };
  const { record, ending, omitted, error } = await runCheck(checkPorts, script, clearance);
  if (error) throw error;
  const reported = script.executes ? 0 : reportedIn(record.output).length;
  const remarks = [
    `The check ${ending}. It took ${durationOf(record.durationMs)}.`,
    reported > 0 && `It reported ${plural(reported, "finding")}. A review keeps those on added lines.`,
    omitted.length > 0 && `The sandbox lacked ${plural(omitted.length, "file")}: binary or large ones, and links.`
  ].filter((remark) => remark !== false);
  return { record, remarks, text: record.output && `${withoutCommands(record.output)}
` };
}

export {
  tryCheck
};
