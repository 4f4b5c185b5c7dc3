import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  searchTexts
} from "./chunk-7F25CWQ5.js";
import {
  compareTexts
} from "./chunk-7W6MS7KO.js";

// src/core/repository/memory.ts
function memoryTree(files) {
  const texts = new Map(Object.entries(files));
  return {
    read(path) {
      const text = texts.get(path);
      return Promise.resolve(text === void 0 ? { kind: "missing" } : { kind: "text", text });
    },
    list: () => Promise.resolve([...texts.keys()].sort()),
    search: (query) => Promise.resolve(searchTexts(texts, query))
  };
}
function memoryContext(base, head, { title = "", body = "" } = {}) {
  const files = [.../* @__PURE__ */ new Set([...Object.keys(base), ...Object.keys(head)])].sort().filter((path) => base[path] !== head[path]).map((path) => compareTexts(path, base[path], head[path]));
  return { change: { title, body, files }, base: memoryTree(base), head: memoryTree(head), notices: [] };
}

export {
  memoryTree,
  memoryContext
};
