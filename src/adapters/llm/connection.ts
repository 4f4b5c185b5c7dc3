import type { LlmRequest, LlmTurn } from "../../core/ports/llm.js";
import type { Options } from "../../core/domain/options/schema.js";

export interface Connection {
  model: string;
  baseUrl: string;
  apiKey: string | undefined;
  effort: Options["effort"];
  promptCache: Options["prompt_cache"];
  timeoutSeconds: number;
}

/** One attempt at a turn, in a provider's protocol. */
export type Send = (request: LlmRequest) => Promise<LlmTurn>;
