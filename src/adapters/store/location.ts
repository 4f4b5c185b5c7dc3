import { homedir } from "node:os";
import { isAbsolute, join, resolve } from "node:path";
import { InquestError } from "../../core/domain/errors.js";
import type { Options } from "../../core/domain/options/schema.js";

export type StoreLocation = { kind: "postgres"; url: string } | { kind: "sqlite"; path: string; isDefault: boolean };

/** Nothing is broken: this set-up cannot have the store. That is worth a warning only to someone who asked for it. */
export class NoStoreError extends InquestError {
  constructor(problem: string, fix: string) {
    super("STORE_UNAVAILABLE", problem, fix);
  }
}

/** The database and the side files that SQLite would read with it. */
export function sqliteFiles(path: string): string[] {
  return ["", "-wal", "-shm", "-journal"].map((suffix) => path + suffix);
}

export function stateFolder(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): string {
  // The XDG specification says to ignore a relative path, which could also lead into the reviewed tree.
  const given = [env.RUNNER_TEMP, env.XDG_STATE_HOME, platform === "win32" ? env.LOCALAPPDATA : undefined].find(
    (folder) => folder !== undefined && isAbsolute(folder),
  );
  if (given !== undefined) return given;
  if (platform === "win32") return join(homedir(), "AppData", "Local");
  return platform === "darwin" ? join(homedir(), "Library", "Application Support") : join(homedir(), ".local", "state");
}

/** Nothing for `store: none`. */
export function locateStore(
  { store, database_url: url }: Pick<Options, "store" | "database_url">,
  env = process.env,
  platform = process.platform,
): StoreLocation | undefined {
  if (store?.toLowerCase() === "none") return undefined;
  if (url !== undefined) return { kind: "postgres", url };
  if (store === undefined) {
    return { kind: "sqlite", path: join(stateFolder(env, platform), "inquest", "store.sqlite"), isDefault: true };
  }
  if (/^[a-z][a-z+]+:\/\//i.test(store)) {
    throw new InquestError(
      "OPTION_INVALID",
      "store takes the path of a file, not a URL.",
      "Give a connection string as the secret database_url, or INQUEST_DATABASE_URL.",
    );
  }
  // No shell expands the `~` of an Action's input.
  return { kind: "sqlite", path: resolve(store.replace(/^~(?=[/\\])/, () => homedir())), isDefault: false };
}
