import { cancelled } from "../../core/model/allowance.js";
import type { Progress } from "../../core/ports.js";
import type { Redactor } from "../../core/redact/redactor.js";
import { safeLogLine } from "../../core/render/escape.js";
import { type Format, renderReport } from "../../core/render/formats.js";
import { MAX_WIDTH, type TerminalOptions } from "../../core/render/terminal.js";
import type { Report } from "../../core/report/schema.js";

export const EXIT = { reviewed: 0, gate: 1, usage: 2, failed: 3 } as const;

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

/** The first Ctrl-C ends the model calls and reports what was done. The second ends the process, as usual. */
export function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.once(name, () => {
      controller.abort(cancelled());
    });
  }
  return controller.signal;
}
