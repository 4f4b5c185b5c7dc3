import { z } from "zod/v3";
import type { LlmTurn, TokenUsage } from "../../../core/ports/llm.js";
import { count, stopOf, usageFromTotals } from "../stream.js";
import { parseToolInput } from "../tool-input.js";

type Fields = Record<string, unknown>;

/**
 * Whatever the server sent with a turn beyond the protocol's own fields, where it sent it. Servers put thinking and its
 * signatures there, each under names of its own, and refuse a tool loop that does not bring them back.
 */
export interface Replay extends Fields {
  /** The parts of the content that are not text. */
  content?: Fields[];
  /** For each call, in order. */
  tool_calls?: Fields[];
}

const STOPS = new Map<string, LlmTurn["stop"]>([
  ["stop", "complete"],
  ["eos", "complete"],
  ["tool_calls", "complete"],
  ["length", "cut_off"],
  ["content_filter", "refused"],
]);

/** Fields that are streamed a few words at a time. Any other text is a label or a signature, and comes whole. */
const STREAMED = /^(text|summary|.*(content|reasoning|thinking|thought))$/;

const words = z.string().nullish();
const callSchema = z
  .object({
    index: z.number().nullish(),
    id: words,
    function: z.object({ name: words, arguments: words }).nullish(),
  })
  .passthrough();
const deltaSchema = z
  .object({
    // Mistral sends a list of parts.
    content: z.union([z.string(), z.array(z.object({ type: z.string(), text: words }).passthrough())]).nullish(),
    refusal: words,
    tool_calls: z.array(callSchema).nullish(),
  })
  .passthrough();
const usageSchema = z.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count,
  prompt_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
  completion_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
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
  extra: Fields;
}

/** A stream opens with a chunk that holds only the role. */
export function hasContent(raw: unknown): boolean {
  const delta = chunkSchema.safeParse(raw).data?.choices?.[0]?.delta;
  return Object.values(without(delta ?? {}, "role")).some(Boolean);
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
    for (const part of Array.isArray(delta.content) ? delta.content : [{ type: "text", text: delta.content }]) {
      if (part.type === "text") text += part.text ?? "";
      else gather(replay, { content: [part] });
    }
    refusal += delta.refusal ?? "";
    gather(replay, without(delta, "role", "index", "content", "refusal", "tool_calls"));
    for (const part of delta.tool_calls ?? []) append(calls, part);
  }
  if (calls.some(({ extra }) => Object.keys(extra).length > 0)) replay.tool_calls = calls.map(({ extra }) => extra);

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
function append(calls: OpenCall[], delta: z.infer<typeof callSchema>): void {
  const { index, id, function: part } = delta;
  let call = calls.findLast((open) => open.index === index && (!id || open.id === id));
  if (!call) calls.push((call = { index, id: id ?? "", name: "", json: "", extra: {} }));
  call.name ||= part?.name ?? "";
  call.json += part?.arguments ?? "";
  gather(call.extra, without(delta, "index", "id", "type", "function"));
}

function without(fields: Fields, ...names: string[]): Fields {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}

function isFields(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Adds a chunk's fields to those so far, to give what the server would have sent had it not streamed. */
function gather(whole: Fields, piece: Fields): void {
  for (const [name, value] of Object.entries(piece)) {
    if (value === null || value === undefined || name === "__proto__") continue;
    const before = Object.hasOwn(whole, name) ? whole[name] : undefined;
    if (typeof before === "string" && typeof value === "string") {
      // LiteLLM repeats the whole of the thinking beside its signature.
      const repeated = Boolean(piece.signature) && value === before;
      whole[name] = STREAMED.test(name) && !repeated ? before + value : value || before;
    } else if (Array.isArray(before) && Array.isArray(value)) {
      for (const item of value) gatherItem(before, item);
    } else if (isFields(before) && isFields(value)) gather(before, value);
    else whole[name] = structuredClone(value);
  }
}

/** An item goes on with the one before it, unless that is of another kind or place, or is signed or encrypted. */
function gatherItem(items: unknown[], item: unknown): void {
  const last = items.at(-1);
  const open = isFields(last) && !last.signature && !last.data && last.type !== undefined;
  if (open && isFields(item) && item.type === last.type && item.index === last.index) gather(last, item);
  else items.push(structuredClone(item));
}

function usageOf(counts: z.infer<typeof usageSchema> | null | undefined): TokenUsage | undefined {
  const details = counts?.prompt_tokens_details;
  return usageFromTotals({
    input: counts?.prompt_tokens,
    cacheRead: details?.cached_tokens ?? counts?.prompt_cache_hit_tokens,
    cacheWrite: details?.cache_write_tokens ?? counts?.cache_creation_input_tokens,
    output: counts?.completion_tokens,
    reasoning: counts?.completion_tokens_details?.reasoning_tokens,
    total: counts?.total_tokens,
  });
}
