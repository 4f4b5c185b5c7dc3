// The package's entry point, for people who build another shell. What is exported here stays compatible.
export { estimate, type Estimate } from "./estimate.js";
export { analyze, review } from "./review.js";
export { type Analysis, analysisSchema } from "./merge/analysis.js";
export { merge } from "./merge/merge.js";
export type { Dismissal, PriorReview, ReviewPorts, ReviewRequest } from "./request.js";

export type * from "./ports.js";
export type * from "./model/conversation.js";
export type { ModelCall } from "./model/model-call.js";
export type * from "./sandbox/port.js";
export type { BatchKey, ReviewStore, TaskStart } from "./store/port.js";
export type { Change, ChangedFile, DiffLine, Hunk } from "./diff/change.js";

export { systemClock } from "./clock.js";
export { type ErrorCode, InquestError } from "./errors.js";
export { ModelError } from "./model/model-error.js";
export { parseConfig } from "./options/config.js";
export { type GivenOptions, resolveOptions } from "./options/resolve.js";
export type { Options } from "./options/schema.js";
export { parsePatch } from "./diff/parse.js";
export { createRedactor, type Redactor } from "./redact/redactor.js";
export { memoryContext, memoryTree } from "./repository/memory.js";

export type { ArchitecturalFinding, Finding, GeneralFinding } from "./report/finding.js";
export { type Notice, type Report, reportSchema } from "./report/schema.js";
export { type Format, renderReport } from "./render/formats.js";
export { VERSION } from "./version.js";
