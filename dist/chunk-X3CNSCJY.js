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

export {
  splitLines,
  clip,
  plural,
  durationOf
};
