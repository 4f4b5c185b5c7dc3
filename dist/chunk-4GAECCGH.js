import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  blocksOf,
  fileEntrySchema,
  groupBy,
  noticeSchema,
  recordShape,
  setupSchema,
  subjectSchema,
  usageSchema
} from "./chunk-RTKR4MFQ.js";
import {
  RISKS,
  findingSchema
} from "./chunk-SULKHGNP.js";
import {
  oncePerKey
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";

// src/core/domain/report/analysis.ts
var batchResultSchema = external_exports.object({
  id: external_exports.number().int(),
  /** Empty unless a model answered. */
  summaries: external_exports.array(external_exports.object({ text: external_exports.string(), risk: external_exports.enum(RISKS) })),
  unreviewed: external_exports.array(external_exports.object({ path: external_exports.string(), reason: external_exports.string() })),
  /** It includes those below min_confidence. */
  findings: external_exports.array(findingSchema),
  ...recordShape
});
var analysisSchema = external_exports.object({
  schemaVersion: external_exports.literal(1),
  taskId: external_exports.string().regex(/^[\w-]{1,100}$/),
  startedAt: external_exports.string().datetime(),
  durationMs: external_exports.number().int().min(0),
  subject: subjectSchema,
  setup: setupSchema,
  shard: external_exports.object({ index: external_exports.number().int().min(1), count: external_exports.number().int().min(1) }),
  /** Each changed file, with the outcome that it has if every batch succeeds. */
  files: external_exports.array(fileEntrySchema),
  /** The batches of all shards. */
  plan: external_exports.array(
    external_exports.object({
      id: external_exports.number().int(),
      shard: external_exports.number().int(),
      paths: external_exports.array(external_exports.string()),
      parts: external_exports.array(external_exports.object({ path: external_exports.string(), range: external_exports.string() })).optional()
    })
  ),
  /** Batch 0 is what the rules found outside the batches. */
  results: external_exports.array(batchResultSchema),
  /** What earlier reviews of the pull request found, as it stands now, and what they said of the files not read again. */
  earlier: external_exports.object({
    findings: external_exports.array(findingSchema),
    summary: external_exports.string(),
    risk: external_exports.enum(RISKS).nullable()
  }),
  notices: external_exports.array(noticeSchema),
  usage: usageSchema
});
function joinResults(id, parts) {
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
    designDocuments: parts.flatMap((part) => part.designDocuments ?? [])
  };
}
function failureOf(files, error) {
  return {
    unreviewed: files.map(({ path }) => ({ path, reason: `${error.code}: ${error.problem.replace(/\.$/, "")}` })),
    notices: [{ code: error.code, level: "error", message: error.message }]
  };
}

// src/core/repository/code-map/declaration.ts
var MAX_SIGNATURE_CHARS = 160;
var indexOf = oncePerKey((declarations) => groupBy(declarations, blocksOf), /* @__PURE__ */ new WeakMap());
function holding(declarations, line) {
  const index = indexOf(declarations);
  const near = blocksOf({ line, endLine: line }).flatMap((block) => index.get(block) ?? []);
  return near.filter((found) => found.line <= line && line <= found.endLine);
}
function enclosing(declarations, line) {
  return holding(declarations, line).findLast((found) => found.kind !== "variable");
}
function ownName({ name }) {
  return name.slice(name.lastIndexOf(".") + 1);
}

export {
  batchResultSchema,
  analysisSchema,
  joinResults,
  failureOf,
  MAX_SIGNATURE_CHARS,
  holding,
  enclosing,
  ownName
};
