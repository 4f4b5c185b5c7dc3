import { z } from "zod/v3";
import { dataOf, encodeData, labelOf, marked } from "./marker.js";
import { renderTrackingIssue } from "../../render/tracking-issue.js";
import { type ArchitecturalFinding, atLeast, byImportance } from "../../domain/report/finding.js";
import type { Report } from "../../domain/report/schema.js";
import { digest } from "../../domain/text/digest.js";
import type { Write } from "../../ports/forge.js";

const TRACKING_LABEL = "inquest";

const issueData = z.object({ findingId: z.string() });

export interface FiledIssue {
  url: string;
  /** The finding that it describes. Absent when its marker cannot be read. */
  findingId?: string;
}

/** The issues that are still to be filed, and the addresses of those that exist, by finding id. */
export function trackingIssues(
  report: Report,
  tracking: { isPublic: boolean; filed: ReadonlyMap<string, FiledIssue> } | undefined,
): { links: Map<string, string>; writes: Write[] } {
  const links = new Map<string, string>();
  const writes: Write[] = [];
  const seen = new Set<string>();
  for (const finding of tracking ? trackable(report, tracking) : []) {
    // One issue stands for every finding of a type in a file of a pull request, whichever review found it.
    const key = digest(report.subject.pullNumber, finding.file, finding.type);
    const filed = tracking?.filed.get(key);
    // The issue describes one finding, so any other of its type in its file stays whole in the summary.
    if (filed?.findingId === finding.id) links.set(finding.id, filed.url);
    if (filed || seen.has(key)) continue;
    seen.add(key);
    const { title, body: text } = renderTrackingIssue(finding, report);
    const label = { kind: "issue", reviewId: report.setup.reviewId, key } as const;
    const body = marked(label, text, encodeData({ findingId: finding.id }));
    writes.push({ kind: "create_issue", trackingKey: key, title, body, label: TRACKING_LABEL });
  }
  return { links, writes };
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
