import { ModelError } from "../../core/model/model-error.js";
import type { Connection } from "./connection.js";
import type { Failure } from "./failure.js";
/** The failures that were surely not billed and may pass. */
export declare function isRetryable(failure: Failure): boolean;
export declare function diagnose(failure: Failure, model: string, connection: Connection): ModelError;
