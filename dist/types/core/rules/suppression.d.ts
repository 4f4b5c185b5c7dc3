import type { Subject } from "./excerpt.js";
import type { Candidate } from "./hit.js";
/** Tells whether a comment suppresses a hit, and whether the change brought that comment. */
export declare function suppressionsIn({ excerpt, edits, baseText }: Subject): (found: Candidate) => "none" | "old" | "new";
