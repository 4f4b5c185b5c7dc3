import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  renderReport
} from "./chunk-YKQUFZOJ.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/adapters/files/reports.ts
import { mkdir, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";
var NAMES = { json: "report.json", markdown: "report.md", sarif: "report.sarif", html: "report.html" };
function unwritable(dir) {
  return (error) => {
    throw new InquestError(
      "OUTPUT_UNWRITABLE",
      `reports cannot be written to ${dir}: ${messageOf(error)}.`,
      "Check output_dir."
    );
  };
}
async function createOutputDir(dir) {
  await mkdir(dir, { recursive: true, mode: 448 }).catch(unwritable(dir));
}
async function writeReportFiles(report, outputDir) {
  const dir = resolve(outputDir, report.taskId);
  await createOutputDir(dir);
  const files = Object.entries(NAMES).map(([format, name]) => [format, join(dir, name)]);
  for (const [format, path] of files) {
    await writeFile(path, renderReport(report, format), { mode: 384 }).catch(unwritable(dir));
  }
  return Object.fromEntries(files);
}

export {
  createOutputDir,
  writeReportFiles
};
