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
  watching,
  withinLookBack
} from "./chunk-V7IVGWIY.js";
import "./chunk-34QBHYBZ.js";
import "./chunk-GREINMY5.js";
import "./chunk-22EXZH74.js";
import {
  breakpointField,
  effortFor,
  gptVersion,
  isHosted,
  isOpenAiReasoner
} from "./chunk-CA4CAQPO.js";
import "./chunk-ZBBY5JIG.js";
import {
  isOpenAiHost
} from "./chunk-D3DJGLBV.js";
import "./chunk-6D4EUH4S.js";
import "./chunk-CJSN74VW.js";
import "./chunk-VFEGSCOC.js";
import "./chunk-YB3I36NN.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import "./chunk-RLXYQE3T.js";
import "./chunk-GH4YIYQX.js";

// src/adapters/llm/chat/request.ts
function requestBody(request, connection, refused) {
  const { model, tools } = request;
  const field = refused.has("prompt_cache") ? void 0 : breakpointField(connection);
  const breakpoint = field && BREAKPOINTS[field];
  const messages = field === "cache_control" ? withinLookBack(request.messages) : request.messages;
  const effort = effortFor(connection);
  const reasoner = isOpenAiReasoner(model) || refused.has("max_tokens");
  return {
    model,
    stream: true,
    ...!refused.has("stream_options") && { stream_options: { include_usage: true } },
    [reasoner ? "max_completion_tokens" : "max_tokens"]: request.maxOutputTokens,
    // OpenAI has `max` only in Responses.
    ...effort && { reasoning_effort: effort === "max" && reasoner ? "xhigh" : effort },
    ...field === "prompt_cache_breakpoint" && {
      prompt_cache_key: cacheKeyOf(request),
      prompt_cache_options: { mode: "explicit" }
    },
    ...tools.length === 0 ? { response_format: { type: "json_object" } } : {
      tools: tools.map(({ name, description, inputSchema }) => ({
        type: "function",
        function: { name, description, parameters: inputSchema }
      }))
    },
    messages: [
      { role: "system", content: contentOf(systemOf(request), breakpoint) },
      ...messages.flatMap(
        (message) => message.role === "assistant" ? [assistantMessage(message.turn, refused)] : userMessages(message.content, breakpoint, isHosted(model))
      )
    ]
  };
}
function contentOf(text, breakpoint) {
  return breakpoint ? [{ type: "text", text, ...breakpoint }] : text;
}
function userMessages(content, breakpoint, hosted) {
  const blocks = sendableBlocks(content);
  const results = blocks.filter((block) => block.type === "tool_result").map(({ callId, text, isError, cache }) => ({
    role: "tool",
    tool_call_id: callId,
    // This protocol has no flag for a failed call.
    content: contentOf(isError ? `Error: ${text}` : text, cache ? breakpoint : void 0)
  }));
  const parts = blocks.filter((block) => block.type === "text").map(({ text, cache }) => ({ type: "text", text, ...cache && breakpoint }));
  if (parts.length === 0) return results;
  const said = hosted || breakpoint ? parts : parts.map((part) => part.text).join("\n\n");
  return [...results, { role: "user", content: said }];
}
function assistantMessage({ text, toolCalls, replay }, refused) {
  const kept = Object.entries(replay ?? {}).filter(([field]) => !refused.has(field));
  const { content: parts, tool_calls: extras = [], ...fields } = Object.fromEntries(kept);
  const said = isBlank(text) ? toolCalls.length > 0 ? null : NOTHING : text;
  const content = parts ? [...parts, ...said === null ? [] : [{ type: "text", text: said }]] : said;
  return {
    ...fields,
    role: "assistant",
    content,
    ...toolCalls.length > 0 && {
      tool_calls: toolCalls.map(({ id, name, input }, index) => ({
        ...extras[index],
        id,
        type: "function",
        function: { name, arguments: JSON.stringify(replayableInput(input)) }
      }))
    }
  };
}

// src/adapters/llm/chat/response.ts
var STOPS = /* @__PURE__ */ new Map([
  ["stop", "complete"],
  ["eos", "complete"],
  ["tool_calls", "complete"],
  ["length", "cut_off"],
  ["content_filter", "refused"]
]);
var STREAMED = /^(text|summary|.*(content|reasoning|thinking|thought))$/;
var words = external_exports.string().nullish();
var callSchema = external_exports.object({
  index: external_exports.number().nullish(),
  id: words,
  function: external_exports.object({ name: words, arguments: words }).nullish()
}).passthrough();
var deltaSchema = external_exports.object({
  // Mistral sends a list of parts.
  content: external_exports.union([external_exports.string(), external_exports.array(external_exports.object({ type: external_exports.string(), text: words }).passthrough())]).nullish(),
  refusal: words,
  tool_calls: external_exports.array(callSchema).nullish()
}).passthrough();
var usageSchema = external_exports.object({
  prompt_tokens: count,
  completion_tokens: count,
  total_tokens: count,
  prompt_tokens_details: external_exports.object({ cached_tokens: count, cache_write_tokens: count }).nullish(),
  completion_tokens_details: external_exports.object({ reasoning_tokens: count }).nullish(),
  prompt_cache_hit_tokens: count,
  cache_creation_input_tokens: count
});
var chunkSchema = external_exports.object({
  choices: external_exports.array(external_exports.object({ delta: deltaSchema.nullish(), finish_reason: words })).nullish(),
  usage: usageSchema.nullish()
});
function hasContent(raw) {
  const delta = chunkSchema.safeParse(raw).data?.choices?.[0]?.delta;
  return Object.values(without(delta ?? {}, "role")).some(Boolean);
}
async function readTurn(chunks, position) {
  const calls = [];
  const replay = {};
  let text = "";
  let refusal = "";
  let finish;
  let usage;
  for await (const raw of chunks) {
    const chunk = chunkSchema.safeParse(raw).data;
    if (!chunk) throw new Error("a chunk does not have the protocol's form");
    usage = usageOf(chunk.usage) ?? usage;
    const { delta, finish_reason: reason } = chunk.choices?.[0] ?? {};
    finish ||= reason ?? void 0;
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
    ...finish === "content_filter" && { stopDetail: finish },
    text: text + refusal,
    toolCalls: calls.map(({ id, name, json }, index) => ({
      id: id || `call_${position}_${index}`,
      name,
      input: parseToolInput(json, stop)
    })),
    ...usage && { usage },
    replay
  };
}
function append(calls, delta) {
  const { index, id, function: part } = delta;
  let call = calls.findLast((open) => open.index === index && (!id || open.id === id));
  if (!call) calls.push(call = { index, id: id ?? "", name: "", json: "", extra: {} });
  call.name ||= part?.name ?? "";
  call.json += part?.arguments ?? "";
  gather(call.extra, without(delta, "index", "id", "type", "function"));
}
function without(fields, ...names) {
  return Object.fromEntries(Object.entries(fields).filter(([name]) => !names.includes(name)));
}
function isFields(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}
function gather(whole, piece) {
  for (const [name, value] of Object.entries(piece)) {
    if (value === null || value === void 0 || name === "__proto__") continue;
    const before = Object.hasOwn(whole, name) ? whole[name] : void 0;
    if (typeof before === "string" && typeof value === "string") {
      const repeated = Boolean(piece.signature) && value === before;
      whole[name] = STREAMED.test(name) && !repeated ? before + value : value || before;
    } else if (Array.isArray(before) && Array.isArray(value)) {
      for (const item of value) gatherItem(before, item);
    } else if (isFields(before) && isFields(value)) gather(before, value);
    else whole[name] = structuredClone(value);
  }
}
function gatherItem(items, item) {
  const last = items.at(-1);
  const open = isFields(last) && !last.signature && !last.data && last.type !== void 0;
  if (open && isFields(item) && item.type === last.type && item.index === last.index) gather(last, item);
  else items.push(structuredClone(item));
}
function usageOf(counts) {
  const details = counts?.prompt_tokens_details;
  return usageFromTotals({
    input: counts?.prompt_tokens,
    cacheRead: details?.cached_tokens ?? counts?.prompt_cache_hit_tokens,
    cacheWrite: details?.cache_write_tokens ?? counts?.cache_creation_input_tokens,
    output: counts?.completion_tokens,
    reasoning: counts?.completion_tokens_details?.reasoning_tokens,
    total: counts?.total_tokens
  });
}

// src/adapters/llm/chat/client.ts
var refusedSettings = matching({
  max_tokens: /use .?max_completion_tokens/i,
  reasoning_with_tools: /tools with reasoning_effort/i,
  stream_options: /stream_options/,
  prompt_cache: /prompt_cache_/
});
function refusedIn(message, { messages }) {
  const replayed = messages.flatMap((each) => each.role === "assistant" ? Object.keys(each.turn.replay ?? {}) : []);
  const unwanted = /unsupported|not (permitted|allowed|supported)|unknown|unrecognized/i.test(message);
  const words2 = new Set(message.split(/\W+/));
  return [...refusedSettings(message), ...replayed.filter((field) => unwanted && words2.has(field))];
}
function connect(connection) {
  const { provider, baseUrl, model } = connection;
  const client = new OpenAiClient(connection);
  const refusesReasoning = gptVersion(model) >= 504 && (provider === "azure" || isOpenAiHost(baseUrl));
  return negotiating(refusedIn, async (request, refused) => {
    const thoughtless = request.tools.length > 0 && (refusesReasoning || refused.has("reasoning_with_tools"));
    const body = {
      ...requestBody(request, connection, refused),
      ...thoughtless && { reasoning_effort: "none" }
    };
    const chunks = await client.chat.completions.create(body, { signal: request.signal });
    const turn = await readTurn(watching(chunks, hasContent, request.onStart), request.messages.length);
    const caveat = `${model} ran without reasoning, which Chat Completions refuses beside tools. Set openai_api to responses.`;
    return thoughtless ? { ...turn, caveat } : turn;
  });
}
export {
  connect
};
