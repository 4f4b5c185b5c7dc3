import type { Report } from "../../core/domain/report/schema.js";
import type { Clock } from "../../core/ports/clock.js";
import type { Progress } from "../../core/ports/review.js";
import type { Redactor } from "../../core/ports/secrets.js";
import { safeLogLine } from "../../core/render/escape.js";
import { type Format, renderReport } from "../../core/render/formats.js";
import { MAX_WIDTH, type TerminalOptions } from "../../core/render/terminal.js";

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
  return {
    color: stdout.isTTY && stdout.hasColors(),
    width: Math.min(stdout.isTTY ? stdout.columns : 100, MAX_WIDTH) || 100,
  };
}

export function printReport(report: Report, format: Format): void {
  process.stdout.write(renderReport(report, format, terminalOptions()));
}

export function progressWith(redactor: Redactor): Progress {
  return (message) => process.stderr.write(`${safeLogLine(redactor.maskKnown(message))}\n`);
}

export function exitCodeOf({ status, gate }: Pick<Report, "status" | "gate">): number {
  if (status === "failed") return EXIT.failed;
  return gate === "fail" || (gate === "pending" && status !== "skipped") ? EXIT.gate : EXIT.reviewed;
}
