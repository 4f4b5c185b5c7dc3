import { dirname } from "node:path";
import type { Options } from "../../core/domain/options/schema.js";
import type { Report } from "../../core/domain/report/schema.js";
import type { Redactor } from "../../core/ports/secrets.js";
import type { Format } from "../../core/render/formats.js";
import { writeReportFiles } from "../report-files.js";
import { exitCodeOf, printReport, progressWith } from "./terminal.js";

/** Prints a report, writes its files if they were asked for, and returns the exit code. */
export async function deliver(report: Report, format: Format, options: Options, redactor: Redactor): Promise<number> {
  const progress = progressWith(redactor);
  printReport(report, format);
  // Standard output may be going to a file, and whoever is watching should still see why it failed.
  if (format !== "terminal" || !process.stdout.isTTY) {
    for (const { level, message } of report.notices) if (level === "error") progress(message);
  }
  if (options.output_dir !== undefined) {
    progress(`Reports are in ${dirname((await writeReportFiles(report, options.output_dir)).json)}`);
  }
  return exitCodeOf(report);
}
