import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/text/tokens.ts
function estimateTokens(text) {
  return Math.ceil(Buffer.byteLength(text) / 4);
}

export {
  estimateTokens
};
