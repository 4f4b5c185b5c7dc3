// ./index.ts as the bundle has it: every module lies directly in dist/, beside the files that the build packed.
import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import type { Language } from "../../core/domain/paths/language.js";
import type { Files } from "../../core/repository/memory.js";

export function bundledFiles(): Files {
  return JSON.parse(readFileSync(new URL("assets.json", import.meta.url), "utf8")) as Files;
}

export function wasmModule(name: Language | "runtime"): Uint8Array {
  return gunzipSync(readFileSync(new URL(`grammars/${name}.wasm.gz`, import.meta.url)));
}
