import { z } from "zod/v3";
import { InquestError } from "../errors.js";
import { findingSchema, RISKS } from "./finding.js";
import { fileEntrySchema, noticeSchema, recordShape, setupSchema, subjectSchema, usageSchema } from "./schema.js";

export const batchResultSchema = z.object({
  id: z.number().int(),
  /** Empty unless a model answered. */
  summaries: z.array(z.object({ text: z.string(), risk: z.enum(RISKS) })),
  unreviewed: z.array(z.object({ path: z.string(), reason: z.string() })),
  /** It includes those below min_confidence. */
  findings: z.array(findingSchema),
  ...recordShape,
});

/** All that one run, or one shard of it, found. It is plain JSON, and result files hold it. */
export const analysisSchema = z.object({
  schemaVersion: z.literal(1),
  taskId: z.string().regex(/^[\w-]{1,100}$/),
  startedAt: z.string().datetime(),
  durationMs: z.number().int().min(0),
  subject: subjectSchema,
  setup: setupSchema,
  shard: z.object({ index: z.number().int().min(1), count: z.number().int().min(1) }),
  /** Each changed file, with the outcome that it has if every batch succeeds. */
  files: z.array(fileEntrySchema),
  /** The batches of all shards. */
  plan: z.array(
    z.object({
      id: z.number().int(),
      shard: z.number().int(),
      paths: z.array(z.string()),
      parts: z.array(z.object({ path: z.string(), range: z.string() })).optional(),
    }),
  ),
  /** Batch 0 is what the rules found outside the batches. */
  results: z.array(batchResultSchema),
  /** What earlier reviews of the pull request found, as it stands now, and what they said of the files not read again. */
  earlier: z.object({
    findings: z.array(findingSchema),
    summary: z.string(),
    risk: z.enum(RISKS).nullable(),
  }),
  notices: z.array(noticeSchema),
  usage: usageSchema,
});

export type BatchResult = z.infer<typeof batchResultSchema>;
export type Analysis = z.infer<typeof analysisSchema>;

export function joinResults(id: number, parts: readonly Partial<BatchResult>[]): BatchResult {
  return {
    id,
    summaries: parts.flatMap((part) => part.summaries ?? []),
    unreviewed: parts.flatMap((part) => part.unreviewed ?? []),
    findings: parts.flatMap((part) => part.findings ?? []),
    dropped: parts.flatMap((part) => part.dropped ?? []),
    humanReview: parts.flatMap((part) => part.humanReview ?? []),
    notices: parts.flatMap((part) => part.notices ?? []),
    filterDecisions: parts.flatMap((part) => part.filterDecisions ?? []),
    sandboxRuns: parts.flatMap((part) => part.sandboxRuns ?? []),
    relatedFiles: parts.flatMap((part) => part.relatedFiles ?? []),
    skills: parts.flatMap((part) => part.skills ?? []),
    guidelines: parts.flatMap((part) => part.guidelines ?? []),
    designDocuments: parts.flatMap((part) => part.designDocuments ?? []),
  };
}

/** Says that an error kept these files from being reviewed. */
export function failureOf(files: readonly { path: string }[], error: InquestError): Partial<BatchResult> {
  return {
    unreviewed: files.map(({ path }) => ({ path, reason: `${error.code}: ${error.problem.replace(/\.$/, "")}` })),
    notices: [{ code: error.code, level: "error", message: error.message }],
  };
}
