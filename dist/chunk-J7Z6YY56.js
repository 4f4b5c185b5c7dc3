import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readInput
} from "./chunk-5GNFMWZ4.js";
import {
  parseResultFile
} from "./chunk-6FH56GTU.js";
import {
  analysisSchema
} from "./chunk-4GAECCGH.js";
import {
  MAX_INPUT_BYTES
} from "./chunk-7W6MS7KO.js";
import {
  printableJson
} from "./chunk-ZHWHMGGP.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/adapters/files/results.ts
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
var FILE_NAME = /^result(?:-\d+-of-\d+)?\.json$/;
var resultSchema = external_exports.object({
  resultVersion: external_exports.literal(1),
  work: external_exports.object({ kind: external_exports.literal("review"), analysis: analysisSchema })
});
async function save(folder, { index, count }, text, mode) {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, count === 1 ? "result.json" : `result-${index}-of-${count}.json`), text, { mode });
}
async function filesIn(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((it) => it.isFile() && FILE_NAME.test(it.name)).map((it) => join(it.parentPath, it.name));
}
async function writeResult(folder, shard, result) {
  await save(folder, shard, JSON.stringify(result)).catch((error) => {
    const problem = `the result cannot be written: ${messageOf(error)}.`;
    throw new InquestError("OUTPUT_UNWRITABLE", problem, "Check result_path.");
  });
}
async function readResults(folder) {
  const fix = "Check that the analysis of this attempt ran, and that its artifact is downloaded to result_path.";
  const unreadable = (error) => {
    throw new InquestError("RESULT_INVALID", `no result can be read: ${messageOf(error)}.`, fix);
  };
  const paths = (await filesIn(folder).catch(unreadable)).sort();
  if (paths.length === 0) throw new InquestError("RESULT_INVALID", `${folder} holds no result file.`, fix);
  const results = [];
  for (const path of paths) {
    const { size } = await stat(path).catch(unreadable);
    if (size > MAX_INPUT_BYTES) {
      throw new InquestError("RESULT_INVALID", `${path} is over ${MAX_INPUT_BYTES / 2 ** 20} MiB.`, "Use more shards.");
    }
    results.push(parseResultFile(new TextDecoder().decode(await readFile(path).catch(unreadable)), path));
  }
  return results;
}
async function writeShardResult(analysis, folder) {
  const result = { resultVersion: 1, work: { kind: "review", analysis } };
  const text = printableJson(result);
  if (folder === void 0) return void process.stdout.write(text);
  await save(folder, analysis.shard, text, 384).catch((error) => {
    process.stdout.write(text);
    const problem = `the result went to standard output, not to ${folder}: ${messageOf(error)}.`;
    throw new InquestError("OUTPUT_UNWRITABLE", problem, "Check --result-path.");
  });
}
async function filesAt(path) {
  return (await stat(path).catch(() => void 0))?.isDirectory() ? filesIn(path) : [path];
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
  writeResult,
  readResults,
  writeShardResult,
  readShardResults
};
