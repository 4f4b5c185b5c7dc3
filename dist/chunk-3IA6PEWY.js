import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/domain/options/shard.ts
function shardOf(options) {
  const [index = 1, count = 1] = options.shard?.split("/").map(Number) ?? [];
  return { index, count };
}

export {
  shardOf
};
