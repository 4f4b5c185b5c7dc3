import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/adapters/assets/packed.ts
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
function bundledFiles() {
  return JSON.parse(readFileSync(new URL("assets.json", import.meta.url), "utf8"));
}
function wasmModule(name) {
  return gunzipSync(readFileSync(new URL(`grammars/${name}.wasm.gz`, import.meta.url)));
}

export {
  bundledFiles,
  wasmModule
};
