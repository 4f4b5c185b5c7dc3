import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  escapeRegExp
} from "./chunk-ZHWHMGGP.js";
import {
  memoise
} from "./chunk-GO6VYOLI.js";

// src/core/model/redact/redactor.ts
var ORDINARY = /^(?:.{0,7}|[a-z]{8,12}|(?:test|dummy|fake|no|not|api)[-_](?:api[-_])?(?:key|token|needed))$/is;
function base64Forms(secret) {
  const bytes = Buffer.from(secret);
  const forms = [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    const first = Math.ceil(offset * 4 / 3);
    return [encoded.slice(first), encoded.slice(first, Math.floor((offset + bytes.length) * 4 / 3))];
  });
  return [...forms, ...forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""))];
}
function escapedForms(secret) {
  const wellFormed = Buffer.from(secret).toString();
  const inUrl = [
    encodeURIComponent(wellFormed),
    encodeURI(wellFormed),
    new URLSearchParams({ "": secret }).toString().slice(1)
  ];
  const lowerCase = inUrl.map((form) => form.replace(/%[\dA-F]{2}/g, (escape) => escape.toLowerCase()));
  return [secret, JSON.stringify(secret).slice(1, -1), ...inUrl, ...lowerCase];
}
function knownSecretFinder(secrets) {
  const patterns = secrets.map((secret) => secret.trim()).filter((secret) => secret !== "").map((secret) => {
    const ordinary = ORDINARY.test(secret);
    const forms = /* @__PURE__ */ new Set([...escapedForms(secret), ...ordinary ? [] : base64Forms(secret)]);
    const longestFirst = [...forms].sort((a, b) => b.length - a.length);
    const any = `(?:${longestFirst.map(escapeRegExp).join("|")})`;
    return new RegExp(ordinary ? `(?<=://[^\\s:/]{0,100}:)${any}(?=@)|(?<=Bearer )${any}(?![\\w-])` : any, "g");
  });
  return (text) => patterns.flatMap(
    (pattern) => Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
      kind: "known secret"
    }))
  );
}
var MASK = "[REDACTED]";
var REMEMBERED_CHARS = 16e6;
var MAX_PASSES = 4;
var HEX_ID = /^[\da-f-]{7,64}$/;
var SHORT_CHARS = 120;
var STRINGS_PER_SCAN = 100;
var APART = "\n\0\n";
function isMasked(text) {
  return text.includes(MASK);
}
function masked(text, ranges) {
  const joined = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  let result = "";
  let copied = 0;
  for (const { start, end } of joined) {
    result += text.slice(copied, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, MASK);
    copied = end;
  }
  return result + text.slice(copied);
}
function mapStrings(value, map) {
  if (typeof value === "string") return map(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [map(key), mapStrings(item, map)]));
}
function createRedactor(scanner, knownSecrets) {
  const findKnown = knownSecretFinder(knownSecrets.filter((secret) => !MASK.includes(secret)));
  const redact = memoise(REMEMBERED_CHARS, async (original) => {
    let text = original;
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const next = masked(text, [...findKnown(text), ...await scanner.scan(text)]);
      if (next === text) break;
      text = next;
    }
    return text;
  });
  async function redactAll(strings, redacted) {
    const together = strings.join(APART);
    if (strings.length > 1 && findKnown(together).length + (await scanner.scan(together)).length === 0) return;
    for (const text of strings) redacted.set(text, await redact(text));
  }
  async function redactDeep(json) {
    const strings = /* @__PURE__ */ new Set();
    mapStrings(json, (text) => {
      if (!HEX_ID.test(text) || knownSecrets.includes(text)) strings.add(text);
      return text;
    });
    const redacted = /* @__PURE__ */ new Map();
    const short = [];
    for (const text of strings) {
      if (text.length > SHORT_CHARS) redacted.set(text, await redact(text));
      else if (short.push(text) === STRINGS_PER_SCAN) await redactAll(short.splice(0), redacted);
    }
    await redactAll(short, redacted);
    return mapStrings(json, (text) => redacted.get(text) ?? text);
  }
  return { redact, redactDeep, maskKnown: (text) => masked(text, findKnown(text)) };
}

export {
  MASK,
  isMasked,
  createRedactor
};
