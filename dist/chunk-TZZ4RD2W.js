import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  external_exports
} from "./chunk-EAV2GHV6.js";

// src/core/report/finding.ts
var SEVERITIES = ["blocker", "major", "minor"];
var RISKS = ["high", "medium", "low"];
var FINDING_TYPES = [
  "concurrency",
  "memory",
  "lock",
  "storage",
  "schema",
  "performance",
  "resource",
  "error",
  "compatibility",
  "security"
];
var CATEGORIES = ["logic", "bounds", "nil", ...FINDING_TYPES, "tests"];
var LENSES = ["reading", "reachability", "elsewhere"];
var lineNumber = external_exports.number().int().min(1);
var voteSchema = external_exports.object({
  lens: external_exports.enum(LENSES),
  outcome: external_exports.enum(["upheld", "refuted", "unproven", "failed"]).describe("`unproven` is a refutation whose quote did not count. Only `refuted` weighs against a finding."),
  reason: external_exports.string(),
  file: external_exports.string().optional(),
  line: lineNumber.optional(),
  evidence: external_exports.string().optional()
});
var located = {
  id: external_exports.string().regex(/^[0-9a-f]{24}$/).describe("From the path, the enclosing declaration and the quote, so it survives moved lines."),
  file: external_exports.string().min(1),
  side: external_exports.enum(["head", "base"]).describe("`base` when the quote is of removed code. The lines count on that side."),
  line: lineNumber,
  endLine: lineNumber,
  anchor: external_exports.object({ line: lineNumber, endLine: lineNumber }).optional().describe("The part of those lines that lies in one hunk. Without it, the finding cannot be an inline comment."),
  declaration: external_exports.string().optional().describe("The name of the enclosing declaration."),
  evidence: external_exports.string(),
  snippet: external_exports.object({ line: lineNumber, text: external_exports.string() }).optional().describe("The code around the quote."),
  severity: external_exports.enum(SEVERITIES),
  title: external_exports.string(),
  confidence: external_exports.number().min(0).max(1),
  source: external_exports.enum(["model", "rule", "check"]),
  ruleId: external_exports.string().optional(),
  state: external_exports.enum(["open", "fixed", "dismissed"]),
  stateReason: external_exports.string().optional().describe("The evidence of the fix, or the reason given for the dismissal."),
  dismissedBy: external_exports.string().optional(),
  carried: external_exports.boolean().optional().describe("An earlier review of the same pull request found it."),
  votes: external_exports.array(voteSchema)
};
var architecturalFindingSchema = external_exports.object({
  kind: external_exports.literal("architectural"),
  ...located,
  type: external_exports.enum(FINDING_TYPES),
  rootCause: external_exports.string(),
  whyLowEffortInsufficient: external_exports.string(),
  architecturalSolution: external_exports.string(),
  tradeoffs: external_exports.string()
});
var generalFindingSchema = external_exports.object({
  kind: external_exports.literal("general"),
  ...located,
  category: external_exports.enum(CATEGORIES),
  description: external_exports.string(),
  suggestion: external_exports.string(),
  replacement: external_exports.string().optional().describe("Whole lines, indented, that stand in for `line` to `endLine`. Present only when it is complete.")
});
var findingSchema = external_exports.discriminatedUnion("kind", [architecturalFindingSchema, generalFindingSchema]);
var droppedSchema = external_exports.object({
  cause: external_exports.enum(["malformed", "ungrounded", "duplicate", "refuted", "suppressed"]),
  reason: external_exports.string(),
  title: external_exports.string(),
  file: external_exports.string().optional(),
  line: lineNumber.optional(),
  evidence: external_exports.string().optional(),
  finding: findingSchema.optional().describe("The whole finding with its votes, once it had been grounded.")
});
function topicOf(finding) {
  return finding.kind === "architectural" ? finding.type : finding.category;
}
function claimOf(finding) {
  return finding.kind === "architectural" ? finding.rootCause : finding.description;
}
function atLeast(severity, threshold) {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}
function byImportance(a, b) {
  return SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || b.confidence - a.confidence || a.file.localeCompare(b.file, "en") || a.line - b.line || a.id.localeCompare(b.id, "en");
}
function isSecret({ ruleId }) {
  return ruleId?.startsWith("secrets/") ?? false;
}
function isConfident({ confidence, ruleId }, minConfidence) {
  return confidence >= minConfidence && !ruleId?.startsWith("tests/");
}
function dropping(finding, cause, reason) {
  const { title, file, line, evidence } = finding;
  return { cause, reason, title, file, line, evidence, finding };
}

export {
  SEVERITIES,
  RISKS,
  FINDING_TYPES,
  CATEGORIES,
  LENSES,
  voteSchema,
  architecturalFindingSchema,
  generalFindingSchema,
  findingSchema,
  droppedSchema,
  topicOf,
  claimOf,
  atLeast,
  byImportance,
  isSecret,
  isConfident,
  dropping
};
