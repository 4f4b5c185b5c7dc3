import { retells } from "../merge/duplicates.js";
import { settle } from "../merge/gate.js";
import { byImportance, type Finding } from "../report/finding.js";
import { allFindings, type Report } from "../report/schema.js";
import { applyDismissals, type Dismissals } from "./dismissals.js";
import type { Existing } from "./existing.js";
import { earlierFindings } from "./prior.js";
import { withFindings } from "./state.js";

/**
 * The review that stands once a new report meets what is on the pull request now, which may be more than the analysis
 * knew: another run can have published, or someone dismissed a finding, in the meantime.
 */
export function standingReport(fresh: Report, existing: Existing, dismissals: Dismissals): Report {
  const findings = applyDismissals(withEarlier(fresh, earlierFindings(existing)), dismissals).sort(byImportance);
  const published = existing.state?.abridged === false ? existing.state.report : undefined;
  if (!published || !addsNothing(fresh, published)) return settle(withFindings(fresh, findings));

  // The published review stands, so what it found is not from an earlier one.
  const own = new Set(allFindings(published).flatMap(({ id, carried }) => (carried ? [] : id)));
  const report = { ...published, setup: { ...published.setup, failOn: fresh.setup.failOn } };
  return settle(
    withFindings(
      report,
      findings.map((each) => (own.has(each.id) ? { ...each, carried: undefined } : each)),
    ),
  );
}

/** A run without a model call says nothing new of the same change, if it has the same set-up or had no model at all. */
function addsNothing(fresh: Report, published: Report): boolean {
  const sameChange =
    fresh.subject.headSha === published.subject.headSha && fresh.subject.baseSha === published.subject.baseSha;
  if (!sameChange || fresh.usage.calls > 0) return false;
  if (fresh.status === "rules_only" && published.status === "complete") return true;
  return fresh.status === published.status && fresh.setup.profile === published.setup.profile;
}

/** No earlier finding is lost, and one that is told anew keeps the id that its thread and its dismissal go by. */
function withEarlier(report: Report, earlier: readonly Finding[]): Finding[] {
  const known = new Set([...allFindings(report), ...report.warnings].map(({ id }) => id));
  const unknown = new Set(earlier.filter(({ id }) => !known.has(id)));
  const earlierIds = new Set(earlier.map(({ id }) => id));
  const findings = allFindings(report).map((finding) => {
    const twin = earlierIds.has(finding.id) ? undefined : [...unknown].find((old) => retells(finding, old));
    // A fixed finding is no twin: the merge has already decided that this one is news.
    if (!twin || twin.state === "fixed") return finding;
    unknown.delete(twin);
    const { id, state, stateReason, dismissedBy } = twin;
    return { ...finding, id, state, stateReason, dismissedBy, carried: true };
  });
  return [...findings, ...[...unknown].map((finding) => ({ ...finding, anchor: undefined, carried: true }))];
}
