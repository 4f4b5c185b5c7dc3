import { type ErrorCode, InquestError } from "../errors.js";
/** A failed model call. Unless it surely cost nothing, the budget counts it as spent. */
export declare class ModelError extends InquestError {
    readonly maybeBilled: boolean;
    constructor(code: ErrorCode, problem: string, fix: string, maybeBilled: boolean);
}
