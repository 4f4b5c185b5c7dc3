import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  BREAKPOINTS,
  NOTHING,
  count,
  isBlank,
  matching,
  negotiating,
  parseToolInput,
  replayableInput,
  sdkOptions,
  sendableBlocks,
  stopOf,
  systemOf,
  watching,
  withinLookBack
} from "./chunk-V7IVGWIY.js";
import {
  breakpointField,
  effortFor,
  servesClaude,
  thinksOnRequest
} from "./chunk-CA4CAQPO.js";
import {
  inputTokensOf
} from "./chunk-FWZ2ZK32.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";

// src/adapters/llm/anthropic/request.ts
function requestBody(request, connection, streamsInput) {
  const { model, tools } = request;
  const caching = breakpointField(connection) === "cache_control";
  const effort = effortFor(connection);
  return {
    model,
    stream: true,
    max_tokens: request.maxOutputTokens,
    ...thinksOnRequest(model) && { thinking: { type: "adaptive" } },
    ...effort && { output_config: { effort } },
    ...tools.length > 0 && {
      tools: tools.map(({ name, description, inputSchema }) => ({
        name,
        description,
        input_schema: { ...inputSchema, type: "object" },
        // Otherwise a list is held back until it is whole, and a cut-off answer loses every finding in it.
        ...streamsInput && { eager_input_streaming: true }
      }))
    },
    system: [{ type: "text", text: systemOf(request), ...caching && BREAKPOINTS.cache_control }],
    messages: withinLookBack(request.messages).map((message) => ({
      role: message.role,
      content: message.role === "assistant" ? assistantContent(message.turn) : sendableBlocks(message.content).map((block) => userBlock(block, caching))
    }))
  };
}
function userBlock(block, caching) {
  const breakpoint = caching && block.cache && BREAKPOINTS.cache_control;
  return block.type === "text" ? { type: "text", text: block.text, ...breakpoint } : { type: "tool_result", tool_use_id: block.callId, content: block.text, is_error: block.isError, ...breakpoint };
}
function assistantContent(turn) {
  const written = Array.isArray(turn.replay) ? turn.replay : [{ type: "text", text: turn.text }, ...turn.toolCalls.map((call) => ({ type: "tool_use", ...call }))];
  const blocks = written.filter((block) => block.type !== "text" || !isBlank(block.text)).map((block) => block.type === "tool_use" ? { ...block, input: replayableInput(block.input) } : block);
  const last = blocks.at(-1)?.type;
  return last === "text" || last === "tool_use" ? blocks : [...blocks, { type: "text", text: NOTHING }];
}

// src/adapters/llm/anthropic/response.ts
var STOPS = /* @__PURE__ */ new Map([
  ["end_turn", "complete"],
  ["tool_use", "complete"],
  ["stop_sequence", "complete"],
  ["pause_turn", "complete"],
  ["max_tokens", "cut_off"],
  ["refusal", "refused"]
]);
var usageSchema = external_exports.object({
  input_tokens: count,
  cache_read_input_tokens: count,
  cache_creation_input_tokens: count,
  output_tokens: count
}).catch({});
async function readTurn(events) {
  const open = /* @__PURE__ */ new Map();
  const reports = [];
  let ending;
  for await (const event of events) {
    if (event.type === "message_start") reports.push(event.message.usage);
    if (event.type === "content_block_start")
      open.set(event.index, { start: event.content_block, written: "", signature: "" });
    if (event.type === "content_block_delta") append(open.get(event.index), event.delta);
    if (event.type === "message_delta") {
      reports.push(event.usage);
      if (event.delta.stop_reason) ending = event.delta;
    }
  }
  const stop = stopOf(ending?.stop_reason ?? void 0, STOPS);
  const blocks = [...open.values()].flatMap((block) => close(block, stop));
  const category = ending?.stop_details?.category;
  const usage = usageOf(reports);
  return {
    stop,
    ...category && { stopDetail: category },
    text: blocks.map((block) => block.type === "text" ? block.text : "").join(""),
    toolCalls: blocks.filter((block) => block.type === "tool_use").map(({ id, name, input }) => ({ id, name, input })),
    ...usage && { usage },
    replay: blocks
  };
}
function append(block, delta) {
  if (!block) throw new Error("a delta came before its block");
  if (delta.type === "text_delta") block.written += delta.text;
  if (delta.type === "thinking_delta") block.written += delta.thinking;
  if (delta.type === "input_json_delta") block.written += delta.partial_json;
  if (delta.type === "signature_delta") block.signature += delta.signature;
}
function close({ start, written, signature }, stop) {
  switch (start.type) {
    case "text":
      return [{ type: "text", text: start.text + written }];
    case "tool_use":
      return [
        {
          type: "tool_use",
          id: start.id,
          name: start.name,
          input: written ? parseToolInput(written, stop) : start.input
        }
      ];
    case "thinking": {
      const block = { ...start, thinking: start.thinking + written, signature: signature || start.signature };
      return block.signature || stop === "complete" ? [block] : [];
    }
    case "redacted_thinking":
      return [start];
    default:
      return [];
  }
}
function usageOf(reports) {
  const counts = reports.map((report) => usageSchema.parse(report));
  const latest = (field) => counts.findLast((each) => each[field])?.[field] ?? 0;
  const usage = {
    inputTokens: latest("input_tokens"),
    cacheReadTokens: latest("cache_read_input_tokens"),
    cacheWriteTokens: latest("cache_creation_input_tokens"),
    outputTokens: latest("output_tokens")
  };
  return inputTokensOf(usage) > 0 ? usage : void 0;
}

// src/adapters/llm/anthropic/messages.ts
function clientOptions(connection) {
  return { ...sdkOptions(connection), openTelemetry: false, streamIdleTimeout: null };
}
function sendMessages(client, connection, headers = {}) {
  client._options.defaultHeaders = { ...headers, ...connection.headers };
  const streamsInput = servesClaude(connection);
  return negotiating(matching({ eager: /eager_input_streaming/ }), async (request, refused) => {
    const body = requestBody(request, connection, streamsInput && !refused.has("eager"));
    const events = await client.messages.create(body, { signal: request.signal });
    return readTurn(watching(events, ({ type }) => type === "content_block_delta", request.onStart));
  });
}

export {
  clientOptions,
  sendMessages
};
