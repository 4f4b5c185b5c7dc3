import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  RISKS,
  SEVERITIES,
  architecturalFindingSchema,
  atLeast,
  droppedSchema,
  findingSchema,
  generalFindingSchema,
  isConfident,
  matcherOf
} from "./chunk-SULKHGNP.js";
import {
  oncePerKey
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";

// src/core/domain/report/schema.ts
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
  patchDigest: external_exports.string().describe("Of the path and the hunks' text. It does not change when the lines only move."),
  reviewedParts: external_exports.array(external_exports.string()).optional().describe("Of a large file that is unreviewed: the ranges of its changed lines that are done, such as `1-400`.")
});
var spent = {
  calls: count,
  inputTokens: count.describe("Neither read from the cache nor written to it."),
  cacheReadTokens: count,
  cacheWriteTokens: count,
  outputTokens: count,
  totalTokens: count,
  costUsd: dollars,
  maybeBilledUsd: external_exports.number().min(0).optional().describe("What the limits count beyond costUsd: failed calls in full, and calls at an assumed price.")
};
var stageUsageSchema = external_exports.object({
  stage: external_exports.string().describe("Such as `prepare`, `rules`, `plan`, `review`, `verify`, `edit` or `recheck`. Later versions add more."),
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
var linksSchema = external_exports.object({
  pull: external_exports.string().describe("Before a pull request's number, such as `pull/`."),
  file: external_exports.string().describe("Before a commit and a path, such as `blob/`."),
  source: external_exports.string().describe("After the path of a file that the host would show rendered, such as `?plain=1`."),
  range: external_exports.string().describe("Between the numbers of a first and a last line, such as `-L`.")
});
var subjectSchema = external_exports.object({
  source: external_exports.enum(["pull_request", "range", "staged", "work_tree", "diff", "files", "full", "fixture"]),
  repository: external_exports.string().describe("`owner/name` on a code host, otherwise the folder's or fixture's name."),
  repositoryUrl: external_exports.string().url().optional().describe("Its page on the code host, for links to lines."),
  links: linksSchema.optional().describe("How links go on from there, where that differs from the examples."),
  pullNumber: external_exports.number().int().min(1).optional(),
  title: external_exports.string(),
  baseSha: external_exports.string().optional().describe("The merge base."),
  headSha: external_exports.string().optional()
});
var failOnSchema = external_exports.enum(["none", ...SEVERITIES]);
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
  failOn: failOnSchema,
  pathGates: external_exports.array(external_exports.object({ match: external_exports.array(external_exports.string()), failOn: failOnSchema })).optional().describe("Where `paths` sets another threshold. The last entry that matches a file counts."),
  minConfidence: external_exports.number().min(0).max(1)
});
var overrideSchema = external_exports.object({
  by: external_exports.string(),
  reason: external_exports.string(),
  headSha: external_exports.string(),
  baseSha: external_exports.string().optional()
});
var recordShape = {
  dropped: external_exports.array(droppedSchema),
  humanReview: external_exports.array(humanReviewSchema),
  notices: external_exports.array(noticeSchema),
  filterDecisions: external_exports.array(filterDecisionSchema),
  sandboxRuns: external_exports.array(sandboxRunSchema),
  relatedFiles: external_exports.array(external_exports.string()).describe("Unchanged files that the model read."),
  skills: external_exports.array(external_exports.string()).describe("The skills that were used."),
  guidelines: external_exports.array(external_exports.string()).default([]).describe("The files whose rules the model was given."),
  designDocuments: external_exports.array(external_exports.string()).default([]).describe("The documents of which a briefing held sections.")
};
var reportSchema = external_exports.object({
  schemaVersion: external_exports.literal(1),
  taskId: external_exports.string(),
  status: external_exports.enum(["complete", "partial", "rules_only", "skipped", "failed"]),
  gate: external_exports.enum(["pass", "fail", "pending"]),
  override: overrideSchema.optional().describe("A maintainer passed the gate for this commit, whatever was found."),
  startedAt: external_exports.string().datetime(),
  durationMs: count,
  subject: subjectSchema,
  setup: setupSchema,
  changeSummary: external_exports.string(),
  overallRisk: external_exports.enum(RISKS).nullable().describe("null when nothing was reviewed and nothing was found."),
  findings: external_exports.array(architecturalFindingSchema),
  generalFindings: external_exports.array(generalFindingSchema).describe("Rule findings too."),
  warnings: external_exports.array(findingSchema).describe("Findings below min_confidence. They never hold the gate."),
  preExisting: external_exports.array(findingSchema).default([]).describe("Older blockers that the change touches. They never hold the gate."),
  ...recordShape,
  usage: usageSchema,
  files: external_exports.array(fileEntrySchema)
});
function isOfWholeFiles({ source }) {
  return source === "files" || source === "full";
}
function allFindings(report) {
  return [...report.findings, ...report.generalFindings];
}
function openFindings(report) {
  return allFindings(report).filter((finding) => finding.state === "open");
}
function commandOf({ skill, script, args }) {
  return [`${skill}/${script}`, ...args].join(" ");
}
function asides(report) {
  return [...report.warnings, ...report.preExisting];
}

// src/core/domain/options/per-path.ts
var matcherFor = oncePerKey(matcherOf, /* @__PURE__ */ new WeakMap());
function valueAt(entries, key, path) {
  return entries?.findLast((entry) => entry[key] !== void 0 && matcherFor(entry.match)(path))?.[key];
}
function optionsAt(options, path) {
  const at = (key) => valueAt(options.paths, key, path) ?? options[key];
  return { ...options, fail_on: at("fail_on"), min_severity: at("min_severity"), role: at("role"), depth: at("depth") };
}

// src/core/domain/gate.ts
var CHANGE_BREAKS_CONFIG = "CONFIG_CHANGE_INVALID";
var GATE_OVERRIDDEN = "GATE_OVERRIDDEN";
function gateSetupOf({ fail_on, paths }) {
  const pathGates = paths.flatMap(({ match, fail_on: failOn }) => failOn ? { match, failOn } : []);
  return { failOn: fail_on, ...pathGates.length > 0 && { pathGates } };
}
function hasGate(setup) {
  return [setup, ...setup.pathGates ?? []].some(({ failOn }) => failOn !== "none");
}
function breaksConfig({ notices }) {
  return notices.some(({ code }) => code === CHANGE_BREAKS_CONFIG);
}
function holdsGate(finding, setup) {
  if (finding.preExisting || !isConfident(finding, setup.minConfidence)) return false;
  return [finding, ...finding.sameCause ?? []].some(({ file }) => {
    const failOn = valueAt(setup.pathGates, "failOn", file) ?? setup.failOn;
    return failOn !== "none" && atLeast(finding.severity, failOn);
  });
}
function gateOf(report) {
  const { status, setup } = report;
  if (report.override) return "pass";
  if (status === "failed") return "fail";
  if (!hasGate(setup)) return "pass";
  if (breaksConfig(report) || openFindings(report).some((finding) => holdsGate(finding, setup))) return "fail";
  if (status === "partial") return "pending";
  if (status !== "rules_only") return "pass";
  return setup.modelDeclined ? "pass" : "pending";
}
function riskOf(report) {
  const severities = new Set(openFindings(report).map((finding) => finding.severity));
  const rated = report.overallRisk;
  if (severities.has("blocker")) return "high";
  if (severities.has("major")) return rated === "high" ? "high" : "medium";
  if (severities.has("minor")) return rated === "medium" ? "medium" : "low";
  return rated === null ? null : "low";
}
function settle(report) {
  return { ...report, gate: gateOf(report), overallRisk: riskOf(report) };
}

// src/core/domain/text/group.ts
function groupBy(items, keysOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}
function distinct(items, keyOf = JSON.stringify) {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}
function chunksOf(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
var LINES_PER_BLOCK = 32;
function blocksOf({ line, endLine }) {
  const first = Math.floor(line / LINES_PER_BLOCK);
  return Array.from({ length: Math.max(Math.floor(endLine / LINES_PER_BLOCK) - first, 0) + 1 }, (_, at) => first + at);
}

export {
  valueAt,
  optionsAt,
  noticeSchema,
  fileEntrySchema,
  usageSchema,
  subjectSchema,
  setupSchema,
  overrideSchema,
  recordShape,
  reportSchema,
  isOfWholeFiles,
  allFindings,
  openFindings,
  commandOf,
  asides,
  CHANGE_BREAKS_CONFIG,
  GATE_OVERRIDDEN,
  gateSetupOf,
  hasGate,
  breaksConfig,
  holdsGate,
  settle,
  groupBy,
  distinct,
  chunksOf,
  blocksOf
};
