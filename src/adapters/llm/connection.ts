import type { LlmRequest, LlmTurn } from "../../core/ports/llm.js";
import type { Options } from "../../core/domain/options/schema.js";

/** How one model is reached. */
export interface Connection {
  provider: Options["provider"];
  model: string;
  baseUrl: string;
  apiKey: string | undefined;
  /** The user's own, by name in lower case. They replace Inquest's. */
  headers: Record<string, string>;
  /** What no error may repeat. */
  secrets: string[];
  effort: Options["effort"];
  promptCache: Options["prompt_cache"];
  timeoutSeconds: number;
  /** Whether another model takes over when this one fails. */
  hasFallback: boolean;
}

/** One attempt at a turn, in a provider's protocol. */
export type Send = (request: LlmRequest) => Promise<LlmTurn>;
