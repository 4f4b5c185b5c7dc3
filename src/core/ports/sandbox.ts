/** Runs a program cut off from the host and the network, and leaves nothing behind. */
export interface Sandbox {
  /** It rejects with an `InquestError` when the job could not be run, or its signal ended it. */
  run(job: SandboxJob): Promise<SandboxResult>;
}

export interface SandboxFile {
  /** Relative, with forward slashes. */
  path: string;
  text: string;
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
