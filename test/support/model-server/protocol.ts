import type { IncomingHttpHeaders } from "node:http";
import type { Turn } from "./answers.js";
import type { Prefix, Segment } from "./prompt-cache.js";

export interface WireBlock {
  type: string;
  text?: string;
  id?: string;
  name?: string;
  input?: unknown;
  signature?: string;
  tool_use_id?: string;
  content?: string | WireBlock[];
  is_error?: boolean;
  cache_control?: unknown;
  prompt_cache_breakpoint?: unknown;
}

export interface WireMessage {
  role: string;
  content?: string | WireBlock[] | null;
  tool_call_id?: string;
  tool_calls?: { id: string; function: { name: string; arguments: string }; extra_content?: unknown }[];
  reasoning_content?: string;
  reasoning_details?: unknown;
}

export interface WireBody {
  model: string;
  messages: WireMessage[];
  system?: string | WireBlock[];
  tools?: {
    name?: string;
    input_schema?: { type?: string };
    function?: { name: string };
    cache_control?: unknown;
    eager_input_streaming?: boolean;
  }[];
  tool_choice?: { type: string } | string;
  thinking?: { type: string };
  output_config?: { effort?: string; format?: unknown };
  response_format?: { type: string };
  stream?: boolean;
  stream_options?: { include_usage?: boolean };
  max_tokens?: number;
  [field: string]: unknown;
}

export interface Usage {
  inputTokens: number;
  cacheReadTokens: number;
  cacheWriteTokens: number;
  outputTokens: number;
}

export interface ToolResult {
  name: string;
  text: string;
  /** Chat Completions has no such flag: there it is whether the text begins with "Error:". */
  isError: boolean;
}

/** A scripted turn, ready for any wire. */
export interface Reply extends Pick<Turn, "stop" | "category" | "rawStop" | "text"> {
  /** Present when the turn thinks. It stands for everything that came before the turn. */
  signature?: string;
  calls: { id: string; name: string; json: string }[];
  usage?: Usage;
}

export interface Failure {
  status: number;
  message: string;
  type?: string;
  code?: string;
}

export interface Protocol {
  name: "anthropic" | "openai";
  /** The body in the form that the rules and the tests read. */
  read?(body: WireBody, path: string): WireBody;
  /** For a stream that is not server-sent events. */
  framing?: { contentType: string; encode(events: string): Buffer };
  /** Whether a write to the cache is counted apart from plain input. */
  billsWrites(body: WireBody): boolean;
  keyOf(headers: IncomingHttpHeaders, model: string): string | undefined;
  segments(body: WireBody): Segment[];
  /** Why the real endpoint would answer 400. */
  objection(body: WireBody, prefixes: Prefix[]): Omit<Failure, "status"> | undefined;
  tooLong(tokens: number, window: number): Omit<Failure, "status">;
  thinks(body: WireBody): boolean;
  /** The shortest prefix that is cached, in tokens. */
  cacheMinimum(model: string): number;
  toolResults(body: WireBody): ToolResult[];
  errorBody(failure: Failure): unknown;
  whole(reply: Reply, body: WireBody): unknown;
  /** The stream's events: those that carry content, and those that finish it. */
  events(reply: Reply, body: WireBody): { content: string[]; ending: string[] };
  errorEvent: string;
}

export const THOUGHT = "Let me read the change.";

/** In the id of a call from a turn that thought, so that a replay without the thinking can be told without state. */
export const THOUGHT_MARK = "_thought_";

export function blocksOf(content: WireMessage["content"]): WireBlock[] {
  return typeof content === "string" ? [{ type: "text", text: content }] : (content ?? []);
}

export function textOf(content: WireMessage["content"]): string {
  return blocksOf(content)
    .map((block) => block.text ?? (block.type === "tool_use" ? JSON.stringify(block.input) : textOf(block.content)))
    .filter((text) => text !== "")
    .join("\n");
}

/** A text in two deltas, so that a client has to join them. */
export function halves(text: string): string[] {
  const middle = Math.ceil(text.length / 2);
  return [text.slice(0, middle), text.slice(middle)];
}

export function bearerOf(headers: IncomingHttpHeaders): string | undefined {
  return /^Bearer (.+)$/.exec(headers.authorization ?? "")?.[1];
}
