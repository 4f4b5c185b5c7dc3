import { lstatSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { InquestError } from "../../core/domain/errors.js";
import type { PrContext } from "../../core/ports/repository.js";
import { memoryTree } from "../../core/repository/memory.js";
import { plural } from "../../core/domain/text/lines.js";
import { isUnreadable, readDisk, walkDisk } from "./disk.js";
import { folderTree } from "./folder-tree.js";
import type { Repository } from "./repository.js";
import { wholeFiles } from "./whole-files.js";

/** Whole files as a change. `names` are relative to `dir`; without them, it is every file of the repository. */
export async function filesContext(
  dir: string,
  repository: Repository | undefined,
  names?: readonly string[],
): Promise<PrContext> {
  const root = repository?.git.dir ?? dir;
  const [tracked, others] = await Promise.all([repository?.tracked(), repository?.untracked()]);
  const known = tracked && others && [...tracked, ...others];
  const paths = [...new Set(names?.flatMap((name) => expand(name, dir, root, known)) ?? known)].sort();
  const isTracked = new Set(tracked ?? paths);
  const files = wholeFiles(root, paths, new Set(paths.filter((path) => !isTracked.has(path))));
  const head =
    repository?.workTree(paths) ??
    folderTree(
      root,
      () => paths,
      (path) => isTracked.has(path),
    );
  const title = names ? `${plural(paths.length, "file")}, whole` : "The whole repository";
  return { change: { title, body: "", files }, base: memoryTree({}), head, notices: [] };
}

function expand(name: string, dir: string, root: string, known: readonly string[] | undefined): string[] {
  const refuse = (problem: string, fix: string): InquestError =>
    new InquestError("INPUT_UNREADABLE", `${JSON.stringify(name)} ${problem}.`, fix);
  const found = name.includes("\0") ? undefined : locate(resolve(dir, name));
  if (!found) throw refuse("does not exist or cannot be read", `Give a path relative to ${dir}.`);
  const inside = relative(root, found.path);
  const path = inside.split(sep).join("/");
  if (isAbsolute(inside) || /^\.\.(\/|$)/.test(path)) {
    throw refuse(`is outside ${root}`, "Give the folder that holds it with --repo.");
  }
  if (!found.folder) {
    if (readDisk(root, path).kind === "missing") throw refuse("cannot be read", "Name a file that you may read.");
    return [path];
  }
  const paths = known?.filter((each) => path === "" || `${each}/`.startsWith(`${path}/`)) ?? walkDisk(root, path);
  if (paths.length === 0) throw refuse("is a folder that is empty or git-ignored", "Name the files to review.");
  return paths;
}

/** The user may have typed a path through a link, such as /tmp on macOS. The last part is never followed. */
function locate(typed: string): { path: string; folder: boolean } | undefined {
  try {
    const stats = lstatSync(typed);
    const path = stats.isSymbolicLink()
      ? join(realpathSync.native(dirname(typed)), basename(typed))
      : realpathSync.native(typed);
    return { path, folder: stats.isDirectory() };
  } catch (error) {
    if (isUnreadable(error)) return undefined;
    throw error;
  }
}
