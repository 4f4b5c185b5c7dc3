import { InquestError } from "../errors.js";
import { type BatchResult } from "../merge/analysis.js";
import type { Amount } from "../model/budget.js";
import type { ModelRun } from "../prepare/prepare.js";
import type { Finding } from "../report/finding.js";
import { type Briefing } from "./briefing.js";
import type { Consulted } from "./cache.js";
export interface Assignment {
    label: string;
    briefing: Briefing;
    ruleFindings: readonly Finding[];
    /** The budget that verification is expected to need. */
    keep: Amount;
    plans: boolean;
}
export type ModelReview = 
/** `error` is set when the batch was not reviewed to its end. `consulted` is all that was read beside the briefing. */
{
    kind: "done";
    result: BatchResult;
    error?: InquestError;
    consulted: Consulted;
} | {
    kind: "too_long";
    error: InquestError;
};
/** Plans, reviews, grounds and verifies one batch. */
export declare function reviewWithModel(run: ModelRun, { label, briefing, ruleFindings, keep, plans }: Assignment): Promise<ModelReview>;
