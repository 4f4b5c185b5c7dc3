import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/model/model-name.ts
function plainName(model) {
  const name = model.toLowerCase().replace(/^.*\//, "").replace(/^([a-z-]+\.)?(anthropic|openai)\./, "").replace(/@.*$/, "");
  const undated = (text) => text.replace(/-(\d{8}|\d{4}-\d\d-\d\d)$/, "");
  return name.startsWith("claude-") ? undated(name.replace(/(-v\d+)?(:.*)?$/, "").replaceAll(".", "-")) : undated(name);
}

export {
  plainName
};
