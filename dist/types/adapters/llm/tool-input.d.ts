import type { LlmTurn } from "../../core/model/conversation.js";
/** After a cut-off, a half-written string or number is left out: half a quote or `0.` would pass for a whole value. */
export declare function parseToolInput(json: string, stop: LlmTurn["stop"]): unknown;
/** Endpoints refuse a conversation in which a call's input is not an object, though their own model wrote it. */
export declare function replayableInput(input: unknown): object;
