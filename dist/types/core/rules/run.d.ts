import type { ChangedFile } from "../diff/change.js";
import type { SecretScanner, Syntax } from "../ports.js";
import type { RuleHit } from "./hit.js";
import type { RuleSet } from "./rule-set.js";
export interface RuleInput {
    /** Its hunks may be a part of the file's. */
    file: ChangedFile;
    headText?: string;
    baseText?: string;
    /** Whether an `inquest-ignore` comment counts when the change itself adds it. */
    honourNewSuppressions: boolean;
}
export interface RuleResult {
    hits: RuleHit[];
    suppressed: (RuleHit & {
        addedByChange: boolean;
    })[];
}
/** Runs every family but `tests`, which looks at the whole change, over one file. */
export declare function runRules(rules: RuleSet, { file, headText, baseText, honourNewSuppressions }: RuleInput, ports: {
    syntax: Syntax;
    secrets: SecretScanner;
}): Promise<RuleResult>;
