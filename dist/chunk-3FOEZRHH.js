import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_INPUT_BYTES
} from "./chunk-WNMUNWV4.js";
import {
  InquestError,
  messageOf
} from "./chunk-Y5X67PHX.js";

// src/shell/cli/read-input.ts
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

export {
  readInput
};
