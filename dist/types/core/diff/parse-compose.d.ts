import { type Hunk, type Side } from "./change.js";
export declare function textsOn(side: Side, hunk: Hunk): string[];
export declare function startOn(side: Side, hunk: Hunk): number;
/**
 * The hunks from the first patch's base to the second's head, or `undefined` if the two disagree about the text
 * between them. Where hunks touch, all three versions of that stretch are known, and the outer two are compared afresh.
 */
export declare function composeHunks(first: readonly Hunk[], second: readonly Hunk[]): Hunk[] | undefined;
