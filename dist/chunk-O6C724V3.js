import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readInput
} from "./chunk-BFSI7POU.js";
import {
  apiOf,
  repositoryAt,
  tokenFor
} from "./chunk-YNTAQ5EZ.js";
import {
  configure,
  parseConfig,
  readConfig
} from "./chunk-E4VW56KN.js";
import {
  resolveOptions
} from "./chunk-RD77IDDU.js";
import {
  createForge
} from "./chunk-LHTOS7FA.js";

// src/shell/cli/configuration.ts
import { isAbsolute } from "node:path";
function sharedHost(given, signal) {
  return {
    async openShared(name, ref) {
      const { forge = "github", config_token: token = tokenFor(forge, process.env) } = resolveOptions(given);
      const settings = { repository: repositoryAt(name), apiUrl: apiOf(forge, process.env), token, signal };
      return (await createForge(forge, settings)).openTrusted(ref);
    }
  };
}
async function configureLocally(given, trusted, signal) {
  const path = resolveOptions(given).config_path;
  const isOutside = isAbsolute(path) || path.startsWith("..");
  const own = isOutside ? { name: path, values: parseConfig(await readInput(path), path) } : await readConfig(given, trusted);
  return configure(given, own, sharedHost(given, signal));
}

export {
  configureLocally
};
