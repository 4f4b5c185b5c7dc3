import type { Change } from "./change.js";
import type { PatchCursor } from "./parse-cursor.js";
import type { FilePatch } from "./parse-file.js";
export interface Commit {
    message: string;
    patches: FilePatch[];
    /** Set for an entry of `git log`, which comes newest first unless it was reversed. */
    loggedAt?: number;
}
/** Reads the opening of a `git format-patch` mail or of a `git show` entry, if one starts at the cursor. */
export declare function readCommit(cursor: PatchCursor): Commit | undefined;
export declare function oldestFirst(commits: readonly Commit[]): readonly Commit[];
/** A title and a body for a change, from its commit messages, oldest first. */
export declare function describeCommits(all: readonly string[]): Pick<Change, "title" | "body">;
