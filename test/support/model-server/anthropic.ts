import { parse as parsePartial } from "partial-json";
import { cacheMinimum, problemsOf, thinks } from "./anthropic-rules.js";
import type { Segment } from "./prompt-cache.js";
import { bearerOf, blocksOf, halves, type Protocol, type Reply, textOf, THOUGHT } from "./protocol.js";
import type { WireBlock, WireBody } from "./protocol.js";

const STOPS = { cut_off: "max_tokens", refused: "refusal", context_exceeded: "model_context_window_exceeded" };
const ERROR_TYPES: Record<number, string> = {
  400: "invalid_request_error",
  401: "authentication_error",
  403: "permission_error",
  404: "not_found_error",
  413: "request_too_large",
  429: "rate_limit_error",
  529: "overloaded_error",
};

const event = (type: string, data: object = {}): string =>
  `event: ${type}\ndata: ${JSON.stringify({ type, ...data })}\n\n`;

function segmentOf(block: WireBlock, role: string, message: number): Segment {
  const label = [role, block.type, block.id, block.name, block.tool_use_id, block.is_error].join();
  return { label, text: textOf([block]), breakpoint: Boolean(block.cache_control), message };
}

function segments(body: WireBody): Segment[] {
  // A change to any of these loses the cached messages, and keeps the tools and the system prompt.
  const settings = JSON.stringify([body.tool_choice, body.thinking, body.output_config]);
  const all = [
    ...(body.tools ?? []).map(({ cache_control, ...tool }) => ({
      label: "tool",
      text: JSON.stringify(tool),
      breakpoint: Boolean(cache_control),
      message: -1,
    })),
    ...blocksOf(body.system).map((block) => segmentOf(block, "system", -1)),
    ...body.messages.flatMap(({ role, content }, index) =>
      blocksOf(content).map((block) => segmentOf(block, role + settings, index)),
    ),
  ];
  if (body.cache_control && all.length > 0) all.at(-1)!.breakpoint = true;
  return all;
}

function ending({ stop, rawStop, calls, category }: Reply): object {
  return {
    stop_reason: rawStop ?? (stop === "complete" ? (calls.length > 0 ? "tool_use" : "end_turn") : STOPS[stop]),
    stop_sequence: null,
    stop_details: stop === "refused" ? { type: "refusal", category } : null,
  };
}

function envelope({ usage }: Reply, { model }: WireBody, outputTokens = usage?.outputTokens): object {
  const counts = usage && {
    input_tokens: usage.inputTokens,
    cache_read_input_tokens: usage.cacheReadTokens,
    cache_creation_input_tokens: usage.cacheWriteTokens,
    output_tokens: outputTokens,
  };
  return { id: "msg_scripted", type: "message", role: "assistant", model, usage: counts };
}

/** Each block as it opens, its deltas, and what it adds up to. */
function contentOf({ signature, text, calls }: Reply): { start: object; deltas: object[]; whole: () => object }[] {
  const thinking = signature && {
    start: { type: "thinking", thinking: "", signature: "" },
    deltas: [
      { type: "thinking_delta", thinking: THOUGHT },
      { type: "signature_delta", signature },
    ],
    whole: () => ({ type: "thinking", thinking: THOUGHT, signature }),
  };
  const prose = text && {
    start: { type: "text", text: "" },
    deltas: halves(text).map((part) => ({ type: "text_delta", text: part })),
    whole: () => ({ type: "text", text }),
  };
  const uses = calls.map(({ id, name, json }) => ({
    start: { type: "tool_use", id, name, input: {} },
    deltas: halves(json).map((part) => ({ type: "input_json_delta", partial_json: part })),
    whole: () => ({ type: "tool_use", id, name, input: parsePartial(json || "{}") }),
  }));
  return [...(thinking ? [thinking] : []), ...(prose ? [prose] : []), ...uses];
}

/** Unless a tool asks for eager streaming, Claude holds a parameter back until it is whole. */
function heldBack(reply: Reply, { model, tools }: WireBody): Reply {
  if (reply.stop !== "cut_off" || !model.includes("claude") || tools?.some((tool) => tool.eager_input_streaming))
    return reply;
  return { ...reply, calls: reply.calls.map((call) => ({ ...call, json: call.json.replace(/\[.*/s, "") })) };
}

export const anthropic: Protocol = {
  name: "anthropic",
  keyOf: (headers, model) =>
    headers["x-api-key"]?.toString() ?? (model.startsWith("deepseek") ? undefined : bearerOf(headers)),
  billsWrites: () => true,
  segments,
  thinks,
  cacheMinimum,
  objection(body, prefixes) {
    const [message] = problemsOf(body, prefixes);
    return message === undefined ? undefined : { message };
  },
  tooLong: (tokens, window) => ({ message: `prompt is too long: ${tokens} tokens > ${window} maximum` }),
  toolResults(body) {
    const blocks = body.messages.flatMap((message) => blocksOf(message.content));
    return blocks
      .filter((block) => block.type === "tool_result")
      .map((block) => ({
        name: blocks.find((use) => use.id === block.tool_use_id)?.name ?? "",
        text: textOf(block.content),
        isError: block.is_error === true,
      }));
  },
  errorBody: ({ status, message, type, code }) => ({
    type: "error",
    error: {
      type: type ?? ERROR_TYPES[status] ?? "api_error",
      message,
      ...(code && { details: { error_code: code } }),
    },
  }),
  whole: (reply, body) => ({
    ...envelope(reply, body),
    ...ending(reply),
    content: contentOf(reply).map((block) => block.whole()),
  }),
  events: (reply, body) => ({
    content: [
      event("message_start", { message: { ...envelope(reply, body, 1), content: [], stop_reason: null } }),
      event("ping"),
      ...contentOf(heldBack(reply, body)).flatMap(({ start, deltas }, index) => [
        event("content_block_start", { index, content_block: start }),
        ...deltas.map((delta) => event("content_block_delta", { index, delta })),
        event("content_block_stop", { index }),
      ]),
    ],
    ending: [
      event("message_delta", {
        delta: ending(reply),
        usage: reply.usage && { output_tokens: reply.usage.outputTokens },
      }),
      event("message_stop"),
    ],
  }),
  errorEvent: event("error", { error: { type: "overloaded_error", message: "Overloaded" } }),
};
