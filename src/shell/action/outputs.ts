import type { Outcome } from "../../core/index.js";

export const OUTPUTS = {
  status: "complete, partial, rules_only, skipped or failed.",
  gate: "pass, fail or pending.",
  overall_risk: "high, medium or low. Empty when nothing was reviewed and nothing was found.",
  finding_count: "Open architectural findings, before any display cap.",
  general_finding_count: "Open general and rule findings, before any display cap.",
  dropped_count:
    "Findings that were refuted, had no valid quote, repeated another, were suppressed, or are lesser older defects.",
  total_tokens: "The review's tokens, cached ones included.",
  cost_usd: "The review's cost. Empty when a model's price is unknown.",
  report_path: "The JSON report. Empty when there is none.",
  sarif_path: "The SARIF report. Empty when there is none.",
  pr_number: "The number of the pull request that the report is about. Empty when there is no report.",
  head_sha: "The commit that the report is about. Empty when there is no report.",
} as const;

export function outputValues(
  outcome: Outcome,
  paths?: { json: string; sarif: string },
): Record<keyof typeof OUTPUTS, string | number> {
  const { status, gate, report, usage = report?.usage } = outcome;
  const open = (findings: { state: string }[] = []): number => findings.filter(({ state }) => state === "open").length;
  return {
    status,
    gate,
    overall_risk: report?.overallRisk ?? "",
    finding_count: open(report?.findings),
    general_finding_count: open(report?.generalFindings),
    dropped_count: report?.dropped.length ?? 0,
    total_tokens: usage?.totalTokens ?? 0,
    cost_usd: usage?.costUsd === null ? "" : Number((usage?.costUsd ?? 0).toFixed(6)),
    report_path: paths?.json ?? "",
    sarif_path: paths?.sarif ?? "",
    pr_number: report?.subject.pullNumber ?? "",
    head_sha: report?.subject.headSha ?? "",
  };
}
