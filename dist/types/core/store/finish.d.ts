import type { Notice, Report } from "../report/schema.js";
import type { ReviewStore } from "./port.js";
/** Ends a task with its report. It returns what went wrong with the store during the task, this last save included. */
export declare function finishTask(store: ReviewStore | undefined, report: Report, shardIds?: readonly string[]): Promise<readonly Notice[]>;
