import { z } from "zod/v3";
import type { LlmTurn } from "../../../core/ports/llm.js";
import { AttemptFailed, complaintIn } from "../failure.js";
import { count, stopOf, usageFromTotals } from "../stream.js";
import { parseToolInput } from "../tool-input.js";

const STOPS = new Map<string, LlmTurn["stop"]>([
  ["completed", "complete"],
  ["max_output_tokens", "cut_off"],
  ["reasoning_deadline_exceeded", "cut_off"],
  ["content_filter", "refused"],
]);

const words = z.string().nullish();
/** Every item goes back as it came, with the fields that are not named here. */
const itemSchema = z
  .object({
    type: z.string(),
    call_id: words,
    name: words,
    arguments: words,
    content: z.array(z.object({ text: words, refusal: words }).passthrough()).nullish(),
  })
  .passthrough();
const responseSchema = z.object({
  error: z.unknown(),
  incomplete_details: z.object({ reason: words }).nullish(),
  output: z.array(itemSchema).nullish(),
  usage: z
    .object({
      input_tokens: count,
      output_tokens: count,
      total_tokens: count,
      input_tokens_details: z.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
      output_tokens_details: z.object({ reasoning_tokens: count }).nullish(),
    })
    .nullish(),
});
const eventSchema = z.object({
  type: z.string(),
  output_index: z.number().optional(),
  item: itemSchema.optional(),
  delta: z.unknown(),
  response: responseSchema.optional(),
});

type Item = z.infer<typeof itemSchema>;
type Event = z.infer<typeof eventSchema>;

/** The SDK passes this protocol's errors on as ordinary events. */
export async function* failingOnError(events: AsyncIterable<unknown>): AsyncGenerator<Event> {
  for await (const raw of events) {
    const event = eventSchema.safeParse(raw).data;
    if (!event) throw new Error("an event does not have the protocol's form");
    if (event.type === "error" || event.type === "response.failed")
      throw new AttemptFailed({ kind: "stream_error", ...complaintIn(event.response?.error ?? raw) });
    yield event;
  }
}

export function hasContent(event: Event): boolean {
  return event.output_index !== undefined;
}

export async function readTurn(events: AsyncIterable<Event>): Promise<LlmTurn> {
  const streamed = new Map<number | undefined, Item>();
  let reason: string | undefined;
  let response: Event["response"];
  for await (const { type, output_index: index, item, delta, response: state } of events) {
    // A finished item replaces its beginning. Only a cut-off one is left as its deltas made it.
    if (item) streamed.set(index, item);
    const open = streamed.get(index);
    if (open && typeof delta === "string") append(open, type, delta);
    if (type === "response.completed") reason = "completed";
    if (type === "response.incomplete") reason = state?.incomplete_details?.reason ?? "incomplete";
    response = state ?? response;
  }

  const items = streamed.size > 0 ? [...streamed.values()] : (response?.output ?? []);
  const parts = items.flatMap((item) => (item.type === "message" ? (item.content ?? []) : []));
  const ending = stopOf(reason, STOPS);
  const stop = parts.some((part) => part.refusal) ? "refused" : ending;
  const counts = response?.usage;
  const usage = usageFromTotals({
    input: counts?.input_tokens,
    cacheRead: counts?.input_tokens_details?.cached_tokens,
    cacheWrite: counts?.input_tokens_details?.cache_write_tokens,
    output: counts?.output_tokens,
    reasoning: counts?.output_tokens_details?.reasoning_tokens,
    total: counts?.total_tokens,
  });
  return {
    stop,
    ...(reason === "content_filter" && { stopDetail: reason }),
    text: parts.map((part) => part.text ?? part.refusal ?? "").join(""),
    toolCalls: items
      .filter((item) => item.type === "function_call")
      .map((call) => ({
        id: call.call_id ?? "",
        name: call.name ?? "",
        input: parseToolInput(call.arguments ?? "", stop),
      })),
    ...(usage && { usage }),
    replay: items,
  };
}

function append(item: Item, event: string, delta: string): void {
  if (event === "response.function_call_arguments.delta") item.arguments = (item.arguments ?? "") + delta;
  if (event === "response.output_text.delta")
    item.content = [{ type: "output_text", text: (item.content?.[0]?.text ?? "") + delta, annotations: [] }];
}
