import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readInput
} from "./chunk-3FOEZRHH.js";
import {
  RESULT_FILE_NAME,
  resultFileName
} from "./chunk-DNI4QFB6.js";
import {
  writeReportFiles
} from "./chunk-J57UV44N.js";
import {
  exitCodeOf,
  printReport,
  progressWith
} from "./chunk-QILN3JSB.js";
import {
  analysisSchema
} from "./chunk-62FVVLDV.js";
import {
  printableJson
} from "./chunk-7AE4XUSY.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError,
  messageOf
} from "./chunk-Y5X67PHX.js";

// src/shell/cli/deliver.ts
import { dirname } from "node:path";
async function deliver(report, format, options, redactor) {
  const progress = progressWith(redactor);
  printReport(report, format);
  if (format !== "terminal" || !process.stdout.isTTY) {
    for (const { level, message } of report.notices) if (level === "error") progress(message);
  }
  if (options.output_dir !== void 0) {
    progress(`Reports are in ${dirname((await writeReportFiles(report, options.output_dir)).json)}`);
  }
  return exitCodeOf(report);
}

// src/shell/cli/shard-results.ts
import { mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
var resultSchema = external_exports.object({
  resultVersion: external_exports.literal(1),
  work: external_exports.object({ kind: external_exports.literal("review"), analysis: analysisSchema })
});
async function writeShardResult(analysis, folder) {
  const text = printableJson({ resultVersion: 1, work: { kind: "review", analysis } });
  if (folder === void 0) {
    process.stdout.write(text);
    return;
  }
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, resultFileName(analysis.shard)), text, { mode: 384 });
  } catch (error) {
    process.stdout.write(text);
    throw new InquestError(
      "OUTPUT_UNWRITABLE",
      `the result went to standard output, not to ${folder}: ${messageOf(error)}.`,
      "Check --result-path."
    );
  }
}
async function filesAt(path) {
  if (!(await stat(path).catch(() => void 0))?.isDirectory()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile() && RESULT_FILE_NAME.test(entry.name)).map((entry) => join(entry.parentPath, entry.name));
}
async function readShardResults(paths) {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  return Promise.all(
    files.map(async (file) => {
      const text = await readInput(file);
      try {
        return resultSchema.parse(JSON.parse(text)).work.analysis;
      } catch {
        const cause = text.includes("{\0") ? "is UTF-16, as `>` in Windows PowerShell writes it" : "is cut off, or is not a result file of this version";
        throw new InquestError(
          "RESULT_INVALID",
          `${file} ${cause}.`,
          "Give what `inquest review --shard` wrote to --result-path."
        );
      }
    })
  );
}

export {
  deliver,
  writeShardResult,
  readShardResults
};
