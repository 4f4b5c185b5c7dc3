import { byImportance, type Finding, SEVERITIES } from "../domain/report/finding.js";
import { breaksConfig, hasGate } from "../domain/gate.js";
import { allFindings, type FileEntry, openFindings, type Report } from "../domain/report/schema.js";
import { groupBy } from "../domain/text/group.js";
import { plural } from "../domain/text/lines.js";
import { someOf } from "./run-wording.js";

/** How a view colours the outcome. `clean` is reserved for a complete review by a model that found nothing. */
export type Tone = "clean" | "low" | "medium" | "high" | "unknown" | "failed";

export interface Verdict {
  tone: Tone;
  headline: string;
  risk: string | undefined;
}

export function filesWith(report: Report, outcome: FileEntry["outcome"]): FileEntry[] {
  return report.files.filter((file) => file.outcome === outcome);
}

export function rankedFindings(report: Report): Finding[] {
  return openFindings(report).sort(byImportance);
}

export function closedFindings(report: Report): Finding[] {
  return allFindings(report)
    .filter((finding) => finding.state !== "open")
    .sort(byImportance);
}

/** `1 blocker, 2 minor`. */
export function tally(findings: Finding[]): string {
  return SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count === 0 ? [] : [plural(count, severity, severity === "blocker" ? "blockers" : severity)];
  }).join(", ");
}

/** With no gate, a review that was not published because its pull request changed is also skipped and passes. */
export function hadNothingToReview({ status, gate, notices }: Report): boolean {
  return status === "skipped" && gate === "pass" && !notices.some(({ code }) => code === "NOT_PUBLISHED");
}

function headlineOf(report: Report): string {
  const open = openFindings(report).length;
  const found = open === 0 ? "" : `, ${plural(open, "finding")}`;
  switch (report.status) {
    case "complete":
      if (open > 0) return plural(open, "finding");
      return allFindings(report).length > 0 ? "No open findings" : "No findings";
    case "partial":
      return `Incomplete review${found}`;
    case "rules_only":
      return `Rules only${found}`;
    case "skipped":
      return `${hadNothingToReview(report) ? "Nothing to review" : "Not reviewed"}${found}`;
    case "failed":
      return `Review failed${found}`;
  }
}

export function verdictOf(report: Report): Verdict {
  const { status, overallRisk } = report;
  const headline = headlineOf(report);
  if (status === "failed") return { tone: "failed", headline, risk: undefined };
  if (status === "complete" && overallRisk !== null) {
    const clean = overallRisk === "low" && openFindings(report).length + report.humanReview.length === 0;
    return { tone: clean ? "clean" : overallRisk, headline, risk: `${overallRisk} risk` };
  }
  // What was not read can only add to the risk, so a low one says nothing.
  if (overallRisk === "high") return { tone: "high", headline, risk: "high risk" };
  if (overallRisk === "medium") return { tone: "medium", headline, risk: "at least medium risk" };
  return { tone: "unknown", headline, risk: status === "skipped" ? undefined : "risk unknown" };
}

/** Says so when no live model stands behind the findings. Every view shows it, the smallest included. */
export function provenanceOf({ setup, status }: Report): string[] {
  if (setup.scripted) return ["The answers were scripted: no model took part, and this is not a real review."];
  if (setup.model !== null && status !== "rules_only") return [];
  return [status === "rules_only" ? "No model took part: only the built-in rules ran." : "No model took part."];
}

function shortfallOf(report: Report): string[] {
  const missed = filesWith(report, "unreviewed").length;
  const changed = plural(report.files.length, "file");
  switch (report.status) {
    case "complete":
      return [];
    case "partial":
      return [
        missed === 0
          ? "Part of this review did not finish, so defects may be missing from it."
          : `${missed.toLocaleString("en-US")} of ${changed} ${missed === 1 ? "was" : "were"} not reviewed, so defects may be missing from this review.`,
      ];
    case "rules_only":
      return ["Rules match known patterns and cannot judge logic or design, so this is not a full review."];
    case "skipped":
      return [hadNothingToReview(report) ? "Nothing reviewable changed." : "This change has not been reviewed."];
    case "failed":
      return ["No review could be made, so this says nothing about whether the change is sound."];
  }
}

/** What a reader must know before trusting the rest. Empty for a complete review by a model. */
export function caveatsOf(report: Report): string[] {
  return [...provenanceOf(report), ...shortfallOf(report)];
}

/** What an empty list of findings does not mean, or else why the gate does not pass. */
export function standingOf(report: Report): string | undefined {
  const { gate, setup, status } = report;
  if (report.override) return "A maintainer overrode the gate for this commit.";
  if (gate === "fail" && breaksConfig(report)) return "The gate fails while the change would break the configuration.";
  if (status === "complete" && openFindings(report).length === 0) return "This is not an approval.";
  if (gate === "pass" || !hasGate(setup) || status === "failed") return undefined;
  if (gate === "pending") return "The gate is pending until the whole change is reviewed.";
  if (setup.pathGates) return "The gate fails while an open finding reaches the threshold for its path.";
  const threshold = setup.failOn === "blocker" ? "a blocker" : `${setup.failOn} or worse`;
  return `The gate fails while an open finding is ${threshold}.`;
}

/** `Reviewed 3 of 5 files at 1a2b3c4`. */
export function coverageOf(report: Report): string {
  const reviewed = filesWith(report, "reviewed").length;
  const share = reviewed === report.files.length ? "" : `${reviewed.toLocaleString("en-US")} of `;
  const head = report.subject.headSha === undefined ? "" : ` at ${report.subject.headSha.slice(0, 7)}`;
  const verb = report.status === "rules_only" && reviewed > 0 ? "Rules checked" : "Reviewed";
  return `${verb} ${share}${plural(report.files.length, "file")}${head}`;
}

/** The files with this outcome by their reason, the rarest reason first: it is the one that a long list would bury. */
export function byReason(report: Report, outcome: FileEntry["outcome"]): { reason: string; paths: string[] }[] {
  return [...groupBy(filesWith(report, outcome), ({ reason }) => [reason ?? "no reason was recorded"])]
    .map(([reason, files]) => ({ reason, paths: files.map(({ path }) => path) }))
    .sort((a, b) => a.paths.length - b.paths.length);
}

/** Those groups as plain text, a line each, with at most `limit` paths. */
export function fileLines(report: Report, outcome: FileEntry["outcome"], limit: number): string[] {
  return byReason(report, outcome).map(({ reason, paths }) => `${someOf(paths, limit, String)}: ${reason}`);
}

/** `acme/shop#7`, or the repository alone. */
export function subjectOf({ subject }: Report): string {
  return subject.pullNumber === undefined ? subject.repository : `${subject.repository}#${subject.pullNumber}`;
}
