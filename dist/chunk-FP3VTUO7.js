import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_FILE_BYTES
} from "./chunk-WNMUNWV4.js";
import {
  isSourcePath
} from "./chunk-A23WIAKZ.js";

// src/adapters/assets/packed.ts
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
function bundledFiles() {
  return JSON.parse(readFileSync(new URL("assets.json", import.meta.url), "utf8"));
}
function wasmModule(name) {
  return gunzipSync(readFileSync(new URL(`grammars/${name}.wasm.gz`, import.meta.url)));
}

// src/adapters/git/content.ts
var MAX_COMPARED_BYTES = 64 * 2 ** 20;
var SNIFFED_BYTES = 8e3;
function bytesWanted(size) {
  return size > MAX_FILE_BYTES ? SNIFFED_BYTES : size;
}
function looksBinary({ bytes }) {
  return bytes.subarray(0, SNIFFED_BYTES).includes(0) && bytes.toString("latin1", 0, 2) !== "#!";
}
function contentOf(path, blob, knownText = false) {
  if (!knownText && !isSourcePath(path) && looksBinary(blob)) return { kind: "binary" };
  if (blob.size > MAX_FILE_BYTES) return { kind: "too_large" };
  return { kind: "text", text: new TextDecoder().decode(blob.bytes) };
}

export {
  bundledFiles,
  wasmModule,
  MAX_COMPARED_BYTES,
  bytesWanted,
  looksBinary,
  contentOf
};
