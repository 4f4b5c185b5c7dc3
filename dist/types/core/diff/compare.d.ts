import type { ChangedFile, Hunk } from "./change.js";
/** Numbers a hunk's marked lines from the first line of each side. "No newline" notes are dropped. */
export declare function hunkOf(oldStart: number, newStart: number, marked: readonly string[]): Hunk;
export declare function countLines(hunks: readonly Hunk[]): Pick<ChangedFile, "additions" | "deletions">;
/** The change between two texts of one file, where `undefined` means that the file is not on that side. */
export declare function compareTexts(path: string, before: string | undefined, after: string | undefined): ChangedFile;
