import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  messageOf
} from "./chunk-Y5X67PHX.js";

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
var words = external_exports.string().optional().catch(void 0);
var errorSchema = external_exports.object({
  error: external_exports.unknown(),
  message: words,
  detail: words,
  type: words,
  code: words,
  details: external_exports.object({ error_code: words }).optional().catch(void 0)
});
function complaintIn(body) {
  const { data } = errorSchema.safeParse(body);
  if (!data) return { message: typeof body === "string" ? body : JSON.stringify(body), codes: "" };
  if (data.error) return complaintIn(data.error);
  return {
    message: data.message ?? data.detail ?? "",
    codes: [data.type, data.code, data.details?.error_code].join(" ")
  };
}

export {
  AttemptFailed,
  failureOf,
  networkFailureOf,
  complaintIn
};
