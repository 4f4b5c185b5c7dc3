import type { ChangedFile } from "./change.js";
import { type PatchCursor } from "./parse-cursor.js";
export type Lines = Pick<ChangedFile, "hunks" | "additions" | "deletions" | "unavailable">;
export declare const SAVE_AGAIN = "Save the whole patch again, without editing it.";
export declare const PATCH_TOO_LARGE = "its patch is larger than 2 MiB";
/** Reads the hunks at the cursor. Past `maxBytes` their lines are only counted. */
export declare function readHunks(cursor: PatchCursor, maxBytes?: number): Lines;
export declare function skipBlankLines(cursor: PatchCursor): void;
