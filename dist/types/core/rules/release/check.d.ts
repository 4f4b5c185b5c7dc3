import type { Edits } from "../excerpt.js";
import { type Candidate } from "../hit.js";
import type { ReleaseMatcher, RuleOf } from "../schema.js";
import type { Source } from "../syntax/source.js";
export interface LeakCandidate extends Candidate {
    /** The same for the same leak on both sides of a change. */
    key: string;
    acquisitionAdded: boolean;
}
export declare function leakKeys(matcher: ReleaseMatcher, source: Source): string[];
/** Reports a leak where the change caused it: at a new acquisition, at a new way out, or where clean-up was removed. */
export declare function checkRelease(rule: RuleOf<"release">, matcher: ReleaseMatcher, source: Source, edits: Edits): LeakCandidate[];
