import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/pull-request/reconcile/marker.ts
import { deflateRawSync, inflateRawSync } from "node:zlib";
var MAX_DATA_BYTES = 2 * 1024 * 1024;
var KINDS = ["summary", "finding", "state", "answer", "failure", "issue", "cost", "decision", "config"];
var LABEL = /^<!-- inquest:([a-z]+) ([\w.-]{1,120})(?: (\w{1,64}))? -->$/;
var DATA = /^<!-- inquest:data v1 ([\w-]+) -->$/;
function marked({ kind, reviewId, key }, text, data) {
  const label = `<!-- inquest:${kind} ${reviewId}${key === void 0 ? "" : ` ${key}`} -->`;
  return [label, text.trim(), ...data === void 0 ? [] : [data]].join("\n\n");
}
function labelOf(body) {
  const [, name, reviewId, key] = LABEL.exec(body.split("\n", 1).join("").trimEnd()) ?? [];
  const kind = KINDS.find((known) => known === name);
  return kind && reviewId ? { kind, reviewId, key } : void 0;
}
function encodeData(value, maxChars = Infinity) {
  const json = Buffer.from(JSON.stringify(value));
  if (json.length > MAX_DATA_BYTES) return void 0;
  const line = `<!-- inquest:data v1 ${deflateRawSync(json, { level: 9 }).toString("base64url")} -->`;
  return line.length <= maxChars ? line : void 0;
}
function dataOf(body, schema) {
  const text = body.trimEnd();
  const encoded = DATA.exec(text.slice(text.lastIndexOf("\n") + 1))?.[1];
  if (encoded === void 0) return void 0;
  try {
    const json = inflateRawSync(Buffer.from(encoded, "base64url"), { maxOutputLength: MAX_DATA_BYTES });
    return schema.safeParse(JSON.parse(json.toString())).data;
  } catch {
    return void 0;
  }
}

export {
  marked,
  labelOf,
  encodeData,
  dataOf
};
