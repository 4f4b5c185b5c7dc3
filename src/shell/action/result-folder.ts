import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import {
  parseResultFile,
  RESULT_FILE_NAME,
  type ResultFile,
  resultFileName,
} from "../../core/pull-request/result-file.js";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import { MAX_INPUT_BYTES } from "../../core/domain/limits.js";
import type { Shard } from "../../core/domain/options/shard.js";

export async function writeResult(folder: string, shard: Shard, result: ResultFile): Promise<void> {
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, resultFileName(shard)), JSON.stringify(result));
  } catch (error) {
    throw new InquestError(
      "OUTPUT_UNWRITABLE",
      `the result cannot be written: ${messageOf(error)}.`,
      "Check result_path.",
    );
  }
}

/** Sub-folders count, since each downloaded artifact gets one. Links do not. */
export async function readResults(folder: string): Promise<ResultFile[]> {
  const fix = "Check that the analysis of this attempt ran, and that its artifact is downloaded to result_path.";
  const unreadable = (error: unknown): never => {
    throw new InquestError("RESULT_INVALID", `no result can be read: ${messageOf(error)}.`, fix);
  };
  const entries = await readdir(folder, { recursive: true, withFileTypes: true }).catch(unreadable);
  const paths = entries
    .filter((entry) => entry.isFile() && RESULT_FILE_NAME.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name))
    .sort();
  if (paths.length === 0) throw new InquestError("RESULT_INVALID", `${folder} holds no result file.`, fix);

  const results: ResultFile[] = [];
  for (const path of paths) {
    const { size } = await stat(path).catch(unreadable);
    if (size > MAX_INPUT_BYTES) {
      throw new InquestError("RESULT_INVALID", `${path} is over ${MAX_INPUT_BYTES / 2 ** 20} MiB.`, "Use more shards.");
    }
    results.push(parseResultFile(new TextDecoder().decode(await readFile(path).catch(unreadable)), path));
  }
  return results;
}
