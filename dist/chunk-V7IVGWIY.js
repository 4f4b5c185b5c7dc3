import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  directFetch,
  proxyAwareFetch
} from "./chunk-34QBHYBZ.js";
import {
  require_dist
} from "./chunk-22EXZH74.js";
import {
  AttemptFailed,
  complaintIn,
  failureOf,
  networkFailureOf
} from "./chunk-CA4CAQPO.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  __toESM
} from "./chunk-GH4YIYQX.js";

// src/adapters/llm/transport.ts
function sdkOptions({ baseUrl, timeoutSeconds }) {
  return {
    baseURL: baseUrl,
    // Plain HTTP is for a server on this machine. A proxy would take the code and the key elsewhere, unencrypted.
    fetch: (url, init) => fetchStream(baseUrl.startsWith("http:") ? directFetch : proxyAwareFetch, url, init),
    // The SDKs would also repeat calls that may have been billed.
    maxRetries: 0,
    // The SDKs' limit does not cover a stream's body, so it is set never to come before the attempt's own.
    timeout: Math.ceil(timeoutSeconds + 60) * 1e3,
    logLevel: "off"
  };
}
var NO_KEY = "none";
function isEntraToken(key) {
  return /^eyJ[\w-]+\.[\w-]+\.[\w-]+$/.test(key ?? "");
}
function authorization({ apiKey }) {
  return { authorization: apiKey === void 0 ? null : `Bearer ${apiKey}` };
}
async function fetchStream(send, url, init) {
  const response = await send(url, { ...init, redirect: "manual" }).catch((error) => {
    throw new AttemptFailed(networkFailureOf(error));
  });
  const { ok, status, headers } = response;
  if (ok && !/html|json/i.test(headers.get("content-type") ?? "")) return response;
  const complaint = await complaintOf(response);
  throw new AttemptFailed(
    ok ? { kind: "not_protocol", message: complaint.message } : { kind: "status", status, retryAfterMs: retryAfterMs(headers), ...complaint }
  );
}
async function complaintOf(response) {
  const text = await response.text().catch(() => "");
  try {
    return complaintIn(JSON.parse(text));
  } catch {
    return { message: text.trimStart().startsWith("<") ? "an HTML page" : text, codes: "" };
  }
}
function retryAfterMs(headers) {
  const after = headers.get("retry-after") || void 0;
  const waits = [
    Number(headers.get("retry-after-ms") || void 0),
    Number(after) * 1e3,
    Date.parse(after ?? "") - Date.now()
  ];
  const wait = waits.find(Number.isFinite);
  return wait === void 0 ? void 0 : Math.max(0, wait);
}

// src/adapters/llm/negotiate.ts
function negotiating(refusedIn, send) {
  const refused = /* @__PURE__ */ new Set();
  return async (request) => {
    for (; ; ) {
      const leftOut = new Set(refused);
      try {
        return await send(request, leftOut);
      } catch (error) {
        const failure = failureOf(error);
        const invalid = failure.kind === "status" && [400, 422].includes(failure.status);
        const fields = invalid ? refusedIn(failure.message, request).filter((field) => !leftOut.has(field)) : [];
        if (fields.length === 0) throw error;
        for (const field of fields) refused.add(field);
      }
    }
  };
}
function matching(patterns) {
  return (message) => Object.keys(patterns).filter((field) => patterns[field].test(message));
}

// src/adapters/llm/stream.ts
var count = external_exports.number().int().nonnegative().optional().catch(void 0);
async function* watching(events, isContent, onStart) {
  let started = false;
  let answering = false;
  try {
    for await (const event of events) {
      if (!started) onStart?.();
      started = true;
      answering ||= isContent(event);
      yield event;
    }
  } catch (error) {
    const failure = failureOf(error);
    throw failure.kind === "stream_error" ? new AttemptFailed({ ...failure, beforeContent: !answering }) : error;
  }
}
function stopOf(reason, known) {
  if (!reason) throw new AttemptFailed({ kind: "broke_off", message: "no stop reason came" });
  const stop = known.get(reason);
  if (!stop) throw new AttemptFailed({ kind: "stopped", reason });
  return stop;
}
function usageFromTotals(totals) {
  const { input, cacheRead = 0, cacheWrite = 0, output = 0, reasoning = 0, total = 0 } = totals;
  if (!input) return void 0;
  const withReasoning = reasoning > output ? output + reasoning : output;
  return {
    inputTokens: Math.max(0, input - cacheRead - cacheWrite),
    cacheReadTokens: cacheRead,
    cacheWriteTokens: cacheWrite,
    outputTokens: Math.max(withReasoning, total - input)
  };
}

// src/adapters/llm/prompt.ts
var NOTHING = "(empty)";
function systemOf({ system, tools }) {
  return tools.length > 0 ? system : `${system}

Answer with one JSON object and nothing else.`;
}
function sendableBlocks(content) {
  const blocks = content.filter((block) => block.type === "tool_result").map((block) => ({ ...block, text: isBlank(block.text) ? NOTHING : block.text }));
  for (const block of content.filter(({ type }) => type === "text")) {
    const previous = blocks.at(-1);
    if (!isBlank(block.text)) blocks.push({ ...block });
    else if (previous && block.cache) previous.cache = true;
  }
  return blocks;
}
var BREAKPOINTS = {
  cache_control: { cache_control: { type: "ephemeral" } },
  prompt_cache_breakpoint: { prompt_cache_breakpoint: { mode: "explicit" } }
};
var MOST_BREAKPOINTS = 3;
function withinLookBack(messages) {
  const copies = messages.map(
    (message) => message.role === "user" ? { ...message, content: sendableBlocks(message.content) } : message
  );
  const said = copies.flatMap((message) => message.role === "user" ? [message.content] : []);
  const written = said.length > 2 && said.at(-1)?.some((block) => block.cache) && said.at(-2)?.at(-1);
  if (written) written.cache = true;
  const marked = said.flat().filter((block) => block.cache);
  for (const block of marked.slice(0, -MOST_BREAKPOINTS)) block.cache = false;
  return copies;
}
function isBlank(text) {
  return !/\S/.test(text);
}

// src/adapters/llm/tool-input.ts
var import_partial_json = __toESM(require_dist(), 1);
function parseToolInput(json, stop) {
  if (isBlank(json)) return {};
  try {
    return stop === "cut_off" ? (0, import_partial_json.parse)(json, import_partial_json.Allow.COLLECTION) : JSON.parse(json);
  } catch {
    return json;
  }
}
function replayableInput(input) {
  return typeof input === "object" && input !== null && !Array.isArray(input) ? input : { invalid_input: input };
}

export {
  sdkOptions,
  NO_KEY,
  isEntraToken,
  authorization,
  negotiating,
  matching,
  count,
  watching,
  stopOf,
  usageFromTotals,
  NOTHING,
  systemOf,
  sendableBlocks,
  BREAKPOINTS,
  withinLookBack,
  isBlank,
  parseToolInput,
  replayableInput
};
