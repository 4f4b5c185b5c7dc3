import { InquestError } from "../errors.js";
import { type Options } from "../options/schema.js";
import type { Limits } from "./budget.js";
export interface Models {
    review: string;
    verify: string;
}
/** Moments of a run, in milliseconds since the epoch. */
export interface Deadlines {
    /** No review begins after this, which leaves time to verify what was found. */
    review: number;
    /** Every model call ends by this, which leaves time to publish. */
    calls: number;
}
export declare function modelsOf(options: Options): Models;
/** This run's share of the limits, given what earlier runs on the pull request spent. */
export declare function limitsOf(options: Options, spentBefore?: number): Limits;
export declare function deadlinesOf(options: Options, startedAt: number): Deadlines;
/** The output limit of every call but a review's. */
export declare function shortOutputTokens(options: Options): number;
export declare function timeExhausted(): InquestError;
export declare function cancelled(): InquestError;
export declare function allowsLookUps({ structured_output, max_tool_calls }: Options): boolean;
