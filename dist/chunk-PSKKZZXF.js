import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  digest
} from "./chunk-ECQ5ZF5K.js";

// src/core/model/prompts.ts
async function loadPrompts(bundled) {
  const texts = /* @__PURE__ */ new Map();
  for (const path of await bundled.list()) {
    const name = /^prompts\/(.+)\.md$/.exec(path)?.[1];
    const content = name === void 0 ? void 0 : await bundled.read(path);
    if (name !== void 0 && content?.kind === "text") texts.set(name, content.text);
  }
  const required = (value, what) => {
    if (value === void 0) throw new Error(`${what} is missing`);
    return value;
  };
  return {
    digest: digest([...texts]),
    render: (name, values = {}) => required(texts.get(name), `The prompt ${name}`).replace(
      /\{\{(\w+)\}\}/g,
      (_, key) => String(required(values[key], `The value of ${key} in the prompt ${name}`))
    ).trim()
  };
}

// src/core/model/untrusted.ts
function untrusted(text) {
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
  showPath,
  loadPrompts
};
