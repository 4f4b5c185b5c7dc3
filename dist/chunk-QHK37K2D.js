import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  directFetch,
  proxyAwareFetch
} from "./chunk-VAKB7R3J.js";
import {
  require_dist
} from "./chunk-27HPADPR.js";
import {
  AttemptFailed,
  complaintIn,
  networkFailureOf
} from "./chunk-WYJZIQ5F.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/adapters/llm/stream.ts
var count = external_exports.number().int().nonnegative().optional().catch(void 0);
async function* announcing(events, onStart) {
  let started = false;
  for await (const event of events) {
    if (!started) onStart?.();
    started = true;
    yield event;
  }
}
function stopOf(reason, known) {
  if (!reason) throw new AttemptFailed({ kind: "broke_off", message: "no stop reason came" });
  const stop = known.get(reason);
  if (!stop) throw new AttemptFailed({ kind: "stopped", reason });
  return stop;
}

// src/adapters/llm/transport.ts
function sdkOptions({ baseUrl, apiKey, timeoutSeconds }) {
  return {
    baseURL: baseUrl,
    // An SDK without a key goes looking for one. This one is never sent: see `authorization`.
    apiKey: apiKey ?? "none",
    // Plain HTTP is for a server on this machine. A proxy would take the code and the key elsewhere, unencrypted.
    fetch: (url, init) => fetchStream(baseUrl.startsWith("http:") ? directFetch : proxyAwareFetch, url, init),
    // The SDKs would also repeat calls that may have been billed.
    maxRetries: 0,
    // The SDKs' limit does not cover a stream's body, so it is set never to come before the attempt's own.
    timeout: Math.ceil(timeoutSeconds + 60) * 1e3,
    logLevel: "off"
  };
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

// src/adapters/llm/model-traits.ts
var UP_TO_HIGH = ["low", "medium", "high"];
var EVERY_EFFORT = [...UP_TO_HIGH, "xhigh", "max"];
function claudeVersion(model) {
  const match = /claude-(?:[a-z]+-)?(\d+)(?:[-.](\d{1,2})(?!\d))?/.exec(model);
  return match ? Number(match[1]) * 100 + Number(match[2] ?? 0) : void 0;
}
function effortsOf(model) {
  const claude = claudeVersion(model);
  if (claude === 405 && model.includes("opus")) return UP_TO_HIGH;
  if (claude === 406) return [...UP_TO_HIGH, "max"];
  if (claude !== void 0) return claude > 406 ? EVERY_EFFORT : [];
  if (/^gpt-([34]|.*-chat)/.test(model)) return [];
  if (/^o\d/.test(model)) return UP_TO_HIGH;
  return /^(gpt-[5-9]|deepseek-(flash|v[4-9]))/.test(model) ? EVERY_EFFORT : void 0;
}
function effortFor(model, wanted) {
  const efforts = effortsOf(model);
  if (!efforts) return wanted === "auto" ? void 0 : wanted;
  return efforts.find((effort) => effort === wanted) ?? efforts.find((effort) => effort === "high");
}
function thinksOnRequest(model) {
  const claude = claudeVersion(model) ?? 0;
  return claude >= 406 && claude < 500;
}
function sendsBreakpoints(model, setting) {
  return setting === "auto" ? model.startsWith("claude-") : setting === "on";
}
function isOpenAiReasoner(model) {
  return /^(o\d|gpt-[5-9])/.test(model);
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
function breakpointIf(wanted) {
  return wanted ? { cache_control: { type: "ephemeral" } } : {};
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
  count,
  announcing,
  stopOf,
  sdkOptions,
  authorization,
  effortFor,
  thinksOnRequest,
  sendsBreakpoints,
  isOpenAiReasoner,
  NOTHING,
  systemOf,
  sendableBlocks,
  breakpointIf,
  isBlank,
  parseToolInput,
  replayableInput
};
