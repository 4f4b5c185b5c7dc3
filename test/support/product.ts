import { spawn } from "node:child_process";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import type { Clock } from "../../src/core/ports/clock.js";
import { isOccupied, runInProcess, testEnv } from "./in-process.js";

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  stdin?: string | Uint8Array;
  /** Start the bundle as a process of its own. */
  bundle?: boolean;
  /** For a run in this process. By default, one that skips waits. */
  clock?: Clock;
}

/** Starts an entry point of the bundle with nothing of this machine's environment but PATH. */
export function start(entry: "cli.js" | "index.js", args: string[], { cwd, env, stdin }: RunOptions = {}) {
  const dist = testEnv().INQUEST_TEST_DIST ?? join(import.meta.dirname, "../../dist");
  const child = spawn(process.execPath, [join(dist, entry), ...args], { cwd, env: { PATH: testEnv().PATH, ...env } });
  child.stdin.on("error", () => undefined).end(stdin);
  const exited = new Promise<number | null>((resolve) => child.on("close", resolve));
  const done = Promise.all([exited, text(child.stdout), text(child.stderr)]).then(([code, stdout, stderr]) => ({
    code,
    stdout,
    stderr,
  }));
  return { child, done };
}

/** Node and the HTTP client read these once in a process's life. */
const READ_AT_START = /^(NODE_\w+|TZ|\w+_proxy)$/i;

/** Runs an entry point to its end: in this process where that gives the same result, and otherwise as `start` does. */
export function run(entry: "cli.js" | "index.js", args: string[], options: RunOptions = {}) {
  const { INQUEST_TEST_DIST: dist, INQUEST_TEST_FRESH_DIST: fresh, BUNDLE, PATH } = testEnv();
  // The source stands in only for the bundle that was just made from it, and not for an installed or committed one.
  const isSource = fresh !== undefined && dist === fresh;
  const needsStart = Object.keys(options.env ?? {}).some((name) => READ_AT_START.test(name));
  if (options.bundle || BUNDLE || !isSource || needsStart || isOccupied()) return start(entry, args, options).done;
  return runInProcess(entry, args, { ...options, env: { PATH, ...options.env } });
}

/** Runs the command line, with no store and no sandbox unless the test asks for them. */
export function inquest(args: string[], options: RunOptions = {}) {
  return run("cli.js", args, { ...options, env: { INQUEST_STORE: "none", INQUEST_SANDBOX: "none", ...options.env } });
}
