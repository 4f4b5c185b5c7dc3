import type { SyntaxNode } from "../../ports.js";
import type { ReleaseMatcher } from "../schema.js";
import { type Call } from "../syntax/calls.js";
import type { Source } from "../syntax/source.js";
/** A resource that a function takes and holds in a variable or, like a lock, in the object that it called. */
export interface Resource {
    matcher: ReleaseMatcher;
    fn: SyntaxNode;
    acquisition: SyntaxNode;
    holder: string;
    /** In Go, the variable that says whether the acquisition failed. */
    error: string | undefined;
}
export type Acquired = {
    kind: "held";
    resource: Resource;
}
/** Nothing names it, so nothing can release it. */
 | {
    kind: "dropped";
}
/** It goes straight to a caller, a field, another function, or a statement that releases it. */
 | {
    kind: "not_ours";
};
export declare function acquiredBy(call: Call, matcher: ReleaseMatcher, fn: SyntaxNode, source: Source): Acquired;
