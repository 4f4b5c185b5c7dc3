import type { Finding } from "../../domain/report/finding.js";
import { allFindings, asides, type Report } from "../../domain/report/schema.js";
import type { PriorReview } from "../../ports/review.js";
import { applyDismissals, type Dismissals } from "./dismissals.js";
import type { Existing } from "./existing.js";
import { reviewedIn, unpackReviewed } from "./reviewed-patches.js";

/** Every finding that an earlier run published: those that the summary remembers, and those that only a thread does. */
export function earlierFindings({ state, otherFindings, threads }: Existing): Finding[] {
  const own = state ? allFindings(state.report) : [];
  const ids = new Set(own.map((finding) => finding.id));
  const remembered = [...own, ...otherFindings.filter(({ id }) => !ids.has(id) && ids.add(id))];
  const recovered = [...threads.values()].flatMap(({ finding, announced }) =>
    // Its lines are those of a commit that may be long gone.
    finding && !ids.has(finding.id) ? [{ ...finding, state: announced, anchor: undefined }] : [],
  );
  return [...remembered, ...recovered];
}

/** The finding in whose thread a comment stands. Whoever edited our comment could have pointed its marker elsewhere. */
export function findingIn(existing: Existing, { threadCommentId }: { threadCommentId?: number }): Finding | undefined {
  return earlierFindings(existing).find(({ id }) => {
    const first = existing.threads.get(id)?.first;
    return first !== undefined && first.id === threadCommentId && !first.tampered;
  });
}

/** `present` gives the change's patch digests, in order. It is called only for a state that has no list of files. */
export function reviewedPatchesOf(existing: Existing, present: () => readonly string[]): string[] {
  const { state } = existing;
  if (!state?.reviewed) return reviewedIn(state?.report.files ?? []);
  // A finding that only its thread remembered is lost with that thread, and only a full review brings it back.
  const remembered = new Set(earlierFindings(existing).map(({ id }) => id));
  return state.posted.every((id) => remembered.has(id)) ? unpackReviewed(state.reviewed, present()) : [];
}

/** What the pipeline builds on. Without a trusted state it names no reviewed patch, and so reviews in full. */
export function priorReview(
  existing: Existing,
  dismissals: Dismissals,
  full: boolean,
  present: () => readonly string[] = () => [],
): PriorReview | undefined {
  const findings = applyDismissals(earlierFindings(existing), dismissals);
  const report = existing.state?.report;
  const costUsd = (existing.state?.spentUsd ?? 0) + existing.answersUsd + existing.unpublished.spentUsd;
  if (!report && findings.length === 0 && costUsd === 0) return undefined;
  const warnings = (report ? asides(report) : []).filter(({ id }) => !existing.threads.get(id)?.finding);
  return {
    profile: report?.setup.profile ?? "",
    headSha: report?.subject.headSha ?? "",
    baseSha: report?.subject.baseSha,
    files: report?.files,
    reviewedPatches: full ? [] : reviewedPatchesOf(existing, present),
    findings: [...findings, ...warnings],
    recheckOwed: report && owesRecheck(report),
    changeSummary: report?.changeSummary ?? "",
    overallRisk: report?.overallRisk,
    costUsd,
  };
}

function owesRecheck(report: Report): boolean {
  if (report.setup.model === null) return allFindings(report).some(({ source }) => source === "model");
  return report.notices.some(({ code }) => code === "RECHECK_INCOMPLETE");
}
