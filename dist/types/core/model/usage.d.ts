import { type Stage, type StageUsage, type Usage } from "../report/schema.js";
import type { TokenUsage } from "./conversation.js";
export declare const NO_TOKENS: TokenUsage;
export declare function inputTokensOf(usage: TokenUsage): number;
export declare function totalTokensOf(usage: TokenUsage): number;
/** Time that a stage took without calling a model. */
export declare function timeSpent(stage: Stage, durationMs: number): StageUsage;
export declare function sumUsage(entries: readonly StageUsage[]): Usage;
