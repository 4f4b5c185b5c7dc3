import { InquestError } from "../../domain/errors.js";
import type { Options } from "../../domain/options/schema.js";
import type { SandboxRun } from "../../domain/report/schema.js";
import { durationOf, plural } from "../../domain/text/lines.js";
import { didYouMean } from "../../domain/text/nearest.js";
import { withoutCommands } from "../../domain/text/plain-text.js";
import { checksOf, findScript, type Script } from "../../guidance/script.js";
import { type Skill, skillName } from "../../guidance/skill.js";
import type { Tree } from "../../ports/repository.js";
import type { ReviewPorts } from "../../ports/review.js";
import type { ShellPorts } from "../../ports/shell.js";
import { memoryContext } from "../../repository/memory.js";
import { createReader } from "../../repository/reader.js";
import { skillsIn } from "../configuration.js";
import { reportedIn } from "./findings.js";
import { type CheckRequest, judge } from "./policy.js";
import { runCheck } from "./run.js";

export interface TriedCheck {
  record: SandboxRun;
  /** Its output, safe to print. */
  text: string;
  /** How it went, a sentence or two each. */
  remarks: string[];
}

function scriptNamed(request: CheckRequest, skills: readonly Skill[]): Script {
  const skill = skills.find(({ name }) => name === skillName(request.skill));
  if (!skill) {
    const names = skills.map(({ name }) => name);
    const problem = `no installed skill is named ${JSON.stringify(request.skill)}.`;
    throw new InquestError(
      "SKILL_NOT_FOUND",
      problem,
      didYouMean(request.skill, names) ?? `The skills are ${names.join(", ")}.`,
    );
  }
  const script = findScript(skill, request.script);
  if (script) return script;
  const names = checksOf(skill).map(({ name }) => name);
  throw new InquestError(
    "SKILL_NOT_FOUND",
    `${skill.name} has no script ${JSON.stringify(request.script)}.`,
    `${names.length > 0 ? `It has ${names.join(", ")}. ` : ""}A script lies directly in ${skill.folder}scripts/ and starts with #!.`,
  );
}

/** Runs one check for a skill's author, through the policy and the sandbox of a review. `checkout` holds the skills and the source. */
export async function tryCheck(
  request: CheckRequest,
  checkout: Tree,
  options: Options,
  ports: ShellPorts & Pick<ReviewPorts, "inherited">,
): Promise<TriedCheck> {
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
    secondsLeft: timeoutSeconds,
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
    omitted.length > 0 && `The sandbox lacked ${plural(omitted.length, "file")}: binary or large ones, and links.`,
  ].filter((remark) => remark !== false);
  return { record, remarks, text: record.output && `${withoutCommands(record.output)}\n` };
}
