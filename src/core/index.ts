// The package's entry point, and all that a shell may use of the core. What is exported here stays compatible.

// Reviewing a change
export { estimate, type Estimate } from "./estimate.js";
export { analyze, review } from "./review.js";
export { merge } from "./steps/merge/merge.js";
export { tryCheck } from "./checks/sandbox/try-check.js";
export { trySetup } from "./steps/prove/test-runner.js";
export type { CheckRequest } from "./checks/sandbox/policy.js";
export type { Dismissal, Inherited, PriorReview, Progress, ReviewPorts, ReviewRequest } from "./ports/review.js";

// Pull requests and issues
export { runOnPullRequest, withPullRequestReview } from "./pull-request/run.js";
export type { RunPorts, RunRequest } from "./pull-request/pull-run.js";
export { commentTrigger, type Trigger, unplacedCommentTrigger } from "./pull-request/trigger.js";
export { NOT_ADDRESSED, type Outcome, succeeded } from "./pull-request/outcome.js";
export { mergeAndStore } from "./pull-request/two-jobs.js";
export { findExisting } from "./pull-request/reconcile/existing.js";
export { reconcile } from "./pull-request/reconcile/reconcile.js";
export { describeGate } from "./pull-request/reconcile/commit-status.js";
export { readDecisions } from "./pull-request/memory.js";
export type { Decision } from "./domain/decision.js";
export type { LinkedIssue, PersonsComment } from "./ports/review.js";
export { type IssueTrigger, replyToIssue } from "./issue-reply/reply.js";

// Ports, and help in building them
export type * from "./ports/forge.js";
export type * from "./ports/llm.js";
export type * from "./ports/repository.js";
export type * from "./ports/sandbox.js";
export type * from "./ports/secrets.js";
export type * from "./ports/store.js";
export type * from "./ports/syntax.js";
export { type Clock, systemClock } from "./ports/clock.js";
export { type ShellPorts, withReviewPorts } from "./ports/shell.js";
export type { Change, ChangedFile, DiffLine, Hunk, Side } from "./domain/diff/change.js";
export type { Language } from "./domain/paths/language.js";
export { parsePatch } from "./domain/diff/parse.js";
export { createRedactor } from "./model/redact/redactor.js";
export { leastReviewBudget, type Reserve, withinSharedBudget } from "./model/shared-budget.js";
export { memoryContext, memoryTree } from "./repository/memory.js";

// Options
export { parseConfig } from "./domain/options/config.js";
export { type GivenOptions, isBlank, layerOptions, resolveOptions } from "./domain/options/resolve.js";
export { fileOptions, type Options, optionsSchema, runOptions, secretOptions } from "./domain/options/schema.js";
export type { RoleName } from "./domain/options/schema.js";
export { hasCredentials } from "./domain/options/providers.js";
export {
  decimal as decimalNumber,
  flag as yesOrNo,
  list as textList,
  whole as wholeNumber,
} from "./domain/options/values.js";
export { examineConfiguration } from "./checks/configuration.js";
export { type Configuration, configure, loadOptions, readConfig, type SharedHost } from "./repository/config-file.js";

// Errors
export { type ErrorCode, hasCode, InquestError, isInputError, messageOf, toInquestError } from "./domain/errors.js";
export { cancelled } from "./model/allowance.js";
export { ForgeError } from "./ports/forge.js";
export { ModelError } from "./ports/llm.js";

// Reports, and text that is safe to print
export { type Analysis, analysisSchema } from "./domain/report/analysis.js";
export type { ArchitecturalFinding, Finding, GeneralFinding } from "./domain/report/finding.js";
export { type Notice, type Report, reportSchema } from "./domain/report/schema.js";
export type { FileEntry, Override, SandboxRun, Usage } from "./domain/report/schema.js";
export { type Format, FORMATS, renderReport } from "./render/formats.js";
export type { TerminalOptions } from "./render/terminal.js";
export { type Annotation, annotationsOf, renderJobSummary } from "./render/ci.js";
export { reportForAgent } from "./render/agent.js";
export { renderEstimate } from "./render/estimate.js";
export { renderAuditRecord, renderHistory, renderModelCall } from "./render/audit.js";
export { renderStats, STATS_VIEWS, type StatsView } from "./render/stats.js";
export { badge, Markup, markup, table } from "./render/html/markup.js";
export { bar } from "./render/html/record.js";
export { STYLE as REPORT_STYLE } from "./render/html/style.js";
export { safeLogLine } from "./render/escape.js";
export { printableJson } from "./domain/text/plain-text.js";
export { plural } from "./domain/text/lines.js";
export { VERSION } from "./domain/version.js";
