import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  plainName
} from "./chunk-CJSN74VW.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/adapters/llm/model-traits.ts
var UP_TO_HIGH = ["low", "medium", "high"];
var EVERY_EFFORT = [...UP_TO_HIGH, "xhigh", "max"];
function claudeVersion(model) {
  const match = /claude-(?:[a-z]+-)?(\d+)(?:[-.](\d{1,2})(?!\d))?/i.exec(model);
  return match ? Number(match[1]) * 100 + Number(match[2] ?? 0) : void 0;
}
function gptVersion(model) {
  const match = /^gpt-(\d)(?:\.(\d+))?/.exec(plainName(model));
  return match ? Number(match[1]) * 100 + Number(match[2] ?? 0) : 0;
}
function isClaude(model) {
  return claudeVersion(model) !== void 0 || plainName(model).startsWith("claude-");
}
function servesClaude({ provider, model }) {
  return isClaude(model) || ["bedrock", "vertex", "foundry"].includes(provider);
}
function isHosted(model) {
  return isClaude(model) || /^(gpt-\d|o\d|gemini-|grok-|deepseek-(flash|v[4-9])[^:]*$)/.test(plainName(model));
}
function effortsOf(model) {
  const name = plainName(model);
  const claude = claudeVersion(model);
  if (claude === 405 && name.includes("opus")) return UP_TO_HIGH;
  if (claude === 406) return [...UP_TO_HIGH, "max"];
  if (claude !== void 0) return claude > 406 ? EVERY_EFFORT : [];
  if (/^gpt-([34]|.*-chat)/.test(name)) return [];
  if (/^o\d/.test(name)) return UP_TO_HIGH;
  return /^(gpt-[5-9]|deepseek-(flash|v[4-9]))/.test(name) ? EVERY_EFFORT : void 0;
}
function effortFor({ model, effort: wanted }) {
  const efforts = effortsOf(model);
  if (!efforts) return wanted === "auto" ? void 0 : wanted;
  return efforts.find((effort) => effort === wanted) ?? efforts.find((effort) => effort === "high");
}
function mayReason(model) {
  return effortsOf(model)?.length !== 0;
}
function thinksOnRequest(model) {
  const claude = claudeVersion(model) ?? 0;
  return claude >= 406 && claude < 500;
}
function breakpointField(connection) {
  const { provider, model, promptCache } = connection;
  if (promptCache === "off") return void 0;
  if (gptVersion(model) >= 506 || provider === "azure" && promptCache === "on") return "prompt_cache_breakpoint";
  return servesClaude(connection) || promptCache === "on" ? "cache_control" : void 0;
}
function isOpenAiReasoner(model) {
  return /^(o\d|gpt-[5-9])/.test(plainName(model));
}

// src/adapters/llm/failure.ts
var AttemptFailed = class extends Error {
  constructor(failure) {
    super("The attempt failed.");
    this.failure = failure;
  }
  failure;
};
function failureOf(error) {
  for (const link of causesOf(error)) if (link instanceof AttemptFailed) return link.failure;
  if (causesOf(error).some(({ message }) => /^Failed to (resolve AWS|acquire Google OAuth) credentials/.test(message)))
    return { kind: "credentials", message: messageOf(causesOf(error).at(-1)) };
  if (error instanceof Error && "error" in error && error.error)
    return { kind: "stream_error", ...complaintIn(error.error) };
  return { kind: "broke_off", message: messageOf(error) };
}
function networkFailureOf(error) {
  const root = causesOf(error).at(-1);
  const code = root && "code" in root ? String(root.code) : "";
  return { kind: "network", code, message: root?.message || code || messageOf(error) };
}
function causesOf(error) {
  return error instanceof Error ? [error, ...causesOf(error.cause)] : [];
}
var words = external_exports.union([external_exports.string(), external_exports.number()]).optional().catch(void 0);
var errorSchema = external_exports.object({
  error: external_exports.unknown(),
  message: external_exports.unknown(),
  Message: external_exports.unknown(),
  detail: external_exports.unknown(),
  type: words,
  code: words,
  status: words,
  details: external_exports.object({ error_code: words }).optional().catch(void 0)
});
function complaintIn(body) {
  const { data } = errorSchema.safeParse(Array.isArray(body) ? body[0] : body);
  if (!data) return { message: textOf(body), codes: "" };
  const said = data.message ?? data.Message ?? data.detail;
  const inner = data.error ? complaintIn(data.error) : void 0;
  if (inner && !(said && typeof data.error !== "object")) return inner;
  return {
    message: textOf(said ?? body),
    codes: [inner?.message, data.type, data.code, data.status, data.details?.error_code].join(" ")
  };
}
function textOf(value) {
  return typeof value === "string" ? value : JSON.stringify(value);
}

export {
  AttemptFailed,
  failureOf,
  networkFailureOf,
  complaintIn,
  gptVersion,
  servesClaude,
  isHosted,
  effortFor,
  mayReason,
  thinksOnRequest,
  breakpointField,
  isOpenAiReasoner
};
