import { type ChangedFile } from "../diff/change.js";
import type { Run } from "../prepare/prepare.js";
/** A changed file as one numbered listing: its hunks, set in the code around them unless `lean`. */
export declare function listFile(run: Run, part: ChangedFile, lean: boolean): Promise<string>;
