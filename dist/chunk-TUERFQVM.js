import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  createRedactor,
  readConfig
} from "./chunk-QMTAWM2Z.js";
import {
  resolveOptions
} from "./chunk-7AE4XUSY.js";
import {
  secretScanner
} from "./chunk-CFDBG7KE.js";
import {
  secretOptions
} from "./chunk-A23WIAKZ.js";

// src/shell/options.ts
async function loadOptions(given, trusted) {
  return resolveOptions(await readConfig(trusted, resolveOptions(given).config_path), given);
}
function secretsIn(given) {
  return Object.keys(secretOptions).flatMap((name) => {
    const value = given[name];
    return typeof value === "string" && value.trim() !== "" ? value.trim() : [];
  });
}
function redactorFor(given) {
  return createRedactor(secretScanner, secretsIn(given));
}

export {
  loadOptions,
  secretsIn,
  redactorFor
};
