import type { ChangedFile } from "../../core/diff/change.js";
import type { Git } from "./git.js";
/** A changed file as git reports it. An id is all zeros where the file is absent, or git has not hashed it. */
export interface Compared {
    file: ChangedFile;
    baseId: string;
    headId: string;
}
export declare function isNullId(id: string): boolean;
/** Runs `diff-tree` or `diff-index`, and reads its output one file at a time. */
export declare function streamDiff(git: Git, command: readonly string[], paths: readonly string[]): Promise<Compared[]>;
