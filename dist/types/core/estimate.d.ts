import type { FileEntry } from "./report/schema.js";
import type { ReviewPorts, ReviewRequest } from "./request.js";
export interface Estimate {
    model: string;
    batches: {
        id: number;
        paths: string[];
        totalTokens: number;
        costUsd: number | null;
    }[];
    totalTokens: number;
    /** null when a model's price is unknown. */
    costUsd: number | null;
    /** The limit that the review is expected to reach, if any. */
    limitReached: string | null;
    /** The files that would not be reviewed. */
    leftOut: FileEntry[];
}
/** What a review would read and about what it would cost. It calls no model. */
export declare function estimate(request: ReviewRequest, ports: ReviewPorts): Promise<Estimate>;
