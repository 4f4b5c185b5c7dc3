import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/domain/text/lines.ts
function splitLines(text) {
  const lines = text.split(/\r?\n/);
  if (lines.at(-1) === "") lines.pop();
  return lines;
}
function clip(text, limit) {
  return text.length <= limit ? text : `${text.slice(0, limit - 1).replace(/[\uD800-\uDBFF]$/, "")}\u2026`;
}
function plural(count, noun, nouns = `${noun}s`) {
  return `${count.toLocaleString("en-US")} ${count === 1 ? noun : nouns}`;
}
function durationOf(milliseconds) {
  if (milliseconds < 1e3) return `${milliseconds} ms`;
  const seconds = Math.round(milliseconds / 1e3);
  return seconds < 60 ? `${(milliseconds / 1e3).toFixed(1)} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

// src/core/domain/text/memoise.ts
var ENTRY_OVERHEAD = 64;
function memoise(maxChars, compute) {
  let recent = /* @__PURE__ */ new Map();
  let older = /* @__PURE__ */ new Map();
  let chars = 0;
  return (text) => {
    const remembered = recent.get(text);
    if (remembered !== void 0) return remembered;
    const result = older.get(text) ?? compute(text);
    if (chars > maxChars / 2) [older, recent, chars] = [recent, /* @__PURE__ */ new Map(), 0];
    recent.set(text, result);
    chars += text.length + ENTRY_OVERHEAD;
    return result;
  };
}
function once(compute) {
  let value;
  return () => value ??= compute();
}
function oncePerKey(compute, known = /* @__PURE__ */ new Map()) {
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

export {
  splitLines,
  clip,
  plural,
  durationOf,
  memoise,
  once,
  oncePerKey
};
