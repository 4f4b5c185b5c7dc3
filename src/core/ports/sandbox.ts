import type { RawFile } from "./repository.js";

/** Runs a program cut off from the host and the network, and leaves nothing behind. */
export interface Sandbox {
  /** It rejects with an `InquestError` when the job could not be run, or its signal ended it. */
  run(job: SandboxJob): Promise<SandboxResult>;
  /** Makes a place for reproductions, and rejects as `run` does. Without this method, nothing is proved. */
  open?(project: Project): Promise<Workbench>;
}

export interface SandboxFile {
  /** Relative, with forward slashes. */
  path: string;
  /** Empty for a file that is not text. */
  text: string;
  /** When it is given, it stands in place of `text`. */
  raw?: RawFile;
}

export interface SandboxJob {
  /** The program and its arguments. No shell reads them. */
  command: readonly string[];
  /** What /skill holds, read-only. */
  skill: Iterable<SandboxFile>;
  /** What /src holds, read-only. It is the working folder. */
  source: AsyncIterable<SandboxFile>;
  timeoutSeconds: number;
  /** A program that prints more is stopped. */
  maxOutputBytes: number;
  signal?: AbortSignal;
}

export interface SandboxResult {
  ending: { kind: "exited"; code: number } | { kind: "timed_out" | "flooded" };
  /** Standard output and standard error as one text, not redacted. */
  output: string;
  durationMs: number;
  /** The result was made up for a demonstration, and nothing ran. */
  simulated?: boolean;
}

/** Both sides of a change, and how to install what they depend on. */
export interface Project {
  head: AsyncIterable<SandboxFile>;
  base: AsyncIterable<SandboxFile>;
  setup?: ProjectSetup | undefined;
  maxOutputBytes: number;
  /** Whatever runs for the workbench ends by itself after this long, even if it is never closed. */
  lifetimeSeconds: number;
  signal?: AbortSignal;
}

/** It runs on the head, and is the only thing in the sandbox that has a network. */
export interface ProjectSetup {
  /** A line for `sh`. */
  command: string;
  /** What an earlier set-up with the same key installed is used again. */
  key: string;
  /** Only the last few set-ups of one repository are kept. */
  repository: string;
  timeoutSeconds: number;
}

export interface Workbench {
  /** How the set-up ended, unless there is none or it was cached. After a failure the workbench is of no use. */
  setup?: SandboxResult | undefined;
  run(job: TestJob): Promise<TestResult>;
  close(): Promise<void>;
}

/** A command in a fresh, writable copy of one side, with the dependencies in place and no network. */
export interface TestJob {
  side: "head" | "base";
  /** Written over the copy. */
  files: readonly SandboxFile[];
  /** A line for `sh`, run from the repository's root. */
  command: string;
  timeoutSeconds: number;
  maxOutputBytes: number;
  signal?: AbortSignal;
}

export interface TestResult extends SandboxResult {
  /** A file of the repository that the command wrote to, replaced or removed. */
  edited?: string | undefined;
}
