import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/store/finish.ts
async function finishTask(store, report, shardIds) {
  await store?.finish(report, shardIds);
  return store?.notices?.() ?? [];
}

export {
  finishTask
};
