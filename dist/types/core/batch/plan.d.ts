import type { Amount } from "../model/budget.js";
import type { ModelRun } from "../prepare/prepare.js";
import type { Notice } from "../report/schema.js";
import type { Briefing } from "./briefing.js";
export interface Plan {
    /** A block of context, or empty. */
    text: string;
    paths: string[];
    notices: Notice[];
}
export declare const NO_PLAN: Plan;
/** Asks which other files are worth reading, and reads them. A failure costs only that context. */
export declare function planRelatedFiles(run: ModelRun, briefing: Briefing, label: string, keep: Amount): Promise<Plan>;
