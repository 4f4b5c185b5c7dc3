import { z } from "zod/v3";
import {
  architecturalFindingSchema,
  droppedSchema,
  type Finding,
  findingSchema,
  generalFindingSchema,
  RISKS,
  SEVERITIES,
} from "./finding.js";

const count = z.number().int().min(0);
const dollars = z.number().min(0).nullable().describe("null when a model's price is unknown.");

export const noticeSchema = z.object({
  code: z.string().describe("Stable. For a failure, its error code."),
  level: z.enum(["info", "warning", "error"]),
  message: z.string(),
});

export const fileEntrySchema = z.object({
  path: z.string(),
  previousPath: z.string().optional(),
  status: z.enum(["added", "modified", "deleted", "renamed", "copied"]),
  additions: count,
  deletions: count,
  outcome: z.enum(["reviewed", "excluded", "unreviewed"]),
  reason: z.string().nullable(),
  patchDigest: z.string().describe("Of the path and the hunks' text. It does not change when the lines only move."),
  reviewedParts: z
    .array(z.string())
    .optional()
    .describe("Of a large file that is unreviewed: the ranges of its changed lines that are done, such as `1-400`."),
});

const spent = {
  calls: count,
  inputTokens: count.describe("Neither read from the cache nor written to it."),
  cacheReadTokens: count,
  cacheWriteTokens: count,
  outputTokens: count,
  totalTokens: count,
  costUsd: dollars,
  maybeBilledUsd: z
    .number()
    .min(0)
    .optional()
    .describe("What the limits count beyond costUsd: failed calls in full, and calls at an assumed price."),
};

const stageUsageSchema = z.object({
  stage: z
    .string()
    .describe("Such as `prepare`, `rules`, `plan`, `review`, `verify`, `edit` or `recheck`. Later versions add more."),
  ...spent,
  durationMs: count.describe("Summed over calls, which may overlap."),
});

export const usageSchema = z.object({ ...spent, stages: z.array(stageUsageSchema) });

const humanReviewSchema = z.object({ reason: z.string(), file: z.string().optional() });

const check = { skill: z.string(), script: z.string(), args: z.array(z.string()) };

const filterDecisionSchema = z.object({
  ...check,
  decision: z.enum(["allow", "deny", "needs_human_review"]),
  rule: z.string().describe("The part of the policy that decided."),
  reason: z.string(),
});

const sandboxRunSchema = z.object({
  ...check,
  outcome: z.enum(["passed", "failed", "timed_out", "unavailable"]),
  exitCode: z.number().int().nullable(),
  durationMs: count,
  output: z.string().describe("Capped and redacted."),
  truncated: z.boolean(),
  simulated: z.boolean().describe("A fixture supplied the result, and nothing ran."),
});

const linksSchema = z.object({
  pull: z.string().describe("Before a pull request's number, such as `pull/`."),
  file: z.string().describe("Before a commit and a path, such as `blob/`."),
  source: z.string().describe("After the path of a file that the host would show rendered, such as `?plain=1`."),
  range: z.string().describe("Between the numbers of a first and a last line, such as `-L`."),
});

/** How a host's addresses go on after the repository's own. */
export type Links = z.infer<typeof linksSchema>;

export const subjectSchema = z.object({
  source: z.enum(["pull_request", "range", "staged", "work_tree", "diff", "files", "full", "fixture"]),
  repository: z.string().describe("`owner/name` on a code host, otherwise the folder's or fixture's name."),
  repositoryUrl: z.string().url().optional().describe("Its page on the code host, for links to lines."),
  links: linksSchema.optional().describe("How links go on from there, where that differs from the examples."),
  pullNumber: z.number().int().min(1).optional(),
  title: z.string(),
  baseSha: z.string().optional().describe("The merge base."),
  headSha: z.string().optional(),
});

const failOnSchema = z.enum(["none", ...SEVERITIES]);

/** How a review was made. */
export const setupSchema = z.object({
  version: z.string(),
  profile: z.string().describe("A digest of all but the change that shapes findings: models, prompts, rules, options."),
  reviewId: z.string(),
  model: z.string().nullable().describe("null when no model took part."),
  verifyModel: z.string().nullable(),
  verifyVotes: count,
  modelDeclined: z.boolean().describe("The user asked for a review without a model."),
  scripted: z.boolean().describe("The model's answers came from a fixture's script."),
  lookups: z.boolean().describe("The model could read and search the repository."),
  role: z.string(),
  configRevision: z.string().optional().describe("The commit that supplied configuration, guidelines and skills."),
  failOn: failOnSchema,
  pathGates: z
    .array(z.object({ match: z.array(z.string()), failOn: failOnSchema }))
    .optional()
    .describe("Where `paths` sets another threshold. The last entry that matches a file counts."),
  minConfidence: z.number().min(0).max(1),
});

export const overrideSchema = z.object({
  by: z.string(),
  reason: z.string(),
  headSha: z.string(),
  baseSha: z.string().optional(),
});

/** What a review records beside its findings. A batch has the same lists, and a report joins them. */
export const recordShape = {
  dropped: z.array(droppedSchema),
  humanReview: z.array(humanReviewSchema),
  notices: z.array(noticeSchema),
  filterDecisions: z.array(filterDecisionSchema),
  sandboxRuns: z.array(sandboxRunSchema),
  relatedFiles: z.array(z.string()).describe("Unchanged files that the model read."),
  skills: z.array(z.string()).describe("The skills that were used."),
  guidelines: z.array(z.string()).default([]).describe("The files whose rules the model was given."),
  designDocuments: z.array(z.string()).default([]).describe("The documents of which a briefing held sections."),
};

export const reportSchema = z.object({
  schemaVersion: z.literal(1),
  taskId: z.string(),
  status: z.enum(["complete", "partial", "rules_only", "skipped", "failed"]),
  gate: z.enum(["pass", "fail", "pending"]),
  override: overrideSchema.optional().describe("A maintainer passed the gate for this commit, whatever was found."),
  startedAt: z.string().datetime(),
  durationMs: count,
  subject: subjectSchema,
  setup: setupSchema,
  changeSummary: z.string(),
  overallRisk: z.enum(RISKS).nullable().describe("null when nothing was reviewed and nothing was found."),
  findings: z.array(architecturalFindingSchema),
  generalFindings: z.array(generalFindingSchema).describe("Rule findings too."),
  warnings: z.array(findingSchema).describe("Findings below min_confidence. They never hold the gate."),
  preExisting: z
    .array(findingSchema)
    .default([])
    .describe("Older blockers that the change touches. They never hold the gate."),
  ...recordShape,
  usage: usageSchema,
  files: z.array(fileEntrySchema),
});

export type Notice = z.infer<typeof noticeSchema>;
export type FileEntry = z.infer<typeof fileEntrySchema>;
export type StageUsage = z.infer<typeof stageUsageSchema>;
export type Usage = z.infer<typeof usageSchema>;
export type HumanReviewItem = z.infer<typeof humanReviewSchema>;
export type FilterDecision = z.infer<typeof filterDecisionSchema>;
export type SandboxRun = z.infer<typeof sandboxRunSchema>;
export type Subject = z.infer<typeof subjectSchema>;
export type Setup = z.infer<typeof setupSchema>;
export type Override = z.infer<typeof overrideSchema>;
export type Report = z.infer<typeof reportSchema>;

/** Whether the review is of files as they stand, and not of a change to them. */
export function isOfWholeFiles({ source }: Pick<Subject, "source">): boolean {
  return source === "files" || source === "full";
}

/** Architectural and general findings together, in every state. */
export function allFindings(report: Report): Finding[] {
  return [...report.findings, ...report.generalFindings];
}

export function openFindings(report: Report): Finding[] {
  return allFindings(report).filter((finding) => finding.state === "open");
}

export function commandOf({ skill, script, args }: Pick<SandboxRun, "skill" | "script" | "args">): string {
  return [`${skill}/${script}`, ...args].join(" ");
}

/** The findings that are listed apart. They last only as long as their file's patch does. */
export function asides(report: Report): Finding[] {
  return [...report.warnings, ...report.preExisting];
}
