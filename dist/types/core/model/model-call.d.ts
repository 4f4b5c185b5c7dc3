import type { Stage } from "../report/schema.js";
import type { TokenUsage } from "./conversation.js";
/** The audit record of one model call. Its texts are redacted. */
export interface ModelCall {
    /** Counts from 1 within a task. */
    sequence: number;
    stage: Stage;
    /** What the call was about: the batch, and for a verdict the finding and the lens. */
    label: string;
    model: string;
    startedAt: string;
    durationMs: number;
    usage: TokenUsage;
    costUsd: number | null;
    /** The stop reason, or the error code of a failed call. */
    outcome: string;
    /** The blocks that no earlier call of the task had sent. */
    request: string;
    /** The answer's text and tool calls, or the error's message. */
    response: string;
}
