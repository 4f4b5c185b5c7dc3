import { spawn } from "node:child_process";
import { PassThrough } from "node:stream";
import { InquestError } from "../../core/domain/errors.js";
import { clip } from "../../core/domain/text/lines.js";
import { oneLine } from "../../core/domain/text/plain-text.js";
import { ByteReader } from "./byte-reader.js";
import { gitEnvironment, type Settings } from "./environment.js";

export interface GitOptions {
  settings?: Settings;
  variables?: Settings;
  signal?: AbortSignal | undefined;
}

export interface GitProcess {
  output: ByteReader;
  input: NodeJS.WritableStream;
  /** Waits for the end. An exit code other than 0 or `tolerated` is an error. */
  finish(tolerated?: number): Promise<number>;
  stop(): Promise<void>;
}

/** The first version that takes settings from the environment. An older one would ignore the safeguards. */
const MIN_VERSION = "2.31";
/** The values of PATH whose git is new enough, so that a process asks once. */
const checkedPaths = new Set<string | undefined>();

/** Runs git in one folder. */
export class Git {
  private readonly env: NodeJS.ProcessEnv;

  constructor(
    readonly dir: string,
    private readonly options: GitOptions = {},
  ) {
    this.env = gitEnvironment(options.settings ?? {}, options.variables ?? {});
  }

  with(settings: Settings): Git {
    return new Git(this.dir, { ...this.options, settings: { ...this.options.settings, ...settings } });
  }

  /** The same git, which also ends when `signal` does. */
  until(signal: AbortSignal): Git {
    const signals = [signal, ...(this.options.signal ? [this.options.signal] : [])];
    return new Git(this.dir, { ...this.options, signal: AbortSignal.any(signals) });
  }

  async requireVersion(): Promise<void> {
    if (checkedPaths.has(this.env.PATH)) return;
    const version = /\d+\.\d+/.exec(await this.run(["version"]))?.[0] ?? "0";
    if (version.localeCompare(MIN_VERSION, "en", { numeric: true }) < 0)
      throw new InquestError("GIT_UNAVAILABLE", `git ${version} is too old.`, `Install git ${MIN_VERSION} or later.`);
    checkedPaths.add(this.env.PATH);
  }

  /** The command's output, without its final line end. */
  async run(args: readonly string[]): Promise<string> {
    return (await this.collect(args)).output;
  }

  /** Like `run`, for a command that says "there is none" by exiting with 1. */
  async find(args: readonly string[]): Promise<string | undefined> {
    const { code, output } = await this.collect(args, 1);
    return code === 0 ? output : undefined;
  }

  /** The records of a command that was given `-z`. */
  async records(args: readonly string[]): Promise<string[]> {
    return (await this.run(args)).split("\0").slice(0, -1);
  }

  start(args: readonly string[]): GitProcess {
    const { signal } = this.options;
    const child = spawn("git", args, { cwd: this.dir, env: this.env, windowsHide: true, ...(signal && { signal }) });
    let stderr = "";
    child.stderr.setEncoding("utf8").on("data", (chunk: string) => (stderr = (stderr + chunk).slice(-2000)));
    // Writing to a git that has ended fails, and its exit code says why it ended.
    child.stdin.on("error", () => undefined);
    // Node throws away what an ended child wrote to a stream that nobody was reading yet.
    const stdout = child.stdout.pipe(new PassThrough());
    const ended = new Promise<number | Error>((resolve) => {
      child.on("close", (code) => {
        resolve(code ?? -1);
      });
      child.on("error", (error) => {
        // The helper that git starts for a fetch outlives it, and through these would keep this process from ending.
        child.stderr.destroy();
        child.stdout.unpipe().destroy();
        stdout.end();
        resolve(error);
      });
    });
    return {
      output: new ByteReader(stdout),
      input: child.stdin,
      finish: async (tolerated) => {
        const outcome = await ended;
        if (outcome === 0 || outcome === tolerated) return outcome;
        throw this.failure(args, outcome, stderr);
      },
      stop: async () => {
        child.stdout.destroy();
        child.kill();
        await ended;
      },
    };
  }

  private async collect(args: readonly string[], tolerated?: number): Promise<{ code: number; output: string }> {
    const running = this.start(args);
    running.input.end();
    const output = (await running.output.take(Infinity)).toString().replace(/\n$/, "");
    return { code: await running.finish(tolerated), output };
  }

  private failure(args: readonly string[], outcome: number | Error, stderr: string): InquestError {
    const { signal } = this.options;
    if (signal?.reason instanceof InquestError) return signal.reason;
    if (signal?.aborted) return new InquestError("CANCELLED", "git was stopped.", "Run the review again.");
    if (outcome instanceof Error) {
      const problem = `git could not be started (${outcome.message}).`;
      return new InquestError("GIT_UNAVAILABLE", problem, "Install git and put it on the PATH.");
    }
    const said = clip(oneLine(stderr), 500) || `exit code ${outcome}`;
    return new InquestError(
      "GIT_FAILED",
      `git ${args[0] ?? ""} failed (${said}).`,
      "Fix what git names and run again.",
    );
  }
}
