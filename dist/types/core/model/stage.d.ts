import { InquestError } from "../errors.js";
import type { Stage } from "../report/schema.js";
import type { Amount } from "./budget.js";
import type { ToolSpec } from "./conversation.js";
import type { Gateway } from "./gateway.js";
import { type Submission } from "./submission.js";
import type { Tool } from "./tool.js";
import { type LookUp } from "./tool-desk.js";
/** What all the calls about one batch share, in the order in which it is sent and cached. */
export interface Prefix {
    system: string;
    /** Every tool of every stage, so that the cache holds. Empty when answers are JSON text. */
    tools: ToolSpec[];
    material: string;
    context: string[];
}
export interface StageDescription<T> {
    stage: Stage;
    label: string;
    model: string;
    /** The runner ends it by naming the submit tool. */
    instruction: string;
    submit: Submission<T>;
    maxOutputTokens: number;
    /** Those of the prefix's tools that this stage may call. */
    tools?: readonly Tool[];
    maxToolCalls?: number;
    /** The budget to leave for the stages that follow. */
    keep?: Amount;
}
export type StageOutcome<T> = {
    kind: "submitted";
    value: T;
    lookUps: LookUp[];
}
/** `salvaged` is what was whole in an answer that was cut off. */
 | {
    kind: "failed";
    error: InquestError;
    salvaged?: T;
    lookUps: LookUp[];
};
/** Runs one stage to its end: look-ups, the submission, and at most one repair. It never rejects. */
export declare function runStage<T>(gateway: Gateway, prefix: Prefix, description: StageDescription<T>): Promise<StageOutcome<T>>;
