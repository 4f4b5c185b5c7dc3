import { realpathSync, statSync } from "node:fs";
import { hasCode, InquestError } from "../../core/domain/errors.js";
import { isUnreadable } from "./disk.js";
import type { Settings } from "./environment.js";
import { Git } from "./git.js";
import { Repository } from "./repository.js";

export type Discovery = { kind: "work_tree" | "bare"; repository: Repository } | { kind: "none"; error: InquestError };

export function realFolder(dir: string): string {
  try {
    if (statSync(dir).isDirectory()) return realpathSync.native(dir);
  } catch (error) {
    if (!isUnreadable(error)) throw error;
  }
  throw new InquestError("INPUT_UNREADABLE", `${JSON.stringify(dir)} is not a folder.`, "Check the path in --repo.");
}

export function notARepository(dir: string, lacking: string): InquestError {
  const fix = "Run inside a checkout or name one with --repo. --diff and --files need no repository.";
  return new InquestError("NOT_A_REPOSITORY", `${dir} is not inside a git ${lacking}.`, fix);
}

/** The repository that holds `dir`. */
export async function discover(dir: string, signal: AbortSignal | undefined): Promise<Discovery> {
  const probe = new Git(dir, { signal });
  let inWorkTree;
  try {
    await probe.requireVersion();
    inWorkTree = (await probe.run(["rev-parse", "--is-inside-work-tree"])) === "true";
  } catch (error) {
    if (hasCode(error, "GIT_UNAVAILABLE")) return { kind: "none", error };
    if (!hasCode(error, "GIT_FAILED") || !error.problem.includes("not a git repository")) throw error;
    return { kind: "none", error: notARepository(dir, "repository") };
  }
  if (!inWorkTree) return { kind: "bare", repository: new Repository(probe) };

  const [top, filterKeys] = await Promise.all([
    probe.run(["rev-parse", "--show-toplevel"]),
    probe.find(["config", "-z", "--name-only", "--get-regexp", "^filter\\."]),
  ]);
  // git has no switch that turns filters off, so each one that is configured is emptied.
  const keys = filterKeys?.split("\0").slice(0, -1) ?? [];
  const settings = Object.fromEntries(keys.map((key) => [key, ""]));
  // `git commit -a` and `git commit FILE` give their hooks a temporary index.
  const index = process.env.GIT_INDEX_FILE;
  const variables: Settings = index ? { GIT_INDEX_FILE: index } : {};
  return { kind: "work_tree", repository: new Repository(new Git(realFolder(top), { settings, variables, signal })) };
}
