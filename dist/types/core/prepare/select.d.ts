import type { ChangedFile } from "../diff/change.js";
import type { FileEntry } from "../report/schema.js";
import type { Reader } from "../repository/reader.js";
import type { ReviewPorts, ReviewRequest } from "../request.js";
export interface Selection {
    /** One for each changed file, as it stands if the review succeeds. */
    entries: FileEntry[];
    /** What this run reviews. */
    pending: ChangedFile[];
    /** What only rules read. */
    aside: {
        file: ChangedFile;
        rules: "all" | "secrets";
    }[];
}
export declare function patchDigestOf(file: ChangedFile): string;
/** Gives every changed file its outcome, and leaves out of this run the patches that an earlier one reviewed. */
export declare function selectFiles(request: ReviewRequest, ports: ReviewPorts, reader: Reader, reviewedBefore: ReadonlySet<string>): Promise<Selection>;
