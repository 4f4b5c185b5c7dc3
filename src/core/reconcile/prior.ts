import type { Finding } from "../report/finding.js";
import { allFindings, type Report } from "../report/schema.js";
import type { PriorReview } from "../request.js";
import { applyDismissals, type Dismissals } from "./dismissals.js";
import type { Existing } from "./existing.js";

/** Every finding that an earlier run published: those that the summary remembers, and those that only a thread does. */
export function earlierFindings({ state, threads }: Existing): Finding[] {
  const remembered = state ? allFindings(state.report) : [];
  const ids = new Set(remembered.map((finding) => finding.id));
  const recovered = [...threads.values()].flatMap(({ finding, announced }) =>
    // Its lines are those of a commit that may be long gone.
    finding && !ids.has(finding.id) ? [{ ...finding, state: announced, anchor: undefined }] : [],
  );
  return [...remembered, ...recovered];
}

/** What the pipeline builds on. Without a whole, trusted state it names no reviewed patch, and so reviews in full. */
export function priorReview(existing: Existing, dismissals: Dismissals, full: boolean): PriorReview | undefined {
  const findings = applyDismissals(earlierFindings(existing), dismissals);
  const report = existing.state?.report;
  if (!report && findings.length === 0 && existing.answersUsd === 0) return undefined;
  const warnings = (report?.warnings ?? []).filter(({ id }) => !existing.threads.get(id)?.finding);
  return {
    profile: report?.setup.profile ?? "",
    headSha: report?.subject.headSha ?? "",
    baseSha: report?.subject.baseSha,
    files: report?.files,
    reviewedPatches: (full || !report ? [] : report.files)
      .filter((file) => file.outcome === "reviewed")
      .map((file) => file.patchDigest),
    findings: [...findings, ...warnings],
    recheckOwed: report && owesRecheck(report),
    changeSummary: report?.changeSummary ?? "",
    overallRisk: report?.overallRisk,
    costUsd: (existing.state?.spentUsd ?? 0) + existing.answersUsd,
  };
}

function owesRecheck(report: Report): boolean {
  if (report.setup.model === null) return allFindings(report).some(({ source }) => source === "model");
  return report.notices.some(({ code }) => code === "RECHECK_INCOMPLETE");
}
