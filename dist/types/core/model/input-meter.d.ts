import type { LlmRequest } from "./conversation.js";
export type Prompt = Pick<LlmRequest, "model" | "system" | "tools" | "messages">;
export declare function partsOf({ system, tools, messages }: Prompt): string[];
/**
 * An upper bound on a request's input tokens, without a tokenizer. A token is at least one byte, and whatever a request
 * shares with the start of an earlier one counts no more than the provider said that the whole of that one did.
 */
export declare class InputMeter {
    private readonly root;
    ceiling(prompt: Prompt): number;
    record(prompt: Prompt, inputTokens: number): void;
}
