import { topicOf } from "../domain/report/finding.js";
import type { Report } from "../domain/report/schema.js";
import { oneLine, printableJson, visible } from "../domain/text/plain-text.js";
import { rankedFindings } from "./report-wording.js";

/** The open findings as a Code Quality report, which GitLab shows on a merge request. */
export function renderCodeQuality(report: Report): string {
  return printableJson(
    rankedFindings(report).map((finding) => ({
      description: visible(oneLine(finding.title)) || "Untitled",
      check_name: `inquest/${finding.ruleId ?? topicOf(finding)}`,
      // The id survives moved lines, so GitLab does not count a finding as both fixed and new.
      fingerprint: finding.id,
      severity: finding.severity,
      // The report is of the head, where removed lines have no place.
      location: { path: finding.file, lines: { begin: finding.side === "base" ? 1 : finding.line } },
    })),
  );
}
