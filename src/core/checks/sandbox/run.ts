import { type InquestError, toInquestError } from "../../domain/errors.js";
import type { SandboxRun } from "../../domain/report/schema.js";
import { plural } from "../../domain/text/lines.js";
import type { Script } from "../../guidance/script.js";
import type { Tree } from "../../ports/repository.js";
import type { Sandbox, SandboxResult } from "../../ports/sandbox.js";
import type { Redactor } from "../../ports/secrets.js";
import type { Reader } from "../../repository/reader.js";
import { MAX_OUTPUT_BYTES, secretLinesOf, tidyOutput } from "./output.js";
import type { Clearance } from "./policy.js";
import { copyOf } from "./source.js";

export interface CheckPorts {
  sandbox: Sandbox;
  /** The change's head as it is. `reader` says which of its files the sandbox may hold. */
  head: Tree;
  reader: Pick<Reader, "head">;
  redactor: Redactor;
  timeoutSeconds: number;
  signal?: AbortSignal;
}

export interface CheckRun {
  record: SandboxRun;
  /** How it ended, to follow "The check". */
  ending: string;
  /** Files that the sandbox lacked, because they could not be read whole. */
  omitted: string[];
  /** Why the sandbox could not run it. */
  error?: InquestError;
}

/** The shell's code for "command not found". A script also uses it to say that it can check nothing here. */
const CANNOT_RUN = 127;
const KILLED = 137;

function endingOf({ ending }: SandboxResult, seconds: number): [SandboxRun["outcome"], string] {
  if (ending.kind === "timed_out") return ["timed_out", `timed out after ${plural(seconds, "second")}`];
  if (ending.kind !== "exited") return ["failed", `was stopped after printing ${MAX_OUTPUT_BYTES / 2 ** 20} MB`];
  if (ending.code === 0) return ["passed", "passed"];
  if (ending.code === CANNOT_RUN) return ["unavailable", "lacks something that it needs in the sandbox"];
  return [
    "failed",
    `failed with exit code ${ending.code}${ending.code === KILLED ? " (killed, perhaps for memory)" : ""}`,
  ];
}

/** A result as it is recorded, with its output redacted and capped. `seconds` is the time that it was given. */
export async function readResult(
  result: SandboxResult,
  seconds: number,
  redactor: Redactor,
  secretLines: ReadonlyMap<string, string> = new Map(),
): Promise<Omit<SandboxRun, "skill" | "script" | "args"> & { ending: string }> {
  const flooded = result.ending.kind === "flooded";
  // Its last line was cut, perhaps through a secret.
  const raw = flooded ? result.output.slice(0, result.output.lastIndexOf("\n") + 1) : result.output;
  const { output, truncated } = await tidyOutput(raw, redactor, secretLines);
  const [outcome, ending] = endingOf(result, seconds);
  return {
    outcome,
    exitCode: result.ending.kind === "exited" ? result.ending.code : null,
    durationMs: Math.round(result.durationMs),
    output,
    truncated: truncated || flooded,
    simulated: result.simulated ?? false,
    ending,
  };
}

/** Runs a check that the policy allowed. It never rejects. */
export async function runCheck(
  { sandbox, head, reader, redactor, timeoutSeconds, signal }: CheckPorts,
  script: Script,
  { decision, files }: Clearance,
): Promise<CheckRun> {
  const { skill } = script;
  const check = { skill: skill.name, script: script.name, args: decision.args };
  const omitted: string[] = [];
  try {
    const result = await sandbox.run({
      command: [...script.command, ...check.args],
      skill: skill.files.map((path) => ({ path, text: skill.read(path) ?? "" })),
      source: copyOf(head, script.filesOnly ? files : await reader.head.list(), omitted),
      timeoutSeconds,
      maxOutputBytes: MAX_OUTPUT_BYTES,
      signal,
    });
    const secretLines = await secretLinesOf(head, files, redactor);
    const { ending, ...record } = await readResult(result, timeoutSeconds, redactor, secretLines);
    return { record: { ...check, ...record }, ending, omitted };
  } catch (thrown) {
    const error = toInquestError(thrown);
    const output = await redactor.redact(error.message);
    const nothing = { exitCode: null, durationMs: 0, truncated: false, simulated: false };
    const record: SandboxRun = { ...check, outcome: "unavailable", output, ...nothing };
    return { record, ending: "did not run", omitted: [], error };
  }
}
