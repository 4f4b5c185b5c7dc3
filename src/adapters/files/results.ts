// Result files on disk: those of the Action's two jobs, and those of the command line's shards.
import { mkdir, readdir, readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod/v3";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import { MAX_INPUT_BYTES } from "../../core/domain/limits.js";
import type { Shard } from "../../core/domain/options/shard.js";
import { type Analysis, analysisSchema } from "../../core/domain/report/analysis.js";
import { printableJson } from "../../core/domain/text/plain-text.js";
import { parseResultFile, type ResultFile } from "../../core/pull-request/result-file.js";
import { readInput } from "./input.js";

const FILE_NAME = /^result(?:-\d+-of-\d+)?\.json$/;

/** The Action's result files are these with the workflow run added, so they can be merged here too. */
const resultSchema = z.object({
  resultVersion: z.literal(1),
  work: z.object({ kind: z.literal("review"), analysis: analysisSchema }),
});

async function save(folder: string, { index, count }: Shard, text: string, mode?: number): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(join(folder, count === 1 ? "result.json" : `result-${index}-of-${count}.json`), text, { mode });
}

/** Sub-folders count, since each downloaded artifact gets one. Links do not. */
async function filesIn(folder: string): Promise<string[]> {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((it) => it.isFile() && FILE_NAME.test(it.name)).map((it) => join(it.parentPath, it.name));
}

export async function writeResult(folder: string, shard: Shard, result: ResultFile): Promise<void> {
  await save(folder, shard, JSON.stringify(result)).catch((error: unknown) => {
    const problem = `the result cannot be written: ${messageOf(error)}.`;
    throw new InquestError("OUTPUT_UNWRITABLE", problem, "Check result_path.");
  });
}

export async function readResults(folder: string): Promise<ResultFile[]> {
  const fix = "Check that the analysis of this attempt ran, and that its artifact is downloaded to result_path.";
  const unreadable = (error: unknown): never => {
    throw new InquestError("RESULT_INVALID", `no result can be read: ${messageOf(error)}.`, fix);
  };
  const paths = (await filesIn(folder).catch(unreadable)).sort();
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

/** To the folder if there is one, otherwise to standard output. */
export async function writeShardResult(analysis: Analysis, folder: string | undefined): Promise<void> {
  const result: z.infer<typeof resultSchema> = { resultVersion: 1, work: { kind: "review", analysis } };
  const text = printableJson(result);
  if (folder === undefined) return void process.stdout.write(text);
  await save(folder, analysis.shard, text, 0o600).catch((error: unknown) => {
    process.stdout.write(text);
    const problem = `the result went to standard output, not to ${folder}: ${messageOf(error)}.`;
    throw new InquestError("OUTPUT_UNWRITABLE", problem, "Check --result-path.");
  });
}

async function filesAt(path: string): Promise<string[]> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ? filesIn(path) : [path];
}

export async function readShardResults(paths: readonly string[]): Promise<Analysis[]> {
  const files = (await Promise.all(paths.map(filesAt))).flat();
  return Promise.all(
    files.map(async (file) => {
      const text = await readInput(file);
      try {
        return resultSchema.parse(JSON.parse(text)).work.analysis;
      } catch {
        const cause = text.includes("{\0")
          ? "is UTF-16, as `>` in Windows PowerShell writes it"
          : "is cut off, or is not a result file of this version";
        throw new InquestError(
          "RESULT_INVALID",
          `${file} ${cause}.`,
          "Give what `inquest review --shard` wrote to --result-path.",
        );
      }
    }),
  );
}
