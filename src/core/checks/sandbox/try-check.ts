import { InquestError } from "../../domain/errors.js";
import type { Options } from "../../domain/options/schema.js";
import { nearest } from "../../domain/text/nearest.js";
import { installSkills } from "../../guidance/install.js";
import { checksOf, findScript, type Script } from "../../guidance/script.js";
import { type Skill, skillName } from "../../guidance/skill.js";
import { sourceOf } from "../../guidance/source.js";
import type { Tree } from "../../ports/repository.js";
import type { Progress } from "../../ports/review.js";
import type { Sandbox } from "../../ports/sandbox.js";
import type { Redactor } from "../../ports/secrets.js";
import { memoryContext } from "../../repository/memory.js";
import { createReader } from "../../repository/reader.js";
import { type CheckRequest, judge } from "./policy.js";
import { type CheckRun, runCheck } from "./run.js";

interface Ports {
  /** Both the skills and the source, as they are on disk. */
  checkout: Tree;
  bundled: Tree;
  sandbox: Sandbox;
  redactor: Redactor;
  progress: Progress;
  signal: AbortSignal;
}

function scriptNamed(request: CheckRequest, skills: readonly Skill[]): Script {
  const skill = skills.find(({ name }) => name === skillName(request.skill));
  if (!skill) {
    const names = skills.map(({ name }) => name);
    const problem = `no installed skill is named ${JSON.stringify(request.skill)}.`;
    throw new InquestError("SKILL_NOT_FOUND", problem, `The nearest is ${nearest(request.skill, names)}.`);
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

/** Runs one check for a skill's author, through the policy and the sandbox of a review. */
export async function tryCheck(
  request: CheckRequest,
  options: Options,
  { checkout, bundled, sandbox, redactor, progress, signal }: Ports,
): Promise<CheckRun & { script: Script }> {
  const pr = { ...memoryContext({}, {}), head: checkout };
  const reader = await createReader(pr, { ...options, context: "repository" }, redactor);
  const { skills, notices } = await installSkills(
    bundled,
    sourceOf(await reader.head.list(), () => checkout),
  );
  for (const { code, message } of notices) progress(`${code}: ${message}`);
  const script = scriptNamed(request, skills);
  for (const word of script.unknown)
    progress(`The inquest: line of ${script.name} holds "${word}", which is neither static nor files-only.`);

  const timeoutSeconds = options.sandbox_timeout_seconds;
  const judgement = await judge(request, {
    loaded: skills,
    role: { name: "reviewer", checks: "execute" },
    allowExecution: options.allow_execution,
    fork: false,
    reader,
    runsLeft: 1,
    secondsLeft: timeoutSeconds,
  });
  if (!judgement.script) {
    const { rule, reason } = judgement.decision;
    const fix = rule === "execution" ? ' Add --allow-execution, or "# inquest: static" if it only reads.' : "";
    throw new InquestError("CHECK_REFUSED", `the policy's ${rule} rule stopped the check.`, reason + fix);
  }
  const bench = { sandbox, head: checkout, reader, redactor, timeoutSeconds, signal };
  return { ...(await runCheck(bench, script, judgement)), script };
}
