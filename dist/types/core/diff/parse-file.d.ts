import type { ChangedFile } from "./change.js";
import { type PatchCursor } from "./parse-cursor.js";
/** One file's part of a patch, and the line on which it starts. */
export interface FilePatch {
    file: ChangedFile;
    line: number;
}
/** Reads the file that starts at the cursor, if one does. */
export declare function readFilePatch(cursor: PatchCursor): FilePatch | undefined;
export declare function kindOfMode(mode: string | undefined): ChangedFile["kind"];
/** Reads a `diff --git` section as it stands, if one starts at the cursor. */
export declare function readGitFile(cursor: PatchCursor): ChangedFile | undefined;
