import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  loadLocalOptions
} from "./chunk-HAUEUCAZ.js";
import "./chunk-3FOEZRHH.js";
import {
  sandboxFor
} from "./chunk-IRVXUB5K.js";
import "./chunk-VROCANUR.js";
import "./chunk-NLVLK6PL.js";
import {
  EXIT,
  interruption,
  progressWith
} from "./chunk-QILN3JSB.js";
import {
  redactorFor
} from "./chunk-TUERFQVM.js";
import {
  checksOf,
  createReader,
  findScript,
  installSkills,
  judge,
  reportedIn,
  runCheck,
  skillName,
  sourceOf
} from "./chunk-E77UCNIW.js";
import "./chunk-LMVHHMWX.js";
import "./chunk-62FVVLDV.js";
import "./chunk-FA7K2ABX.js";
import "./chunk-7LXAKAU6.js";
import "./chunk-PRMHDZHK.js";
import {
  durationOf
} from "./chunk-QZNLGEBX.js";
import "./chunk-QMTAWM2Z.js";
import {
  printableJson,
  safeLogLine,
  withoutCommands
} from "./chunk-7AE4XUSY.js";
import "./chunk-SDP7MEDF.js";
import {
  openLocal
} from "./chunk-UOMG64YR.js";
import {
  bundledTree
} from "./chunk-5MAXREOB.js";
import "./chunk-FP3VTUO7.js";
import "./chunk-WYJZIQ5F.js";
import "./chunk-CFDBG7KE.js";
import "./chunk-TZML3KS7.js";
import {
  memoryContext
} from "./chunk-WXTQDPUM.js";
import "./chunk-WNMUNWV4.js";
import "./chunk-ECQ5ZF5K.js";
import "./chunk-NS5LD6OE.js";
import {
  nearest,
  plural
} from "./chunk-A23WIAKZ.js";
import "./chunk-TZZ4RD2W.js";
import "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";
import "./chunk-E5DJ2BHM.js";
import "./chunk-KPOE4I3O.js";

// src/core/sandbox/try-check.ts
function scriptNamed(request, skills) {
  const skill = skills.find(({ name }) => name === skillName(request.skill));
  if (!skill) {
    const names2 = skills.map(({ name }) => name);
    const problem = `no installed skill is named ${JSON.stringify(request.skill)}.`;
    throw new InquestError("SKILL_NOT_FOUND", problem, `The nearest is ${nearest(request.skill, names2)}.`);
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
async function tryCheck(request, options, { checkout, bundled, sandbox, redactor, progress, signal }) {
  const pr = { ...memoryContext({}, {}), head: checkout };
  const reader = createReader(pr, { ...options, context: "repository" }, redactor);
  const { skills, notices } = await installSkills(
    bundled,
    sourceOf(await reader.head.list(), () => checkout)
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
    secondsLeft: timeoutSeconds
  });
  if (!judgement.script) {
    const { rule, reason } = judgement.decision;
    const fix = rule === "execution" ? ' Add --allow-execution, or "# inquest: static" if it only reads.' : "";
    throw new InquestError("CHECK_REFUSED", `the policy's ${rule} rule stopped the check.`, reason + fix);
  }
  const bench = { sandbox, head: checkout, reader, redactor, timeoutSeconds, signal };
  return { ...await runCheck(bench, script, judgement), script };
}

// src/shell/cli/check.ts
async function checkCommand(request, flags, given) {
  const signal = interruption();
  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  const workspace = await openLocal(flags.repo, { kind: "work_tree" }, { signal });
  try {
    const checkout = workspace.trusted;
    const options = await loadLocalOptions(given, checkout);
    const sandbox = sandboxFor(options, progress);
    if (!sandbox) throw new InquestError("SANDBOX_UNAVAILABLE", "the sandbox option is none.", "Add --sandbox docker.");
    const ports = { checkout, bundled: bundledTree(), sandbox, redactor, progress, signal };
    const { record, ending, omitted, error, script } = await tryCheck(request, options, ports);
    if (error) throw error;
    if (flags.format === "json") process.stdout.write(printableJson(await redactor.redactDeep(record)));
    else if (record.output !== "") process.stdout.write(`${withoutCommands(record.output)}
`);
    const reported = script.executes ? 0 : reportedIn(record.output).length;
    const lines = [
      `The check ${ending}. It took ${durationOf(record.durationMs)}.`,
      reported > 0 && `It reported ${plural(reported, "finding")}. A review keeps those on added lines.`,
      omitted.length > 0 && `The sandbox lacked ${plural(omitted.length, "file")}: binary or large ones, and links.`
    ];
    for (const line of lines) if (line) process.stderr.write(`${safeLogLine(line)}
`);
    if (record.outcome === "unavailable") return EXIT.failed;
    return record.outcome === "passed" ? EXIT.reviewed : EXIT.gate;
  } finally {
    await workspace.close();
  }
}
export {
  checkCommand
};
