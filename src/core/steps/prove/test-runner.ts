// Runs commands on the two sides of a change, within proof's share of the run's time.
import { basename } from "node:path/posix";
import { MAX_OUTPUT_BYTES } from "../../checks/sandbox/output.js";
import { readResult } from "../../checks/sandbox/run.js";
import { copyOf } from "../../checks/sandbox/source.js";
import { InquestError } from "../../domain/errors.js";
import type { Options } from "../../domain/options/schema.js";
import type { SandboxRun } from "../../domain/report/schema.js";
import { digest } from "../../domain/text/digest.js";
import { clip, splitLines } from "../../domain/text/lines.js";
import { deadlinesOf } from "../../model/allowance.js";
import { type Clock, withTimeout } from "../../ports/clock.js";
import type { PrContext, Tree } from "../../ports/repository.js";
import type { Sandbox, SandboxFile, TestJob, Workbench } from "../../ports/sandbox.js";
import type { Redactor } from "../../ports/secrets.js";
import { readText } from "../../repository/read-text.js";
import { createReader, type Reader } from "../../repository/reader.js";

/** The share of timeout_minutes that all proving may take, the model's calls and the set-up included. */
const PROOF_SHARE = 0.5;
/** The share of proof's remaining time that the set-up may take. */
const SETUP_SHARE = 0.7;

/** The files that decide what a set-up installs. */
const DEPENDENCY_FILE =
  /\.lockb?$|-lock\.(json|ya?ml)$|^(requirements|constraints).*\.(txt|in)$|^(package\.json|npm-shrinkwrap\.json|pyproject\.toml|setup\.(py|cfg)|Pipfile|go\.(mod|sum|work)|Cargo\.toml|Gemfile|composer\.json|pom\.xml|build\.gradle(\.kts)?)$/;

interface Surroundings {
  sandbox: Sandbox;
  pr: Pick<PrContext, "head" | "base">;
  reader: Reader;
  redactor: Redactor;
  options: Options;
  repository: string;
  clock: Clock;
  startedAt: number;
  signal?: AbortSignal | undefined;
}

export type Test = Pick<TestJob, "side" | "files" | "command">;

export interface TestRun extends Omit<SandboxRun, "skill" | "script" | "args"> {
  /** How it ended, to follow "The test". */
  ending: string;
  edited?: string | undefined;
}

export function outOfTime(): InquestError {
  return new InquestError("TIME_EXHAUSTED", "proof has used its share of timeout_minutes.", "Raise it to prove more.");
}

/** Runs the tests of one review. It touches the sandbox only when it is first needed, and must be closed. */
export class TestRunner {
  private opened: Promise<Workbench> | undefined;
  private spentMs = 0;
  private working = 0;
  private workingSince = 0;

  constructor(private readonly around: Surroundings) {}

  /** Counts `work` against the share. Work that overlaps counts once. */
  async timed<T>(work: () => Promise<T>): Promise<T> {
    const { clock } = this.around;
    if (this.working++ === 0) this.workingSince = clock.now();
    try {
      return await work();
    } finally {
      if (--this.working === 0) this.spentMs += clock.now() - this.workingSince;
    }
  }

  /** The time that proof has left. It ends early enough for the investigation, which comes after it. */
  msLeft(): number {
    const { options, clock, startedAt } = this.around;
    const spent = this.spentMs + (this.working > 0 ? clock.now() - this.workingSince : 0);
    const share = options.timeout_minutes * 60_000 * PROOF_SHARE;
    return Math.min(share - spent, deadlinesOf(options, startedAt).review - clock.now());
  }

  /** Rejects, each time with the same error, if there is no Docker or the set-up fails. */
  ready(): Promise<Workbench> {
    return (this.opened ??= this.inTime((signal) => this.open(signal)));
  }

  async run(test: Test): Promise<TestRun> {
    const { options, redactor } = this.around;
    const bench = await this.ready();
    const timeoutSeconds = options.sandbox_timeout_seconds;
    const job = { ...test, timeoutSeconds, maxOutputBytes: MAX_OUTPUT_BYTES };
    const result = await this.inTime((signal) => bench.run({ ...job, signal }));
    const output = result.output.replaceAll(/(file:\/\/)?\/tmp\/src\//g, "");
    return { ...(await readResult({ ...result, output }, timeoutSeconds, redactor)), edited: result.edited };
  }

  async close(): Promise<void> {
    // Whoever asked for the workbench has reported why there is none.
    const bench = await this.opened?.catch(() => undefined);
    await bench?.close();
  }

  private async inTime<T>(work: (signal: AbortSignal) => Promise<T>): Promise<T> {
    const { clock, signal } = this.around;
    const ms = this.msLeft();
    if (ms <= 0) throw outOfTime();
    return withTimeout({ clock, ms, reason: outOfTime(), signal }, work);
  }

  private async open(signal: AbortSignal): Promise<Workbench> {
    const { sandbox, pr, reader, redactor, options, repository } = this.around;
    if (!sandbox.open) throw new Error("this sandbox has no workbench");
    const command = options.sandbox_setup;
    const timeoutSeconds = Math.ceil((this.msLeft() * SETUP_SHARE) / 1000);
    const bench = await sandbox.open({
      head: maskedCopyOf(pr.head, await reader.head.list(), redactor),
      base: maskedCopyOf(pr.base, await reader.base.list(), redactor),
      setup:
        command === undefined
          ? undefined
          : { command, key: await setupKey(reader.head, command), repository, timeoutSeconds },
      maxOutputBytes: MAX_OUTPUT_BYTES,
      lifetimeSeconds: Math.ceil(options.timeout_minutes * 60),
      signal,
    });
    const setup = bench.setup && (await readResult(bench.setup, timeoutSeconds, redactor));
    if (!setup || setup.outcome === "passed") return bench;
    await bench.close();
    const said = clip(splitLines(setup.output).slice(-5).join(" ").replace(/\s+/g, " "), 600);
    const problem = `sandbox_setup ${setup.ending}${said === "" ? "" : ` (${said})`}.`;
    throw new InquestError("SANDBOX_SETUP_FAILED", problem, "Try it with `inquest doctor --sandbox-setup COMMAND`.");
  }
}

/** Runs sandbox_setup as a review would, and rejects if it fails. Gives false if its result was cached. */
export async function trySetup(
  pr: PrContext,
  given: Omit<Surroundings, "pr" | "reader" | "startedAt">,
): Promise<boolean> {
  const reader = await createReader(pr, { ...given.options, context: "repository" }, given.redactor);
  const runner = new TestRunner({ ...given, pr, reader, startedAt: given.clock.now() });
  const { setup } = await runner.ready();
  await runner.close();
  return setup !== undefined;
}

/** The model's code could print a secret in a form that redaction does not know, so it gets none to read. */
async function* maskedCopyOf(tree: Tree, paths: readonly string[], redactor: Redactor): AsyncIterable<SandboxFile> {
  for await (const file of copyOf(tree, paths, [])) {
    const text = await redactor.redact(file.text);
    yield text === file.text ? file : { ...file, text, raw: file.raw && { ...file.raw, bytes: Buffer.from(text) } };
  }
}

/** A digest of the lock files, the manifests, and any file that the command names, such as a script. */
async function setupKey(head: Tree, command: string): Promise<string> {
  const named = new Set(command.split(/[\s"';&|=]+/).map((word) => word.replace(/^\.\//, "")));
  const paths = (await head.list()).filter((path) => named.has(path) || DEPENDENCY_FILE.test(basename(path)));
  return digest(await Promise.all(paths.map(async (path) => [path, await readText(head, path)])));
}
