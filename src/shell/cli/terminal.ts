import { dirname } from "node:path";
import { writeReportFiles } from "../../adapters/files/reports.js";
import {
  type Clock,
  type Format,
  type Options,
  type Outcome,
  type Progress,
  type Redactor,
  renderReport,
  type Report,
  safeLogLine,
  type TerminalOptions,
} from "../../core/index.js";

export const EXIT = { reviewed: 0, gate: 1, usage: 2, failed: 3 } as const;

/** What a command gets from whoever runs it. */
export interface Host {
  clock: Clock;
  /** From this call on, Ctrl-C aborts the signal instead of ending the process. */
  interruption: () => AbortSignal;
}

/** Runs a command, and keeps the exit code that it returns. */
export type Execute = (command: (host: Host) => Promise<number>) => Promise<void>;

export function terminalOptions(): TerminalOptions {
  const { stdout } = process;
  return { color: stdout.isTTY && stdout.hasColors(), width: (stdout.isTTY && stdout.columns) || 100 };
}

export function progressWith(redactor: Redactor, listener?: Progress): Progress {
  return (message) => {
    const line = safeLogLine(redactor.maskKnown(message));
    process.stderr.write(`${line}\n`);
    listener?.(line);
  };
}

export function exitCodeOf({ status, gate, ignored }: Pick<Outcome, "status" | "gate" | "ignored">): number {
  if (status === "failed") return EXIT.failed;
  return gate === "fail" || (gate === "pending" && (status !== "skipped" || ignored)) ? EXIT.gate : EXIT.reviewed;
}

/** Prints a report, writes its files if they were asked for, and returns the exit code. */
export async function deliver(report: Report, format: Format, options: Options, redactor: Redactor): Promise<number> {
  const progress = progressWith(redactor);
  process.stdout.write(renderReport(report, format, terminalOptions()));
  // Standard output may be going to a file, and whoever is watching should still see why it failed.
  if (format !== "terminal" || !process.stdout.isTTY) {
    for (const { level, message } of report.notices) if (level === "error") progress(message);
  }
  if (options.output_dir !== undefined) {
    progress(`Reports are in ${dirname((await writeReportFiles(report, options.output_dir)).json)}`);
  }
  return exitCodeOf(report);
}
