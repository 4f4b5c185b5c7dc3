import type { Briefing } from "../batch/briefing.js";
import type { Side } from "../diff/change.js";
import type { LookUp } from "../model/tool-desk.js";
import type { ModelRun } from "../prepare/prepare.js";
import { type Finding, type Lens, type Vote } from "../report/finding.js";
/** One question put to a number of refuters. */
export interface Motion {
    stage: "verify" | "recheck";
    label: string;
    instruction(lens: Lens): string;
    /** Where a refutation's quote may come from. */
    sides: readonly Side[];
    votes: number;
}
export interface Ruling {
    /** A strict majority refuted it. */
    refuted: boolean;
    votes: Vote[];
}
/** A finding as a refuter sees it: the claim, without the fix or the reviewer's confidence. */
export declare function statementOf(finding: Finding): string;
/** The refuters of one batch. Each starts afresh from the briefing, and sees no other vote. */
export declare class Panel {
    private readonly run;
    private readonly briefing;
    readonly lookUps: LookUp[];
    private readonly limit;
    constructor(run: ModelRun, briefing: Briefing);
    /** Each round asks the fewest refuters that could settle the outcome. */
    decide(motion: Motion): Promise<Ruling>;
    private ask;
}
/** The message of the first failed call, if there was one. */
export declare function failureAmong(votes: readonly Vote[]): string | undefined;
