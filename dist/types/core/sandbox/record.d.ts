import type { Options } from "../options/schema.js";
import type { HumanReviewItem, Notice } from "../report/schema.js";
import type { Judgement } from "./policy.js";
import type { CheckRun } from "./run.js";
/** A check that was started, and how much of it the model read. */
export interface Entry extends CheckRun {
    files: string[];
    pages: string[];
    /** Page numbers, from 1. */
    read: Set<number>;
}
export declare function humanReviewOf(judgements: readonly Judgement[], entries: readonly Entry[]): HumanReviewItem[];
export declare function noticesOf(entries: readonly Entry[], { sandbox }: Pick<Options, "sandbox">): Notice[];
