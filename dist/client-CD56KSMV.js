import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  OpenAiClient,
  cacheKeyOf
} from "./chunk-MDKAVEIJ.js";
import {
  BREAKPOINTS,
  NOTHING,
  count,
  isBlank,
  matching,
  negotiating,
  parseToolInput,
  replayableInput,
  sendableBlocks,
  stopOf,
  systemOf,
  usageFromTotals,
  watching
} from "./chunk-V7IVGWIY.js";
import "./chunk-34QBHYBZ.js";
import "./chunk-GREINMY5.js";
import "./chunk-22EXZH74.js";
import {
  AttemptFailed,
  breakpointField,
  complaintIn,
  effortFor,
  mayReason
} from "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import "./chunk-CJSN74VW.js";
import "./chunk-VFEGSCOC.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/adapters/llm/responses/request.ts
function requestBody(request, connection, refused) {
  const { model, tools } = request;
  const caching = connection.promptCache !== "off" && !refused.has("prompt_cache");
  const breakpoints = caching && breakpointField(connection) === "prompt_cache_breakpoint";
  const effort = effortFor(connection);
  return {
    model,
    stream: true,
    // Otherwise the service keeps the code for a month. Reasoning then comes encrypted, to be sent back with each turn.
    store: false,
    ...mayReason(model) && !refused.has("include") && { include: ["reasoning.encrypted_content"] },
    max_output_tokens: request.maxOutputTokens,
    ...effort && { reasoning: { effort } },
    ...caching && { prompt_cache_key: cacheKeyOf(request) },
    // The implicit breakpoint would pay to write each stage's instruction, which no later call reads.
    ...breakpoints && { prompt_cache_options: { mode: "explicit" } },
    ...tools.length === 0 ? { text: { format: { type: "json_object" } } } : {
      tools: tools.map(({ name, description, inputSchema }) => ({
        type: "function",
        name,
        description,
        parameters: inputSchema,
        strict: false
      }))
    },
    // `instructions` can carry no breakpoint, and JSON mode does not look there for the word "JSON".
    input: [
      { role: "system", content: [partOf(systemOf(request), breakpoints)] },
      ...request.messages.flatMap(
        (message) => message.role === "assistant" ? assistantItems(message.turn) : userItems(message.content, breakpoints)
      )
    ]
  };
}
function partOf(text, breakpoint) {
  return { type: "input_text", text, ...breakpoint && BREAKPOINTS.prompt_cache_breakpoint };
}
function userItems(content, breakpoints) {
  const blocks = sendableBlocks(content);
  const results = blocks.filter((block) => block.type === "tool_result").map(({ callId, text, isError, cache }) => {
    const output = isError ? `Error: ${text}` : text;
    return {
      type: "function_call_output",
      call_id: callId,
      output: breakpoints && cache ? [partOf(output, true)] : output
    };
  });
  const parts = blocks.filter((block) => block.type === "text").map(({ text, cache }) => partOf(text, breakpoints && cache));
  return parts.length > 0 ? [...results, { role: "user", content: parts }] : results;
}
function assistantItems({ text, toolCalls, replay, stop }) {
  const written = Array.isArray(replay) ? replay : [
    ...isBlank(text) ? [] : [{ role: "assistant", content: text }],
    ...toolCalls.map(({ id, name, input }) => ({
      type: "function_call",
      call_id: id,
      name,
      arguments: JSON.stringify(input)
    }))
  ];
  const items = written.map((item) => {
    if (item.type !== "function_call") return item;
    const input = parseToolInput(item.arguments, "complete");
    const whole = stop === "complete" && replayableInput(input) === input && !isBlank(item.arguments);
    return whole ? item : { ...item, arguments: JSON.stringify(replayableInput(input)) };
  });
  const answered = items.slice(0, items.findLastIndex((item) => item.type !== "reasoning") + 1);
  return answered.length > 0 ? answered : [{ role: "assistant", content: NOTHING }];
}

// src/adapters/llm/responses/response.ts
var STOPS = /* @__PURE__ */ new Map([
  ["completed", "complete"],
  ["max_output_tokens", "cut_off"],
  ["reasoning_deadline_exceeded", "cut_off"],
  ["content_filter", "refused"]
]);
var words = external_exports.string().nullish();
var itemSchema = external_exports.object({
  type: external_exports.string(),
  call_id: words,
  name: words,
  arguments: words,
  content: external_exports.array(external_exports.object({ text: words, refusal: words }).passthrough()).nullish()
}).passthrough();
var responseSchema = external_exports.object({
  error: external_exports.unknown(),
  incomplete_details: external_exports.object({ reason: words }).nullish(),
  output: external_exports.array(itemSchema).nullish(),
  usage: external_exports.object({
    input_tokens: count,
    output_tokens: count,
    total_tokens: count,
    input_tokens_details: external_exports.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
    output_tokens_details: external_exports.object({ reasoning_tokens: count }).nullish()
  }).nullish()
});
var eventSchema = external_exports.object({
  type: external_exports.string(),
  output_index: external_exports.number().optional(),
  item: itemSchema.optional(),
  delta: external_exports.unknown(),
  response: responseSchema.optional()
});
async function* failingOnError(events) {
  for await (const raw of events) {
    const event = eventSchema.safeParse(raw).data;
    if (!event) throw new Error("an event does not have the protocol's form");
    if (event.type === "error" || event.type === "response.failed")
      throw new AttemptFailed({ kind: "stream_error", ...complaintIn(event.response?.error ?? raw) });
    yield event;
  }
}
function hasContent(event) {
  return event.output_index !== void 0;
}
async function readTurn(events) {
  const streamed = /* @__PURE__ */ new Map();
  let reason;
  let response;
  for await (const { type, output_index: index, item, delta, response: state } of events) {
    if (item) streamed.set(index, item);
    const open = streamed.get(index);
    if (open && typeof delta === "string") append(open, type, delta);
    if (type === "response.completed") reason = "completed";
    if (type === "response.incomplete") reason = state?.incomplete_details?.reason ?? "incomplete";
    response = state ?? response;
  }
  const items = streamed.size > 0 ? [...streamed.values()] : response?.output ?? [];
  const parts = items.flatMap((item) => item.type === "message" ? item.content ?? [] : []);
  const ending = stopOf(reason, STOPS);
  const stop = parts.some((part) => part.refusal) ? "refused" : ending;
  const counts = response?.usage;
  const usage = usageFromTotals({
    input: counts?.input_tokens,
    cacheRead: counts?.input_tokens_details?.cached_tokens,
    cacheWrite: counts?.input_tokens_details?.cache_write_tokens,
    output: counts?.output_tokens,
    reasoning: counts?.output_tokens_details?.reasoning_tokens,
    total: counts?.total_tokens
  });
  return {
    stop,
    ...reason === "content_filter" && { stopDetail: reason },
    text: parts.map((part) => part.text ?? part.refusal ?? "").join(""),
    toolCalls: items.filter((item) => item.type === "function_call").map((call) => ({
      id: call.call_id ?? "",
      name: call.name ?? "",
      input: parseToolInput(call.arguments ?? "", stop)
    })),
    ...usage && { usage },
    replay: items
  };
}
function append(item, event, delta) {
  if (event === "response.function_call_arguments.delta") item.arguments = (item.arguments ?? "") + delta;
  if (event === "response.output_text.delta")
    item.content = [{ type: "output_text", text: (item.content?.[0]?.text ?? "") + delta, annotations: [] }];
}

// src/adapters/llm/responses/client.ts
var refusedIn = matching({ prompt_cache: /prompt_cache_/, include: /encrypted.content is not supported/i });
function connect(connection) {
  const client = new OpenAiClient(connection);
  return negotiating(refusedIn, async (request, refused) => {
    const events = await client.responses.create(requestBody(request, connection, refused), { signal: request.signal });
    return readTurn(watching(failingOnError(events), hasContent, request.onStart));
  });
}
export {
  connect
};
