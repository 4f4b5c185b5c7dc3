// The package's entry point, for people who build another shell. What is exported here stays compatible.
export { estimate, type Estimate } from "./estimate.js";
export { analyze, review } from "./review.js";
export { type Analysis, analysisSchema } from "./domain/report/analysis.js";
export { merge } from "./steps/merge/merge.js";
export type { Dismissal, PriorReview, Progress, ReviewPorts, ReviewRequest } from "./ports/review.js";

export type * from "./ports/repository.js";
export type * from "./ports/secrets.js";
export type * from "./ports/syntax.js";
export type { Clock } from "./ports/clock.js";
export type { Language } from "./domain/paths/language.js";
export type * from "./ports/llm.js";
export type { ModelCall } from "./ports/store.js";
export type * from "./ports/sandbox.js";
export type { BatchKey, ReviewStore, TaskStart } from "./ports/store.js";
export type { Change, ChangedFile, DiffLine, Hunk } from "./domain/diff/change.js";

export { systemClock } from "./ports/clock.js";
export { type ErrorCode, InquestError } from "./domain/errors.js";
export { ModelError } from "./ports/llm.js";
export { parseConfig } from "./domain/options/config.js";
export { type GivenOptions, resolveOptions } from "./domain/options/resolve.js";
export type { Options } from "./domain/options/schema.js";
export { parsePatch } from "./domain/diff/parse.js";
export { createRedactor } from "./model/redact/redactor.js";
export type { Redactor } from "./ports/secrets.js";
export { memoryContext, memoryTree } from "./repository/memory.js";

export type { ArchitecturalFinding, Finding, GeneralFinding } from "./domain/report/finding.js";
export { type Notice, type Report, reportSchema } from "./domain/report/schema.js";
export { type Format, renderReport } from "./render/formats.js";
export { VERSION } from "./domain/version.js";
