import type { ChangedFile } from "../diff/change.js";
import { type RuleHit } from "./hit.js";
import type { RuleSet } from "./rule-set.js";
/** One hit for the whole change, in the file with the most new logic. */
export declare function missingTests(rules: RuleSet, files: readonly ChangedFile[]): (RuleHit & {
    file: string;
}) | undefined;
