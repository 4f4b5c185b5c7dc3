import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import { type Format, renderReport } from "../../core/render/formats.js";
import type { Report } from "../../core/domain/report/schema.js";

const NAMES = { json: "report.json", markdown: "report.md", sarif: "report.sarif", html: "report.html" } as const;

export type ReportFiles = Record<keyof typeof NAMES, string>;

function unwritable(dir: string): (error: unknown) => never {
  return (error) => {
    throw new InquestError(
      "OUTPUT_UNWRITABLE",
      `reports cannot be written to ${dir}: ${messageOf(error)}.`,
      "Check output_dir.",
    );
  };
}

/** Called before a review too, so that a bad folder is found before any money is spent. */
export async function createOutputDir(dir: string): Promise<void> {
  await mkdir(dir, { recursive: true, mode: 0o700 }).catch(unwritable(dir));
}

/** Writes every view of the report into a folder of the task's own, which only its owner can read. */
export async function writeReportFiles(report: Report, outputDir: string): Promise<ReportFiles> {
  const dir = resolve(outputDir, report.taskId);
  await createOutputDir(dir);
  const files = Object.entries(NAMES).map(([format, name]) => [format as Format, join(dir, name)] as const);
  for (const [format, path] of files) {
    await writeFile(path, renderReport(report, format), { mode: 0o600 }).catch(unwritable(dir));
  }
  return Object.fromEntries(files) as ReportFiles;
}
