// What `mode: analyze` hands to `mode: publish`. The second job holds the write token, so it trusts none of it.
import { z } from "zod/v3";
import { InquestError } from "../domain/errors.js";
import { analysisSchema } from "../domain/report/analysis.js";
import type { Shard } from "../domain/options/shard.js";
import { RESPONSES } from "../domain/response.js";
import { clip } from "../domain/text/lines.js";

const originSchema = z.object({
  repository: z.string(),
  pullNumber: z.number().int(),
  reviewId: z.string(),
  runId: z.string(),
  runAttempt: z.string(),
  actor: z.string(),
});

const resultFileSchema = z.object({
  resultVersion: z.literal(1),
  run: originSchema,
  headSha: z.string(),
  baseRef: z.string(),
  work: z.discriminatedUnion("kind", [
    z.object({ kind: z.literal("review"), analysis: analysisSchema }),
    ...RESPONSES,
    z.object({ kind: z.literal("nothing") }),
  ]),
});

/** The pull request and the CI run that a result belongs to. */
export type Origin = z.infer<typeof originSchema>;
export type ResultFile = z.infer<typeof resultFileSchema>;
/** What the model made of a run's trigger. */
export type ModelResult = ResultFile["work"];

/** How the two jobs of one CI run pass results to each other. */
export interface ResultExchange {
  /** What both jobs know their run by. A result that names another is refused. */
  run: Pick<Origin, "runId" | "runAttempt" | "actor">;
  write(folder: string, shard: Shard, result: ResultFile): Promise<void>;
  read(folder: string): Promise<ResultFile[]>;
}

export function parseResultFile(text: string, name: string): ResultFile {
  const invalid = (why: string): InquestError =>
    new InquestError(
      "RESULT_INVALID",
      `${name} ${why}.`,
      "Use one version of Inquest in both jobs, and re-run all jobs.",
    );
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch {
    throw invalid("is not JSON, or is cut off");
  }
  const parsed = resultFileSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw invalid(
    `is not a result file of this version: see ${clip(parsed.error.issues[0]?.path.join(".") || "its top", 200)}`,
  );
}

export function checkOrigin(result: ResultFile, run: Origin): void {
  const claims: [name: string, claimed: unknown, actual: unknown][] = originSchema
    .keyof()
    .options.map((name) => [name, result.run[name], run[name]]);
  if (result.work.kind === "review") {
    const { subject, setup } = result.work.analysis;
    claims.push(
      ["repository", subject.repository, run.repository],
      ["pullNumber", subject.pullNumber, run.pullNumber],
      ["reviewId", setup.reviewId, run.reviewId],
    );
  }
  const [name, claimed, actual] = claims.find(([, a, b]) => a !== b) ?? [];
  if (name === undefined) return;
  throw new InquestError(
    "RESULT_FOREIGN",
    `the result's ${name} is ${clip(String(claimed), 100)}, and this run's is ${String(actual)}.`,
    "Publish only what the same attempt of the same run analysed. After a failure, re-run all jobs.",
  );
}
