import { type ArchitecturalFinding, atLeast, byImportance } from "../report/finding.js";
import type { Report } from "../report/schema.js";
import { digest } from "../text/digest.js";

export const TRACKING_LABEL = "inquest";

/** One issue stands for every finding of a type in a file of a pull request, whichever review found it. */
export function trackingKey(finding: ArchitecturalFinding, report: Report): string {
  return digest(report.subject.pullNumber, finding.file, finding.type);
}

/** The findings that get a tracking issue, most important first. A public issue would disclose a vulnerability. */
export function trackable(report: Report, { isPublic }: { isPublic: boolean }): ArchitecturalFinding[] {
  return report.findings
    .filter((finding) => finding.state === "open" && atLeast(finding.severity, "major"))
    .filter((finding) => !(isPublic && finding.type === "security"))
    .sort(byImportance);
}
