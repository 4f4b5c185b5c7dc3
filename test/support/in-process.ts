// Runs a shell inside the test's process, which saves loading the bundle and its grammars for every run.
import { Readable } from "node:stream";
import { vi } from "vitest";
import type { Clock } from "../../src/core/ports/clock.js";
import { startClock } from "./clock.js";

export interface Surroundings {
  cwd?: string;
  env: Record<string, string | undefined>;
  stdin?: string | Uint8Array;
  /** By default, one that skips waits. */
  clock?: Clock;
}

let ownEnv: NodeJS.ProcessEnv | undefined;

/** A process has one environment and one working folder, so it holds one run at a time. */
export const isOccupied = () => ownEnv !== undefined;

/** The tests' own environment, even while a run has the process. */
export const testEnv = () => ownEnv ?? process.env;

/** In place, since `os.homedir` and its like read the real environment and not this object. */
function replaceEnv(env: Surroundings["env"]) {
  for (const name of Object.keys(process.env)) Reflect.deleteProperty(process.env, name);
  for (const [name, value] of Object.entries(env)) if (value !== undefined) process.env[name] = value;
}

function capture(stream: NodeJS.WriteStream) {
  const chunks: Buffer[] = [];
  const spy = vi.spyOn(stream, "write").mockImplementation((chunk) => chunks.push(Buffer.from(chunk)) > 0);
  return () => (spy.mockRestore(), Buffer.concat(chunks).toString());
}

/** The Actions toolkit reads its variables once in a process's life. */
async function resetToolkit() {
  const [{ context }, { summary }] = await Promise.all([import("@actions/github"), import("@actions/core")]);
  for (const singleton of [context, summary]) {
    Object.assign(singleton, { _filePath: undefined }, new (singleton.constructor as new () => object)());
  }
}

async function runShell(entry: "cli.js" | "index.js", args: string[], clock: Clock) {
  const { signal } = new AbortController();
  if (entry === "cli.js") {
    const { addEvalCommands } = await import("../../src/eval/cli/command.js");
    const { runCommand } = await import("../../src/shell/cli/program.js");
    return runCommand(args, { clock, interruption: () => signal }, addEvalCommands);
  }
  const [{ runStep }] = await Promise.all([import("../../src/shell/action/step.js"), resetToolkit()]);
  return runStep(clock, signal);
}

/**
 * The run gets the process's own environment, folder and streams, and not copies to pass around, so that git, the SDKs
 * and Node itself see as little of this machine as they would in a child.
 */
export async function runInProcess(
  entry: "cli.js" | "index.js",
  args: string[],
  { cwd, env, stdin, clock }: Surroundings,
) {
  const ownDir = process.cwd();
  if (cwd) process.chdir(cwd);
  ownEnv = { ...process.env };
  replaceEnv(env);
  const input = vi.spyOn(process, "stdin", "get").mockReturnValue(Readable.from([Buffer.from(stdin ?? "")]) as never);
  const [stdout, stderr] = [capture(process.stdout), capture(process.stderr)];
  const ended = { code: null as number | null, stdout: "", stderr: "" };
  const skipping = startClock();
  try {
    ended.code = await runShell(entry, args, clock ?? skipping);
  } finally {
    skipping.stop();
    Object.assign(ended, { stdout: stdout(), stderr: stderr() });
    input.mockRestore();
    replaceEnv(ownEnv);
    ownEnv = undefined;
    process.chdir(ownDir);
  }
  return ended;
}
