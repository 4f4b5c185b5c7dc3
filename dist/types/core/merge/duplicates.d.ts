import { type Dropped, type Finding } from "../report/finding.js";
/**
 * Whether a new finding retells one from an earlier review. A model that is asked twice may choose other words, another
 * category or a nearby line, so this is looser than `sameDefect`; but a graver finding is news if it is of
 * another kind, or about other code.
 */
export declare function retells(finding: Finding, earlier: Finding): boolean;
/** Keeps one finding for each defect, and none for a defect that an earlier review still holds or had dismissed. */
export declare function deduplicate(findings: readonly Finding[], earlier: readonly Finding[], minConfidence: number): {
    kept: Finding[];
    dropped: Dropped[];
};
