import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  bundledTree,
  createLlmClient,
  dockerSandbox,
  treeSitter,
  withStore
} from "./chunk-MGAX6MO6.js";
import {
  secretScanner
} from "./chunk-C7HLWUZD.js";
import {
  MAX_INPUT_BYTES
} from "./chunk-7W6MS7KO.js";
import {
  hasCredentials
} from "./chunk-YB3I36NN.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";

// src/adapters/files/input.ts
import { createReadStream } from "node:fs";
async function readInput(path) {
  const chunks = [];
  let bytes = 0;
  try {
    for await (const chunk of path === "-" ? process.stdin : createReadStream(path)) {
      bytes += chunk.length;
      if (bytes > MAX_INPUT_BYTES) break;
      chunks.push(chunk);
    }
  } catch (error) {
    throw new InquestError("INPUT_UNREADABLE", `${path} cannot be read: ${messageOf(error)}.`, "Check the path.");
  }
  if (bytes > MAX_INPUT_BYTES) {
    throw new InquestError("INPUT_TOO_LARGE", `${path} is over ${MAX_INPUT_BYTES / 2 ** 20} MiB.`, "Split it.");
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

// src/shell/wiring.ts
function wire(own) {
  const { redactor, clock, progress } = own;
  return {
    bundled: bundledTree(),
    syntax: treeSitter,
    secrets: secretScanner,
    readFile: readInput,
    modelFor: (options) => hasCredentials(options) ? createLlmClient(options, clock) : void 0,
    sandboxFor: ({ sandbox, sandbox_image: image }) => sandbox === "none" ? void 0 : dockerSandbox({ image, progress }),
    withStore: (options, reviewed, use) => withStore({ options, redactor, progress, reviewed }, use),
    ...own
  };
}

export {
  readInput,
  wire
};
