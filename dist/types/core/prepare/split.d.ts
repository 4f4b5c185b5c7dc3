import type { Declaration } from "../code-map/index.js";
import type { ChangedFile } from "../diff/change.js";
export declare function tokensOf(files: readonly ChangedFile[]): number;
/**
 * Cuts a file's hunks into parts of at most `limit` tokens, each changed line in exactly one. A cut falls between
 * declarations if there is such a place in the part's second half, or else between hunks, or else at a blank line.
 */
export declare function splitFile(file: ChangedFile, limit: number, declarations: readonly Declaration[]): ChangedFile[];
