import type { SyntaxNode } from "../../ports.js";
import type { Resource } from "./acquisition.js";
/** Where a function's duty to release a resource ends. */
export interface Endings {
    releases: SyntaxNode[];
    handovers: SyntaxNode[];
}
/** Code with `@` in place of the holder that it starts with, which is how a table's patterns name the holder. */
export declare function relativeTo(holder: string, code: string): string;
export declare function endingsOf(resource: Resource): Endings;
/** Clean-up that is arranged before the acquisition, or a lock that the function found held and takes again. */
export declare function isSettledBefore({ fn, acquisition, matcher }: Resource, { releases }: Endings, first: boolean): boolean;
