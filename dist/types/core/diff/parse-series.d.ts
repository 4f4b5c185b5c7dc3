import { type ChangedFile } from "./change.js";
import type { FilePatch } from "./parse-file.js";
/** The net change of patches that follow one another, with one entry for each file. */
export declare function foldSeries(commits: readonly (readonly FilePatch[])[]): ChangedFile[];
