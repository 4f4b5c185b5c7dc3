import { type ChangedFile } from "../diff/change.js";
import { type Sources } from "./subjects.js";
export interface CodeMapInput extends Sources {
    /** The batch. A file's hunks may be only some of them. */
    files: readonly ChangedFile[];
    /** The paths of the rest of the change. */
    otherChanged: readonly string[];
}
export interface CodeMap {
    /** Empty when there is nothing to say. */
    text: string;
    /** The related files, best first, and none of the batch's own. */
    paths: string[];
}
/** What the rest of the repository has to do with a batch: definitions that it uses, its callers and its tests. */
export declare function buildCodeMap(input: CodeMapInput): Promise<CodeMap>;
