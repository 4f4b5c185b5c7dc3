import type { SyntaxNode } from "../../ports.js";
import type { ReleaseMatcher } from "../schema.js";
import type { Source } from "../syntax/source.js";
import { type Exit } from "./paths.js";
export interface Leak {
    fn: SyntaxNode;
    acquisition: SyntaxNode;
    /** Unset when the resource is never given a name. */
    holder?: string;
    /** Whether any path releases it. */
    everReleased: boolean;
    exits: Exit[];
}
/** What a function acquires and, on some path, neither releases nor hands on. */
export declare function leaksIn(fn: SyntaxNode, matcher: ReleaseMatcher, source: Source): Leak[];
