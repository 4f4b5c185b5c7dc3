import { basename } from "node:path";
import type { PrContext, Tree, Workspace } from "../../core/ports/repository.js";
import { findDependencies } from "./dependencies.js";
import { discover, type Discovery, notARepository, realFolder } from "./discover.js";
import { walkDisk } from "./disk.js";
import { folderTree } from "./folder-tree.js";
import { filesContext } from "./named-files.js";
import { patchContext } from "./patch-context.js";
import type { Repository } from "./repository.js";
import { rangeContext, requireCommit } from "./revisions.js";
import { stagedContext, workTreeContext } from "./uncommitted.js";

export type LocalSource =
  | { kind: "work_tree" }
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

function contextOf(dir: string, found: Discovery, source: LocalSource): Promise<PrContext> {
  const checkout = found.kind === "work_tree" ? found.repository : undefined;
  if (source.kind === "diff") return patchContext(source.text, checkout?.workTree());
  if (source.kind === "files") return filesContext(dir, checkout, source.paths);
  if (source.kind === "range") return rangeContext(repositoryOf(found), source.base, source.head ?? "HEAD");
  if (!checkout) throw found.kind === "none" ? found.error : notARepository(dir, "work tree");
  if (source.kind === "full") return filesContext(dir, checkout);
  return source.kind === "staged" ? stagedContext(checkout) : workTreeContext(checkout);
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

function repositoryOf(found: Discovery): Repository {
  if (found.kind === "none") throw found.error;
  return found.repository;
}
