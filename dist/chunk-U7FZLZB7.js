import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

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
function oncePerKey(compute) {
  const known = /* @__PURE__ */ new Map();
  return (key) => {
    const value = known.get(key) ?? compute(key);
    known.set(key, value);
    return value;
  };
}

export {
  memoise,
  oncePerKey
};
