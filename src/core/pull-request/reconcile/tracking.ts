import { z } from "zod/v3";
import { dataOf, encodeData, labelOf, marked } from "./marker.js";
import { renderTrackingIssue } from "../../render/tracking-issue.js";
import { type ArchitecturalFinding, atLeast, byImportance } from "../../domain/report/finding.js";
import type { Report } from "../../domain/report/schema.js";
import { digest } from "../../domain/text/digest.js";

export const TRACKING_LABEL = "inquest";

const issueData = z.object({ findingId: z.string() });

export interface FiledIssue {
  url: string;
  /** The finding that it describes. Absent when its marker cannot be read. */
  findingId?: string;
}

/** One issue stands for every finding of a type in a file of a pull request, whichever review found it. */
export function trackingKey(finding: ArchitecturalFinding, report: Report): string {
  return digest(report.subject.pullNumber, finding.file, finding.type);
}

export function trackingIssue(finding: ArchitecturalFinding, report: Report): { title: string; body: string } {
  const { title, body } = renderTrackingIssue(finding, report);
  const label = { kind: "issue", reviewId: report.setup.reviewId, key: trackingKey(finding, report) } as const;
  return { title, body: marked(label, body, encodeData({ findingId: finding.id })) };
}

/** Those of our issues that track a finding, by tracking key. */
export function filedIssues(issues: readonly { url: string; body: string }[]): [string, FiledIssue][] {
  return issues.flatMap(({ url, body }): [string, FiledIssue][] => {
    const label = labelOf(body);
    if (label?.kind !== "issue" || label.key === undefined) return [];
    return [[label.key, { url, findingId: dataOf(body, issueData)?.findingId }]];
  });
}

/** The findings that get a tracking issue, most important first. A public issue would disclose a vulnerability. */
export function trackable(report: Report, { isPublic }: { isPublic: boolean }): ArchitecturalFinding[] {
  return report.findings
    .filter((finding) => finding.state === "open" && atLeast(finding.severity, "major"))
    .filter((finding) => !(isPublic && finding.type === "security"))
    .sort(byImportance);
}
