import { spawn } from "node:child_process";
import { join } from "node:path";
import { text } from "node:stream/consumers";

export interface RunOptions {
  cwd?: string;
  env?: Record<string, string | undefined>;
  stdin?: string | Uint8Array;
}

/** Starts an entry point of the bundle with nothing of this machine's environment but PATH. */
export function start(entry: "cli.js" | "index.js", args: string[], { cwd, env, stdin }: RunOptions = {}) {
  const dist = process.env.INQUEST_TEST_DIST ?? join(import.meta.dirname, "../../dist");
  const child = spawn(process.execPath, [join(dist, entry), ...args], { cwd, env: { PATH: process.env.PATH, ...env } });
  child.stdin.on("error", () => undefined).end(stdin);
  const exited = new Promise<number | null>((resolve) => child.on("close", resolve));
  const done = Promise.all([exited, text(child.stdout), text(child.stderr)]).then(([code, stdout, stderr]) => ({
    code,
    stdout,
    stderr,
  }));
  return { child, done };
}

/** Runs the command line, with no store and no sandbox unless the test asks for them. */
export function inquest(args: string[], options: RunOptions = {}) {
  return start("cli.js", args, { ...options, env: { INQUEST_STORE: "none", INQUEST_SANDBOX: "none", ...options.env } })
    .done;
}
