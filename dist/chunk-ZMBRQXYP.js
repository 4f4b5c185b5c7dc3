import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/ports/shell.ts
function withReviewPorts({ modelFor, sandboxFor, withStore, ...ports }, reviewed, options, use) {
  const { pr, trusted, inherited } = reviewed;
  const chosen = { ...ports, pr, trusted, inherited, llm: modelFor(options), sandbox: sandboxFor?.(options) };
  return withStore ? withStore(options, reviewed, (store) => use({ ...chosen, store })) : use(chosen);
}

export {
  withReviewPorts
};
