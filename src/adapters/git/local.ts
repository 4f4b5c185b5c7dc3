import { lstatSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";
import { hasCode, InquestError } from "../../core/domain/errors.js";
import { plural } from "../../core/domain/text/lines.js";
import type { PrContext, Tree, Workspace } from "../../core/ports/repository.js";
import { memoryTree } from "../../core/repository/memory.js";
import { findDependencies } from "./dependencies.js";
import { pathInside, readDisk, unlessUnreadable, walkDisk } from "./disk.js";
import type { Settings } from "./environment.js";
import { folderTree } from "./folder-tree.js";
import { Git } from "./git.js";
import { patchContext } from "./patch-context.js";
import { Repository } from "./repository.js";
import { commitsContext, describeRange, requireCommit } from "./revisions.js";
import { editsLeftOut, stagedContext, workTreeContext } from "./uncommitted.js";
import { wholeFiles } from "./whole-files.js";

export type LocalSource =
  /** With `base`, the branch's commits too. */
  | { kind: "work_tree"; base?: string | undefined }
  | { kind: "staged" }
  | { kind: "range"; base: string; head?: string | undefined }
  | { kind: "files"; paths: readonly string[] }
  | { kind: "full" }
  | { kind: "diff"; text: string };

export interface LocalOptions {
  /** Trust this revision instead of the checkout. */
  configRef?: string | undefined;
  signal?: AbortSignal | undefined;
}

/** Opens a change in, or beside, the folder `dir`. Nothing is written. */
export async function openLocal(dir: string, source: LocalSource, options: LocalOptions = {}): Promise<Workspace> {
  const folder = realFolder(dir);
  const found = await discover(folder, options.signal);
  const root = found.kind === "work_tree" ? found.repository.git.dir : undefined;
  const close = async (): Promise<void> => {
    if (found.kind !== "none") await found.repository.blobs.close();
  };
  try {
    const trusted = await trustedTree(folder, found, source, options.configRef);
    const context = await contextOf(folder, found, source);
    const dependencies = root === undefined ? undefined : await findDependencies(root, trusted, context.head);
    const pr = { ...context, dependencies };
    return { pr, trusted, name: basename(root ?? folder), ...(root !== undefined && { root }), close };
  } catch (error) {
    await close();
    throw error;
  }
}

async function contextOf(dir: string, found: Discovery, source: LocalSource): Promise<PrContext> {
  const checkout = found.kind === "work_tree" ? found.repository : undefined;
  if (source.kind === "diff") return patchContext(source.text, checkout?.workTree());
  if (source.kind === "files") return filesContext(dir, checkout, source.paths);
  if (source.kind === "range") {
    const repository = repositoryOf(found);
    const range = await describeRange(repository.git, source.base, source.head ?? "HEAD");
    const context = await commitsContext(repository, range);
    return { ...context, notices: checkout ? await editsLeftOut(checkout, range.headSha) : [] };
  }
  if (!checkout) throw found.kind === "none" ? found.error : notARepository(dir, "work tree");
  if (source.kind === "full") return filesContext(dir, checkout);
  return source.kind === "staged" ? stagedContext(checkout) : workTreeContext(checkout, source.base);
}

async function trustedTree(dir: string, found: Discovery, source: LocalSource, configRef?: string): Promise<Tree> {
  if (configRef === undefined && found.kind === "work_tree") {
    return source.kind === "staged" ? found.repository.indexTree() : found.repository.checkout();
  }
  if (configRef === undefined && (found.kind === "none" || source.kind !== "range")) {
    // This may be a home folder, so only the places that hold configuration are listed.
    const listed = (): string[] => walkDisk(dir, "", (folder) => /^\.github(\/|$)/.test(folder)).sort();
    return folderTree(dir, listed, () => true);
  }
  const repository = repositoryOf(found);
  const fallback = source.kind === "range" ? source.base : "HEAD";
  return repository.commitTree(await requireCommit(repository.git, configRef ?? fallback));
}

export function repositoryOf(found: Discovery): Repository {
  if (found.kind === "none") throw found.error;
  return found.repository;
}

type Discovery = { kind: "work_tree" | "bare"; repository: Repository } | { kind: "none"; error: InquestError };

export function realFolder(dir: string): string {
  const real = unlessUnreadable(() => (statSync(dir).isDirectory() ? realpathSync.native(dir) : undefined));
  if (real !== undefined) return real;
  throw new InquestError("INPUT_UNREADABLE", `${JSON.stringify(dir)} is not a folder.`, "Check the path in --repo.");
}

function notARepository(dir: string, lacking: string): InquestError {
  const fix = "Run inside a checkout or name one with --repo. --diff and --files need no repository.";
  return new InquestError("NOT_A_REPOSITORY", `${dir} is not inside a git ${lacking}.`, fix);
}

/** The top of the work tree that holds `dir`. */
export async function workTreeRoot(dir: string): Promise<string> {
  const found = await discover(realFolder(dir), undefined);
  if (found.kind === "work_tree") return found.repository.git.dir;
  throw new InquestError(
    "NOT_A_REPOSITORY",
    `${dir} is not inside a git work tree.`,
    "Run this in the checkout that was reviewed, or name it with --repo.",
  );
}

/** The repository that holds `dir`, which is a real path. */
export async function discover(dir: string, signal: AbortSignal | undefined): Promise<Discovery> {
  const probe = new Git(dir, { signal });
  let inWorkTree, wayUp;
  try {
    await probe.requireVersion();
    [inWorkTree, wayUp = ""] = (await probe.run(["rev-parse", "--is-inside-work-tree", "--show-cdup"])).split("\n");
  } catch (error) {
    if (hasCode(error, "GIT_UNAVAILABLE")) return { kind: "none", error };
    if (!hasCode(error, "GIT_FAILED") || !error.problem.includes("not a git repository")) throw error;
    return { kind: "none", error: notARepository(dir, "repository") };
  }
  if (inWorkTree !== "true") return { kind: "bare", repository: new Repository(probe) };

  const top = realFolder(join(dir, wayUp));
  const filterKeys = await probe.find(["config", "-z", "--name-only", "--get-regexp", "^filter\\."]);
  // git has no switch that turns filters off, so each one that is configured is emptied.
  const keys = filterKeys?.split("\0").slice(0, -1) ?? [];
  const settings = Object.fromEntries(keys.map((key) => [key, ""]));
  // `git commit -a` and `git commit FILE` give their hooks a temporary index.
  const index = process.env.GIT_INDEX_FILE;
  const variables: Settings = index ? { GIT_INDEX_FILE: index } : {};
  return { kind: "work_tree", repository: new Repository(new Git(top, { settings, variables, signal })) };
}

/** Whole files as a change. `names` are relative to `dir`; without them, it is every file of the repository. */
async function filesContext(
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
  const found = name.includes("\0") ? undefined : unlessUnreadable(() => locate(resolve(dir, name)));
  if (!found) throw refuse("does not exist or cannot be read", `Give a path relative to ${dir}.`);
  const path = pathInside(root, found.path);
  if (path === undefined) throw refuse(`is outside ${root}`, "Give the folder that holds it with --repo.");
  if (!found.folder) {
    if (readDisk(root, path).kind === "missing") throw refuse("cannot be read", "Name a file that you may read.");
    return [path];
  }
  const paths = known?.filter((each) => path === "" || `${each}/`.startsWith(`${path}/`)) ?? walkDisk(root, path);
  if (paths.length === 0) throw refuse("is a folder that is empty or git-ignored", "Name the files to review.");
  return paths;
}

/** The user may have typed a path through a link, such as /tmp on macOS. The last part is never followed. */
function locate(typed: string): { path: string; folder: boolean } {
  const stats = lstatSync(typed);
  const path = stats.isSymbolicLink()
    ? join(realpathSync.native(dirname(typed)), basename(typed))
    : realpathSync.native(typed);
  return { path, folder: stats.isDirectory() };
}
