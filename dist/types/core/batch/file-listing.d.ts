import { type ChangedFile } from "../diff/change.js";
import type { Run } from "../prepare/prepare.js";
/** A file this small is shown whole. */
export declare const WHOLE_FILE_CHARS = 3000;
/** A batch's files, with as much of the code around their hunks as it affords, and none if `lean`. */
export declare function listFiles(run: Run, files: readonly ChangedFile[], lean: boolean): Promise<string>;
