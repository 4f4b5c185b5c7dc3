import type { ChangedFile } from "../../core/diff/change.js";
/** Files on disk, each shown as added. */
export declare function wholeFiles(root: string, paths: readonly string[], untracked: ReadonlySet<string>): ChangedFile[];
