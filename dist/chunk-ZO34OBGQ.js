import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/domain/text/group.ts
function groupBy(items, keysOf) {
  const groups = /* @__PURE__ */ new Map();
  for (const item of items) {
    for (const key of keysOf(item)) {
      const group = groups.get(key);
      if (group) group.push(item);
      else groups.set(key, [item]);
    }
  }
  return groups;
}
function chunksOf(items, size) {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, at) => items.slice(at * size, (at + 1) * size));
}
var LINES_PER_BLOCK = 32;
function blocksOf({ line, endLine }) {
  const first = Math.floor(line / LINES_PER_BLOCK);
  return Array.from({ length: Math.max(Math.floor(endLine / LINES_PER_BLOCK) - first, 0) + 1 }, (_, at) => first + at);
}

export {
  groupBy,
  chunksOf,
  blocksOf
};
