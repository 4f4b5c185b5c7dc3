import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  RISKS,
  SEVERITIES,
  architecturalFindingSchema,
  droppedSchema,
  findingSchema,
  generalFindingSchema
} from "./chunk-TZZ4RD2W.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";

// src/core/report/schema.ts
var STAGES = ["prepare", "rules", "plan", "review", "verify", "recheck", "reply", "judge"];
var count = external_exports.number().int().min(0);
var dollars = external_exports.number().min(0).nullable().describe("null when a model's price is unknown.");
var noticeSchema = external_exports.object({
  code: external_exports.string().describe("Stable. For a failure, its error code."),
  level: external_exports.enum(["info", "warning", "error"]),
  message: external_exports.string()
});
var fileEntrySchema = external_exports.object({
  path: external_exports.string(),
  previousPath: external_exports.string().optional(),
  status: external_exports.enum(["added", "modified", "deleted", "renamed", "copied"]),
  additions: count,
  deletions: count,
  outcome: external_exports.enum(["reviewed", "excluded", "unreviewed"]),
  reason: external_exports.string().nullable(),
  patchDigest: external_exports.string().describe("Of the path and the hunks' text. It does not change when the lines only move.")
});
var spent = {
  calls: count,
  inputTokens: count.describe("Neither read from the cache nor written to it."),
  cacheReadTokens: count,
  cacheWriteTokens: count,
  outputTokens: count,
  totalTokens: count,
  costUsd: dollars
};
var stageUsageSchema = external_exports.object({
  stage: external_exports.enum(STAGES),
  ...spent,
  durationMs: count.describe("Summed over calls, which may overlap.")
});
var usageSchema = external_exports.object({ ...spent, stages: external_exports.array(stageUsageSchema) });
var humanReviewSchema = external_exports.object({ reason: external_exports.string(), file: external_exports.string().optional() });
var check = { skill: external_exports.string(), script: external_exports.string(), args: external_exports.array(external_exports.string()) };
var filterDecisionSchema = external_exports.object({
  ...check,
  decision: external_exports.enum(["allow", "deny", "needs_human_review"]),
  rule: external_exports.string().describe("The part of the policy that decided."),
  reason: external_exports.string()
});
var sandboxRunSchema = external_exports.object({
  ...check,
  outcome: external_exports.enum(["passed", "failed", "timed_out", "unavailable"]),
  exitCode: external_exports.number().int().nullable(),
  durationMs: count,
  output: external_exports.string().describe("Capped and redacted."),
  truncated: external_exports.boolean(),
  simulated: external_exports.boolean().describe("A fixture supplied the result, and nothing ran.")
});
var subjectSchema = external_exports.object({
  source: external_exports.enum(["pull_request", "range", "staged", "work_tree", "diff", "files", "full", "fixture"]),
  repository: external_exports.string().describe("`owner/name` on GitHub, otherwise the folder's or fixture's name."),
  repositoryUrl: external_exports.string().url().optional().describe("Its page on GitHub, for links to lines."),
  pullNumber: external_exports.number().int().min(1).optional(),
  title: external_exports.string(),
  baseSha: external_exports.string().optional().describe("The merge base."),
  headSha: external_exports.string().optional()
});
var setupSchema = external_exports.object({
  version: external_exports.string(),
  profile: external_exports.string().describe("A digest of all but the change that shapes findings: models, prompts, rules, options."),
  reviewId: external_exports.string(),
  model: external_exports.string().nullable().describe("null when no model took part."),
  verifyModel: external_exports.string().nullable(),
  verifyVotes: count,
  modelDeclined: external_exports.boolean().describe("The user asked for a review without a model."),
  scripted: external_exports.boolean().describe("The model's answers came from a fixture's script."),
  lookups: external_exports.boolean().describe("The model could read and search the repository."),
  role: external_exports.string(),
  configRevision: external_exports.string().optional().describe("The commit that supplied configuration, guidelines and skills."),
  failOn: external_exports.enum(["none", ...SEVERITIES]),
  minConfidence: external_exports.number().min(0).max(1)
});
var reportSchema = external_exports.object({
  schemaVersion: external_exports.literal(1),
  taskId: external_exports.string(),
  status: external_exports.enum(["complete", "partial", "rules_only", "skipped", "failed"]),
  gate: external_exports.enum(["pass", "fail", "pending"]),
  startedAt: external_exports.string().datetime(),
  durationMs: count,
  subject: subjectSchema,
  setup: setupSchema,
  changeSummary: external_exports.string(),
  overallRisk: external_exports.enum(RISKS).nullable().describe("null when nothing was reviewed and nothing was found."),
  findings: external_exports.array(architecturalFindingSchema),
  generalFindings: external_exports.array(generalFindingSchema).describe("Rule findings too."),
  warnings: external_exports.array(findingSchema).describe("Findings below min_confidence. They never hold the gate."),
  dropped: external_exports.array(droppedSchema),
  humanReview: external_exports.array(humanReviewSchema),
  notices: external_exports.array(noticeSchema),
  filterDecisions: external_exports.array(filterDecisionSchema),
  sandboxRuns: external_exports.array(sandboxRunSchema),
  relatedFiles: external_exports.array(external_exports.string()).describe("Unchanged files that the model read."),
  skills: external_exports.array(external_exports.string()).describe("The skills that were used."),
  usage: usageSchema,
  files: external_exports.array(fileEntrySchema)
});
function allFindings(report) {
  return [...report.findings, ...report.generalFindings];
}
function openFindings(report) {
  return allFindings(report).filter((finding) => finding.state === "open");
}

export {
  STAGES,
  noticeSchema,
  fileEntrySchema,
  usageSchema,
  humanReviewSchema,
  filterDecisionSchema,
  sandboxRunSchema,
  subjectSchema,
  setupSchema,
  reportSchema,
  allFindings,
  openFindings
};
