import { type Finding } from "../report/finding.js";
import { type FileEntry, type Report } from "../report/schema.js";
/** How a view colours the outcome. `clean` is reserved for a complete review by a model that found nothing. */
export type Tone = "clean" | "low" | "medium" | "high" | "unknown" | "failed";
export interface Verdict {
    tone: Tone;
    headline: string;
    risk: string | undefined;
}
export interface FileGroup {
    reason: string;
    paths: string[];
}
export declare function filesWith(report: Report, outcome: FileEntry["outcome"]): FileEntry[];
export declare function rankedFindings(report: Report): Finding[];
export declare function closedFindings(report: Report): Finding[];
/** `1 blocker, 2 minor`. */
export declare function tally(findings: Finding[]): string;
export declare function verdictOf(report: Report): Verdict;
/** Says so when no live model stands behind the findings. Every view shows it, the smallest included. */
export declare function provenanceOf({ setup, status }: Report): string[];
/** What a reader must know before trusting the rest. Empty for a complete review by a model. */
export declare function caveatsOf(report: Report): string[];
/** What an empty list of findings does not mean, or else why the gate does not pass. */
export declare function standingOf(report: Report): string | undefined;
/** `Reviewed 3 of 5 files at 1a2b3c4`. */
export declare function coverageOf(report: Report): string;
/** Files that share a reason, the rarest reason first: it is the one that a long list would bury. */
export declare function byReason(files: FileEntry[]): FileGroup[];
/** `acme/shop#7`, or the repository alone. */
export declare function subjectOf({ subject }: Report): string;
