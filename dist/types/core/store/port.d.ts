import type { ModelCall } from "../model/model-call.js";
import type { Notice, Report, Setup, Subject } from "../report/schema.js";
export interface TaskStart {
    taskId: string;
    startedAt: string;
    subject: Subject;
    setup: Setup;
    /** The options in force, without the secret ones. */
    options: Record<string, unknown>;
    /** A digest of the change's patches. */
    inputDigest: string;
}
export interface BatchKey {
    inputDigest: string;
    profile: string;
}
/** The audit store. Everything given to it is redacted, and every save may be repeated. */
export interface ReviewStore {
    begin(task: TaskStart): Promise<void>;
    recordCall(taskId: string, call: ModelCall): Promise<void>;
    /** The task need not have begun here: merged shards begin elsewhere, as the tasks `shardIds`. */
    finish(report: Report, shardIds?: readonly string[]): Promise<void>;
    /** The JSON that `saveBatch` was given, if any. */
    readBatch(key: BatchKey): Promise<unknown>;
    saveBatch(key: BatchKey, value: unknown): Promise<void>;
    /** A store reports its failures here, for the report, instead of rejecting. */
    notices?(): readonly Notice[];
}
