import { retells } from "../../domain/report/duplicates.js";
import { byImportance, type Finding } from "../../domain/report/finding.js";
import { breaksConfig, GATE_OVERRIDDEN, settle } from "../../domain/gate.js";
import { allFindings, asides, type FileEntry, type Report } from "../../domain/report/schema.js";
import { distinct } from "../../domain/text/group.js";
import { rangesAmong } from "../../steps/prepare/batches.js";
import { applyDismissals, type Dismissals } from "./dismissals.js";
import type { Existing } from "./existing.js";
import { earlierFindings, reviewedPatchesOf } from "./prior.js";
import { reviewedIn } from "./reviewed-patches.js";
import { withFindings } from "./state.js";

/**
 * The review that stands once a new report meets what is on the pull request now, which may be more than the analysis
 * knew: another run can have published, or someone dismissed a finding, in the meantime.
 */
export function standingReport(fresh: Report, existing: Existing, dismissals: Dismissals): Report {
  const report = standingFindings(fresh, existing, dismissals);
  const { headSha, baseSha } = report.subject;
  // Only our reply to the command makes an override, so none that a report brings with it counts.
  const override = existing.overrides.findLast((each) => each.headSha === headSha && each.baseSha === baseSha);
  const notices = report.notices.filter(({ code }) => code !== GATE_OVERRIDDEN);
  if (override) {
    const message = `${override.by} overrode the gate at ${override.headSha.slice(0, 7)}: ${override.reason}`;
    notices.unshift({ code: GATE_OVERRIDDEN, level: "warning", message });
  }
  return settle({ ...report, override, notices });
}

function standingFindings(fresh: Report, existing: Existing, dismissals: Dismissals): Report {
  const published = publishedOn(fresh, existing);
  const sameSetup = published?.setup.profile === fresh.setup.profile;
  const best = published && sameSetup ? withWorkOf(published, fresh) : fresh;
  // Lines that were found on this very change still hold.
  const placed = new Set(published ? allFindings(published).map(({ id }) => id) : []);
  const findings = applyDismissals(withEarlier(best, earlierFindings(existing), placed), dismissals).sort(byImportance);
  if (!published || !addsNothing(fresh, published, existing)) return withFindings(best, findings);

  // The published review stands, so what it found is not from an earlier one.
  const own = new Set(allFindings(published).flatMap(({ id, carried }) => (carried ? [] : id)));
  const report = {
    ...published,
    setup: { ...published.setup, failOn: fresh.setup.failOn, pathGates: fresh.setup.pathGates },
  };
  return withFindings(
    report,
    findings.map((each) => (own.has(each.id) ? { ...each, carried: undefined } : each)),
  );
}

export function isSameChange({ subject: a }: Report, { subject: b }: Report): boolean {
  return a.headSha === b.headSha && a.baseSha === b.baseSha;
}

/** The published review, if it is of the same change. One that was stored without its files gets them from `fresh`. */
function publishedOn(fresh: Report, existing: Existing): Report | undefined {
  const { state } = existing;
  if (!state || !isSameChange(fresh, state.report)) return undefined;
  if (!state.abridged) return state.report;
  if (!state.reviewed) return undefined;
  const done = reviewedPatchesOf(existing, () => fresh.files.map(({ patchDigest }) => patchDigest));
  const unread = fresh.files.map((file): FileEntry => {
    if (file.outcome === "excluded") return file;
    return { ...file, outcome: "unreviewed", reason: "left for the next run", reviewedParts: undefined };
  });
  const files = withReviewed(unread, done);
  const { status } = state.report;
  return { ...state.report, files, status: status === "complete" && !isFinished(files) ? "partial" : status };
}

function isFinished(files: readonly FileEntry[]): boolean {
  return files.every(({ outcome }) => outcome !== "unreviewed");
}

/** `done` names patches and their parts, as `reviewedIn` does. */
function withReviewed(files: readonly FileEntry[], done: readonly string[]): FileEntry[] {
  const [whole, ranges] = [new Set(done), rangesAmong(done)];
  return files.map((file) => {
    if (file.outcome !== "unreviewed") return file;
    if (whole.has(file.patchDigest)) return { ...file, outcome: "reviewed", reason: null, reviewedParts: undefined };
    const parts = ranges.get(file.patchDigest);
    return parts ? { ...file, reviewedParts: [...new Set([...(file.reviewedParts ?? []), ...parts])] } : file;
  });
}

/** A run that fell short takes over what another, with the same set-up, has finished of the same change. */
function withWorkOf(published: Report, fresh: Report): Report {
  const recheckFailed = fresh.notices.some(({ code }) => code === "RECHECK_INCOMPLETE");
  const fixes = new Map(allFindings(published).flatMap((each) => (each.state === "fixed" ? [[each.id, each]] : [])));
  const findings = allFindings(fresh).map((each) => (recheckFailed && each.carried && fixes.get(each.id)) || each);
  const files = withReviewed(fresh.files, reviewedIn(published.files));
  if (reviewedIn(files).join() === reviewedIn(fresh.files).join()) return withFindings(fresh, findings);

  const finished = isFinished(files);
  const known = new Set([...findings, ...asides(fresh)].map(({ id }) => id));
  return {
    ...withFindings(fresh, findings),
    files,
    status: !finished ? "partial" : fresh.setup.model === null ? "rules_only" : "complete",
    changeSummary: published.changeSummary || fresh.changeSummary,
    overallRisk: published.overallRisk ?? fresh.overallRisk,
    warnings: [...fresh.warnings, ...published.warnings.filter(({ id }) => !known.has(id))],
    preExisting: [...fresh.preExisting, ...published.preExisting.filter(({ id }) => !known.has(id))],
    humanReview: distinct([...published.humanReview, ...fresh.humanReview]),
    notices: fresh.notices.map((notice) =>
      finished && notice.level === "error"
        ? {
            ...notice,
            level: "warning",
            message: `Another run's review of this commit stands in for a part that failed. ${notice.message}`,
          }
        : notice,
    ),
  };
}

/** A run without a model call says nothing new of the same change if it had no model, or ended as the last one did. */
function addsNothing(fresh: Report, published: Report, { state }: Existing): boolean {
  if (fresh.usage.calls > 0 || breaksConfig(fresh) !== breaksConfig(published)) return false;
  const byModel = published.status === "complete" || (published.status === "partial" && published.setup.model !== null);
  if (fresh.setup.model === null && fresh.status !== "skipped" && fresh.status !== "complete" && byModel) return true;
  const causes = ({ files }: Report): string =>
    files.map(({ outcome, reason }) => outcome === "unreviewed" && reason).join();
  const sameEnd = fresh.status === published.status && causes(fresh) === causes(published);
  return sameEnd && fresh.setup.profile === published.setup.profile && state?.abridged === false;
}

/** No earlier finding is lost, and one that is told anew keeps the id that its thread and its dismissal go by. */
function withEarlier(report: Report, earlier: readonly Finding[], placed: ReadonlySet<string>): Finding[] {
  const known = new Set([...allFindings(report), ...asides(report)].map(({ id }) => id));
  const unknown = new Set(earlier.filter(({ id }) => !known.has(id)));
  const earlierIds = new Set(earlier.map(({ id }) => id));
  const findings = allFindings(report).map((finding) => {
    const twin = earlierIds.has(finding.id) ? undefined : [...unknown].find((old) => retells(finding, old));
    // A fixed finding is no twin: the merge has already decided that this one is news.
    if (!twin || twin.state === "fixed") return finding;
    unknown.delete(twin);
    const { id, state, stateReason, dismissedBy, withdrawnAfter, setAsideBy, notedAs } = twin;
    return { ...finding, id, state, stateReason, dismissedBy, withdrawnAfter, setAsideBy, notedAs, carried: true };
  });
  return [
    ...findings,
    ...[...unknown].map((finding) => ({
      ...finding,
      anchor: placed.has(finding.id) ? finding.anchor : undefined,
      carried: true,
    })),
  ];
}
