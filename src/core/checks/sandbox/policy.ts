// Decides whether a check may run. Nothing reaches the sandbox by another way.
import type { Role } from "../../guidance/roles.js";
import { type Skill, skillName } from "../../guidance/skill.js";
import type { FilterDecision } from "../../domain/report/schema.js";
import { type Reader, tidyPath } from "../../repository/reader.js";
import { clip, plural } from "../../domain/text/lines.js";
import { checksOf, findScript, type Script } from "../../guidance/script.js";

/** A check as the model or a person asked for it. */
export interface CheckRequest {
  skill: string;
  script: string;
  args: readonly string[];
  /** Never granted. It is here so that asking is on record. */
  env?: unknown;
}

export interface PolicyContext {
  loaded: readonly Skill[];
  role: Pick<Role, "name" | "checks">;
  allowExecution: boolean;
  fork: boolean;
  reader: Pick<Reader, "head" | "withheld">;
  runsLeft: number;
  secondsLeft: number;
}

/** `script` is set only when the decision is `allow`. `files` are the arguments that name a file. */
export interface Clearance {
  decision: FilterDecision;
  script?: Script;
  files: string[];
}

type Ruling = Pick<FilterDecision, "decision" | "rule" | "reason">;

const MAX_ARGS = 50;
const MAX_ARG_CHARS = 300;
/** Enough for a path, a package pattern or a test's name. */
const PLAIN = /^[\p{L}\p{M}\p{N}_./:@+,=[\] -]+$/u;
/** What a script that forgot its quotes would hand to a shell. */
const SHELL_SYNTAX = /[`;|&<>"'\\*?]|\$[({]/;

const deny = (rule: string, reason: string): Ruling => ({ decision: "deny", rule, reason });
const refer = (rule: string, reason: string): Ruling => ({ decision: "needs_human_review", rule, reason });

export async function judge(request: CheckRequest, context: PolicyContext): Promise<Clearance> {
  const skill = context.loaded.find(({ name }) => name === skillName(request.skill));
  const script = skill && findScript(skill, request.script);
  const listed = new Set(await context.reader.head.list());
  const files = request.args.map(tidyPath).filter((path) => listed.has(path));
  const rulings = script
    ? [
        ...onScript(script, context),
        ...onEnvironment(request),
        ...onArguments(script, request.args),
        ...request.args.slice(0, MAX_ARGS).flatMap((arg) => onArgument(script, arg, listed, context)),
        ...onBudget(context),
      ]
    : [notFound(skill)];
  // Nobody is asked to look at a check that could not have run anyway.
  const ruling = rulings.find(({ decision }) => decision === "deny") ?? rulings[0];
  const reason = script?.executes ? "Execution is allowed." : "The script is static.";
  const decision: FilterDecision = {
    skill: skill?.name ?? clip(request.skill, MAX_ARG_CHARS),
    script: script?.name ?? clip(request.script, MAX_ARG_CHARS),
    args: request.args.slice(0, MAX_ARGS).map((arg) => clip(arg, MAX_ARG_CHARS)),
    ...(ruling ?? { decision: "allow", rule: script?.executes ? "execution" : "static", reason }),
  };
  return { decision, script: ruling ? undefined : script, files };
}

function notFound(skill: Skill | undefined): Ruling {
  if (!skill) return deny("script", "No loaded skill has that name.");
  const names = checksOf(skill).map(({ name }) => name);
  return deny("script", `There is no such script. ${skill.name} has: ${names.join(", ") || "none"}.`);
}

function onScript({ executes }: Script, { role, fork, allowExecution }: PolicyContext): Ruling[] {
  if (role.checks === "none") return [deny("role", `The ${role.name} role runs no checks.`)];
  if (!executes) return [];
  if (role.checks === "static") return [deny("role", `The ${role.name} role runs only static checks.`)];
  if (fork) return [deny("fork", "It would run the repository's code, and a fork's code never runs.")];
  return allowExecution ? [] : [refer("execution", "It would run the repository's code, and allow_execution is off.")];
}

function onEnvironment({ env, args }: CheckRequest): Ruling[] {
  const asked = Object.keys(env ?? {}).length > 0 || args.some((arg) => /^[A-Z_][A-Z\d_]*=/.test(arg));
  return asked ? [deny("environment", "A check's environment cannot be set.")] : [];
}

function onArguments({ filesOnly }: Script, args: readonly string[]): Ruling[] {
  if (filesOnly && args.length === 0) return [deny("arguments", "Name the files to check.")];
  return args.length > MAX_ARGS || args.some((arg) => arg.length > MAX_ARG_CHARS)
    ? [deny("arguments", `Give at most ${plural(MAX_ARGS, "argument")}, of ${MAX_ARG_CHARS} characters each.`)]
    : [];
}

function onArgument(script: Script, arg: string, listed: ReadonlySet<string>, { reader }: PolicyContext): Ruling[] {
  const shown = JSON.stringify(arg);
  const path = tidyPath(arg);
  // A test's name may follow its file, as in tests/test_pay.py::test_refund.
  const [file = ""] = path.split("::");
  const withheld = arg.trim().startsWith("/") ? "it is outside the repository" : reader.withheld(file);
  if (withheld !== undefined) return [deny("paths", `${shown} is refused: ${withheld}.`)];
  // An option, or a file of them, can make a tool load code or start another program.
  if (/^\s*-/.test(arg) || (/^\s*@/.test(arg) && !listed.has(path)))
    return [deny("arguments", `${shown} is refused: options cannot be passed.`)];
  if (/\p{C}/u.test(arg)) return [deny("arguments", `${shown} holds a control character.`)];
  if (listed.has(path))
    return SHELL_SYNTAX.test(arg) ? [refer("paths", `The file name ${shown} holds shell syntax.`)] : [];
  if (script.filesOnly) return [deny("paths", `${shown} is not a file. Give paths from the repository's root.`)];
  return PLAIN.test(arg) ? [] : [deny("arguments", `${shown} is not a path or a plain word. There is no shell.`)];
}

function onBudget({ runsLeft, secondsLeft }: PolicyContext): Ruling[] {
  if (runsLeft < 1) return [deny("budget", "The batch has reached max_sandbox_runs.")];
  return secondsLeft < 1 ? [deny("budget", "Too little of timeout_minutes is left.")] : [];
}
