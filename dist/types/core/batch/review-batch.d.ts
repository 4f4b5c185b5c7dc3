import { type BatchResult } from "../merge/analysis.js";
import { type Batch } from "../prepare/batches.js";
import { type Run } from "../prepare/prepare.js";
/** Runs the rules over a batch, then the model if there is one. It never rejects: a failure names the batch's files. */
export declare function reviewBatch(run: Run, { id, files }: Batch): Promise<BatchResult>;
