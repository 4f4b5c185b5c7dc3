import { mkdir, readdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { z } from "zod/v3";
import { RESULT_FILE_NAME, resultFileName } from "../../core/pull-request/result-file.js";
import { InquestError, messageOf } from "../../core/domain/errors.js";
import { type Analysis, analysisSchema } from "../../core/domain/report/analysis.js";
import { printableJson } from "../../core/domain/text/plain-text.js";
import { readInput } from "./read-input.js";

/** The Action's result files are these with the workflow run added, so they can be merged here too. */
const resultSchema = z.object({
  resultVersion: z.literal(1),
  work: z.object({ kind: z.literal("review"), analysis: analysisSchema }),
});

/** To the folder if there is one, otherwise to standard output. */
export async function writeShardResult(analysis: Analysis, folder: string | undefined): Promise<void> {
  const text = printableJson({ resultVersion: 1, work: { kind: "review", analysis } } satisfies z.infer<
    typeof resultSchema
  >);
  if (folder === undefined) {
    process.stdout.write(text);
    return;
  }
  try {
    await mkdir(folder, { recursive: true });
    await writeFile(join(folder, resultFileName(analysis.shard)), text, { mode: 0o600 });
  } catch (error) {
    process.stdout.write(text);
    throw new InquestError(
      "OUTPUT_UNWRITABLE",
      `the result went to standard output, not to ${folder}: ${messageOf(error)}.`,
      "Check --result-path.",
    );
  }
}

async function filesAt(path: string): Promise<string[]> {
  if (!(await stat(path).catch(() => undefined))?.isDirectory()) return [path];
  const entries = await readdir(path, { recursive: true, withFileTypes: true });
  return entries
    .filter((entry) => entry.isFile() && RESULT_FILE_NAME.test(entry.name))
    .map((entry) => join(entry.parentPath, entry.name));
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
