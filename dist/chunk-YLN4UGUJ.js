import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/adapters/store/location.ts
import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
var NoStoreError = class extends InquestError {
  constructor(problem, fix) {
    super("STORE_UNAVAILABLE", problem, fix);
  }
};
function sqliteFiles(path) {
  return ["", "-wal", "-shm", "-journal"].map((suffix) => path + suffix);
}
function stateFolder(env, platform) {
  const given = [env.RUNNER_TEMP, env.XDG_STATE_HOME, platform === "win32" ? env.LOCALAPPDATA : void 0].find(
    (folder) => folder !== void 0 && isAbsolute(folder)
  );
  if (given !== void 0) return given;
  if (platform === "win32") return join(homedir(), "AppData", "Local");
  return platform === "darwin" ? join(homedir(), "Library", "Application Support") : join(homedir(), ".local", "state");
}
function locateStore({ store, database_url: url }, env = process.env, platform = process.platform) {
  if (store?.toLowerCase() === "none") return void 0;
  if (url !== void 0) return { kind: "postgres", url };
  if (store === void 0) {
    return { kind: "sqlite", path: join(stateFolder(env, platform), "inquest", "store.sqlite"), isDefault: true };
  }
  if (/^[a-z][a-z+]+:\/\//i.test(store)) {
    throw new InquestError(
      "OPTION_INVALID",
      "store takes the path of a file, not a URL.",
      "Give a connection string as the secret database_url, or INQUEST_DATABASE_URL."
    );
  }
  return { kind: "sqlite", path: resolve(store.replace(/^~(?=[/\\])/, () => homedir())), isDefault: false };
}

export {
  NoStoreError,
  sqliteFiles,
  stateFolder,
  locateStore
};
