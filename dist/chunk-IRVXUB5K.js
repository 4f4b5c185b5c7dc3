import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  withStore
} from "./chunk-VROCANUR.js";
import {
  bundledTree,
  createLlmClient,
  dockerSandbox,
  treeSitter
} from "./chunk-5MAXREOB.js";
import {
  secretScanner
} from "./chunk-CFDBG7KE.js";

// src/shell/ports.ts
function modelFor(options) {
  return options.api_key === void 0 ? void 0 : createLlmClient(options);
}
function sandboxFor(options, progress) {
  return options.sandbox === "none" ? void 0 : dockerSandbox({ image: options.sandbox_image, progress });
}
async function withPorts({ pr, trusted, root }, { options, redactor, llm, progress, signal, sandbox = sandboxFor(options, progress) }, use) {
  const bundled = bundledTree();
  const ports = { pr, trusted, bundled, llm, syntax: treeSitter, secrets: secretScanner, redactor, progress, signal };
  return withStore(
    { options, redactor, progress, reviewed: { pr, root } },
    (store) => use({ ...ports, store, sandbox })
  );
}

export {
  modelFor,
  sandboxFor,
  withPorts
};
