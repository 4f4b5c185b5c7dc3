import type { Declaration } from "../code-map/index.js";
import type { ChangedFile } from "../diff/change.js";
/** What one review call reads. A large file's hunks are spread over several batches. */
export interface Batch {
    /** Counts from 1, riskiest first. */
    id: number;
    files: ChangedFile[];
    tokens: number;
    shard: number;
}
export type Outline = (file: ChangedFile) => Promise<readonly Declaration[]>;
export declare function planBatches(files: readonly ChangedFile[], limit: number, shards: number, outline: Outline): Promise<Batch[]>;
/** Smaller pieces of a batch that was too long for the model; the batch itself if it is down to one line. */
export declare function halve(files: readonly ChangedFile[], outline: Outline): Promise<ChangedFile[][]>;
