import type { Options } from "../options/schema.js";
import type { LlmClient } from "../ports.js";
import type { Redactor } from "../redact/redactor.js";
import type { Notice, Stage, StageUsage } from "../report/schema.js";
import { type Deadlines, type Models } from "./allowance.js";
import { type Amount, Budget } from "./budget.js";
import type { LlmTurn } from "./conversation.js";
import { type Prompt } from "./input-meter.js";
import type { ModelCall } from "./model-call.js";
export interface GatewaySettings {
    llm: LlmClient;
    options: Options;
    redactor: Redactor;
    /** When the run's time began, in milliseconds since the epoch. */
    startedAt: number;
    signal?: AbortSignal;
    /** Dollars that earlier runs on the pull request spent. */
    spentBefore?: number;
    onCall?: (call: ModelCall) => Promise<void>;
}
export interface Call extends Prompt {
    stage: Stage;
    label: string;
    maxOutputTokens: number;
    keep?: Amount;
}
/** One run's way to the model: every call through it is within the limits, counted and recorded. */
export declare class Gateway {
    private readonly settings;
    readonly models: Models;
    readonly budget: Budget;
    readonly deadlines: Deadlines;
    readonly redactor: Redactor;
    readonly spent: StageUsage[];
    private readonly meter;
    private readonly warmUp;
    private readonly recorded;
    private readonly signal;
    private uncounted;
    private estimated;
    private fatal?;
    constructor(settings: GatewaySettings);
    complete(call: Call): Promise<LlmTurn>;
    /** Whether this call should be the conversation's last: there is no time or money for two more like it. */
    nearLimit(call: Call): boolean;
    /** Where the usage that was counted may differ from the bill. */
    notices(): Notice[];
    private claimOf;
    private send;
    private record;
}
