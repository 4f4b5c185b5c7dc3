import type { ChangedFile } from "../../core/domain/diff/change.js";
import type { PrContext, Tree } from "../../core/ports/repository.js";
import { memoryTree } from "../../core/repository/memory.js";
import { compare, type HeadPlace } from "./compare.js";
import { gitHistory } from "./history.js";
import type { Repository } from "./repository.js";
import { findCommit } from "./revisions.js";
import { wholeFiles } from "./whole-files.js";

export async function stagedContext(repository: Repository): Promise<PrContext> {
  const { base, files } = await sinceHead(repository, "stored");
  return contextOf(repository, "Staged changes", files, base, repository.indexTree());
}

export async function workTreeContext(repository: Repository): Promise<PrContext> {
  const [{ base, files }, untracked] = await Promise.all([sinceHead(repository, "on_disk"), repository.untracked()]);
  const isUntracked = new Set(untracked);
  const all = [
    // After `git rm --cached` a file is both deleted and untracked. It is still there, so it is the latter.
    ...files.filter((file) => !isUntracked.has(file.path)),
    ...wholeFiles(repository.git.dir, untracked, isUntracked),
  ].sort((a, b) => (a.path < b.path ? -1 : 1));
  return contextOf(repository, "Uncommitted changes", all, base, repository.workTree(untracked));
}

async function sinceHead(repository: Repository, head: HeadPlace): Promise<{ base: Tree; files: ChangedFile[] }> {
  const commit = await findCommit(repository.git, "HEAD");
  const from = commit ?? (await repository.git.run(["hash-object", "-t", "tree", "--stdin"]));
  const flags = head === "stored" ? ["--cached", "--ita-invisible-in-index"] : [];
  const files = await compare(repository, ["diff-index", ...flags, from], head);
  return { base: commit === undefined ? memoryTree({}) : repository.commitTree(commit), files };
}

function contextOf(repository: Repository, title: string, files: ChangedFile[], base: Tree, head: Tree): PrContext {
  const change = { title, body: "", files, ...(base.revision !== undefined && { baseSha: base.revision }) };
  const history = base.revision === undefined ? undefined : gitHistory(repository, base.revision);
  return { change, base, head, notices: [], history };
}
