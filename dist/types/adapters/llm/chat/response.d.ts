import type { LlmTurn } from "../../../core/model/conversation.js";
/** DeepSeek uses the first name and demands it back in a tool loop. Ollama and vLLM use the second. */
declare const REASONING_FIELDS: readonly ["reasoning_content", "reasoning"];
export type Replay = Partial<Record<(typeof REASONING_FIELDS)[number], string>>;
/** `position` is the turn's place in the conversation. It keeps ids apart when the server gives none. */
export declare function readTurn(chunks: AsyncIterable<unknown>, position: number): Promise<LlmTurn>;
export {};
