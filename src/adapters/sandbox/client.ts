import { spawn } from "node:child_process";
import { tmpdir } from "node:os";
import { InquestError } from "../../core/domain/errors.js";
import { clip } from "../../core/domain/text/lines.js";
import { systemClock } from "../../core/ports/clock.js";

export interface Call {
  input?: string;
  /** The client is ended after this long, or when it has printed `maxBytes`, or by `signal`. */
  timeoutMs?: number;
  maxBytes?: number;
  signal?: AbortSignal | undefined;
}

export interface Reply {
  /** null when the client was ended. */
  code: number | null;
  stopped?: "timed_out" | "flooded" | "aborted";
  stdout: string;
  /** The end of what the client itself complained of, as one line. */
  said: string;
}

/** For a request that the engine answers at once unless it is stuck. */
const ANSWER_MS = 60_000;

export function unavailable(problem: string, fix: string): InquestError {
  return new InquestError("SANDBOX_UNAVAILABLE", problem, fix);
}

/** Runs the `docker` command, which knows the user's contexts and registry logins. It is the only program started. */
export class DockerClient {
  constructor(private readonly env: NodeJS.ProcessEnv) {}

  call(
    args: readonly string[],
    { input, timeoutMs = ANSWER_MS, maxBytes = 2 ** 24, signal }: Call = {},
  ): Promise<Reply> {
    // In a group of its own, so that a Ctrl-C in the terminal does not also end the removal that it causes.
    const detached = process.platform !== "win32";
    const child = spawn("docker", args, { env: this.env, cwd: tmpdir(), detached, windowsHide: true });
    const chunks: Buffer[] = [];
    let bytes = 0;
    let stderr = "";
    let stopped: Reply["stopped"];
    const stop = (why: Reply["stopped"]): void => {
      stopped ??= why;
      child.kill("SIGKILL");
      // A plug-in that the client started may still hold these.
      child.stdout.destroy();
      child.stderr.destroy();
    };
    const [abort, expire] = [stop.bind(null, "aborted"), stop.bind(null, "timed_out")];
    const timeout = systemClock.timeout(timeoutMs);
    timeout.addEventListener("abort", expire);
    signal?.addEventListener("abort", abort);
    if (signal?.aborted) abort();
    child.stdin.on("error", () => undefined).end(input);
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => (stderr = (stderr + chunk).slice(-2000)));
    child.stdout.on("data", (chunk: Buffer) => {
      chunks.push(chunk);
      bytes += chunk.length;
      if (bytes > maxBytes) stop("flooded");
    });

    return new Promise<Reply>((resolve, reject) => {
      child.on("error", (error) => {
        reject(
          unavailable(`docker could not be started (${error.message}).`, "Install Docker, or set sandbox to none."),
        );
      });
      child.on("close", (code) => {
        const last = stderr.trim().split("\n").slice(-2).join(" ").replace(/\s+/g, " ").replace(/\.$/, "");
        const said = stopped === "timed_out" ? "no answer in time" : clip(last, 300);
        resolve({ code, stopped, stdout: Buffer.concat(chunks).toString("utf8", 0, maxBytes), said });
      });
    }).finally(() => {
      timeout.removeEventListener("abort", expire);
      signal?.removeEventListener("abort", abort);
    });
  }
}
