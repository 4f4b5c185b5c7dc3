import type { Notice } from "../report/schema.js";
import type { Change, Hunk } from "./change.js";
export interface Patch extends Pick<Change, "title" | "body" | "files"> {
    /** What the patch mentions and does not hold. */
    notices: Notice[];
}
/** Reads a saved patch or series. Blank input, which is what `git diff` prints for no change, has no files. */
export declare function parsePatch(saved: string): Patch;
/** Reads hunks that have no file header, as GitHub's list of files gives them. */
export declare function parseHunks(bareHunks: string): Hunk[];
