import { type ErrorCode, InquestError } from "../domain/errors.js";

/** `cache` asks for a cache breakpoint after the block. */
export interface TextBlock {
  type: "text";
  text: string;
  cache?: boolean;
}

export interface ToolResultBlock {
  type: "tool_result";
  callId: string;
  text: string;
  isError: boolean;
  cache?: boolean;
}

export type UserBlock = TextBlock | ToolResultBlock;

export type Message = { role: "user"; content: UserBlock[] } | { role: "assistant"; turn: LlmTurn };

export interface ToolSpec {
  name: string;
  description: string;
  /** JSON Schema, sent without strict mode: the core validates every input itself. */
  inputSchema: Record<string, unknown>;
}

export interface ToolCall {
  id: string;
  name: string;
  /** Parsed JSON; what could be parsed of it after a cut-off; or the raw string when it is not JSON. */
  input: unknown;
}

/** `inputTokens` counts only what was neither read from the cache nor written to it. */
export interface TokenUsage {
  inputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
}

export interface LlmRequest {
  model: string;
  /** Always followed by a cache breakpoint, so the blocks may ask for three more. */
  system: string;
  /** With no tools, the answer is asked for as one JSON object. */
  tools: ToolSpec[];
  messages: Message[];
  maxOutputTokens: number;
  /** Ends the call and any wait before a retry. The call then rejects with the signal's reason. */
  signal: AbortSignal;
  /** Milliseconds since the epoch. No retry is waited for that would begin after it. */
  deadline: number;
  /** Called when the answer begins, which is when other calls can read the prefix from the cache. */
  onStart?: () => void;
}

export interface LlmTurn {
  /** `complete` covers both a finished answer and a pause for tool results. */
  stop: "complete" | "cut_off" | "refused";
  /** The provider's category for a refusal. */
  stopDetail?: string;
  text: string;
  toolCalls: ToolCall[];
  /** A sentence for the report, when the endpoint would not work as the options ask. */
  caveat?: string;
  /** Absent when the endpoint reported none. */
  usage?: TokenUsage;
  /** The provider's own form of this turn, thinking included, as JSON. Only the adapter reads it, to send it back. */
  replay?: unknown;
}

/** One model turn. It rejects with a `ModelError`, after any retries that were safe. */
export interface LlmClient {
  complete(request: LlmRequest): Promise<LlmTurn>;
}

/** A failed model call. Unless it surely cost nothing, the budget counts it as spent. */
export class ModelError extends InquestError {
  constructor(
    code: ErrorCode,
    problem: string,
    fix: string,
    readonly maybeBilled: boolean,
  ) {
    super(code, problem, fix);
  }
}
