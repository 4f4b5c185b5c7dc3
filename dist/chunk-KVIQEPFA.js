import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  digest
} from "./chunk-VFEGSCOC.js";

// src/core/model/untrusted.ts
function untrusted(...parts) {
  const text = parts.filter(Boolean).join("\n\n");
  const tag = `untrusted-${digest(text).slice(0, 12)}`;
  return `<${tag}>
${text}
</${tag}>`;
}
function withoutHiddenText(text) {
  return text.replace(/[\u200B\u2060\uFEFF\u{E0000}-\u{E007F}]/gu, "").replace(/<!--[\s\S]*?(-->|$)/g, "").trim();
}
function showPath(path) {
  return /^[^\p{C}\p{Z}"]+$/u.test(path) ? path : JSON.stringify(path);
}

export {
  untrusted,
  withoutHiddenText,
  showPath
};
