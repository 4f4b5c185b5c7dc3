import { z } from "zod/v3";
import type { LlmTurn, TokenUsage } from "../../../core/ports/llm.js";
import { count, stopOf } from "../stream.js";
import { parseToolInput } from "../tool-input.js";

/** DeepSeek uses the first name and demands it back in a tool loop. Ollama and vLLM use the second. */
const REASONING_FIELDS = ["reasoning_content", "reasoning"] as const;

export type Replay = Partial<Record<(typeof REASONING_FIELDS)[number], string>>;

const STOPS = new Map<string, LlmTurn["stop"]>([
  ["stop", "complete"],
  ["eos", "complete"],
  ["tool_calls", "complete"],
  ["length", "cut_off"],
  ["content_filter", "refused"],
]);

const words = z.string().nullish();
const callSchema = z.object({
  index: z.number().nullish(),
  id: words,
  function: z.object({ name: words, arguments: words }).nullish(),
});
const deltaSchema = z.object({
  content: words,
  refusal: words,
  reasoning_content: words,
  reasoning: words,
  tool_calls: z.array(callSchema).nullish(),
});
const usageSchema = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
  prompt_cache_hit_tokens: count,
  cache_creation_input_tokens: count,
});
/** Looser than the SDK's types, which only OpenAI's own server keeps to. */
const chunkSchema = z.object({
  choices: z.array(z.object({ delta: deltaSchema.nullish(), finish_reason: words })).nullish(),
  usage: usageSchema.nullish(),
});

interface OpenCall {
  index: number | null | undefined;
  id: string;
  name: string;
  json: string;
}

/** `position` is the turn's place in the conversation. It keeps ids apart when the server gives none. */
export async function readTurn(chunks: AsyncIterable<unknown>, position: number): Promise<LlmTurn> {
  const calls: OpenCall[] = [];
  const replay: Replay = {};
  let text = "";
  let refusal = "";
  let finish: string | undefined;
  let usage: TokenUsage | undefined;
  for await (const raw of chunks) {
    const chunk = chunkSchema.safeParse(raw).data;
    if (!chunk) throw new Error("a chunk does not have the protocol's form");
    usage = usageOf(chunk.usage) ?? usage;
    const { delta, finish_reason: reason } = chunk.choices?.[0] ?? {};
    finish ||= reason ?? undefined;
    if (!delta) continue;
    text += delta.content ?? "";
    refusal += delta.refusal ?? "";
    for (const field of REASONING_FIELDS)
      if (typeof delta[field] === "string") replay[field] = (replay[field] ?? "") + delta[field];
    for (const part of delta.tool_calls ?? []) append(calls, part);
  }

  const stop = refusal ? "refused" : stopOf(finish, STOPS);
  return {
    stop,
    ...(finish === "content_filter" && { stopDetail: finish }),
    text: text + refusal,
    toolCalls: calls.map(({ id, name, json }, index) => ({
      id: id || `call_${position}_${index}`,
      name,
      input: parseToolInput(json, stop),
    })),
    ...(usage && { usage }),
    replay,
  };
}

/** Some servers give every call the same index, or none. A new id then tells a new call. */
function append(calls: OpenCall[], { index, id, function: part }: z.infer<typeof callSchema>): void {
  let call = calls.findLast((open) => open.index === index && (!id || open.id === id));
  if (!call) calls.push((call = { index, id: id ?? "", name: "", json: "" }));
  call.name ||= part?.name ?? "";
  call.json += part?.arguments ?? "";
}

/** `prompt_tokens` includes the cached ones. Zero comes from a server that does not count. */
function usageOf(counts: z.infer<typeof usageSchema> | null | undefined): TokenUsage | undefined {
  if (!counts?.prompt_tokens) return undefined;
  const details = counts.prompt_tokens_details;
  const cacheReadTokens = details?.cached_tokens ?? counts.prompt_cache_hit_tokens ?? 0;
  const cacheWriteTokens = details?.cache_write_tokens ?? counts.cache_creation_input_tokens ?? 0;
  return {
    inputTokens: Math.max(0, counts.prompt_tokens - cacheReadTokens - cacheWriteTokens),
    cacheReadTokens,
    cacheWriteTokens,
    outputTokens: counts.completion_tokens ?? 0,
  };
}
