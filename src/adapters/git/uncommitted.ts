import type { Change, ChangedFile } from "../../core/domain/diff/change.js";
import type { Notice } from "../../core/domain/report/schema.js";
import { plural } from "../../core/domain/text/lines.js";
import type { PrContext, Tree } from "../../core/ports/repository.js";
import { memoryTree } from "../../core/repository/memory.js";
import { compare, type HeadPlace } from "./compare.js";
import type { Git } from "./git.js";
import { gitHistory } from "./history.js";
import type { Repository } from "./repository.js";
import { describeRange, findCommit } from "./revisions.js";
import { wholeFiles } from "./whole-files.js";

/** Where a branch is likely to be merged, when the remote names no default branch. */
const USUAL_BASES = ["origin/main", "origin/master", "main", "master"];

export async function stagedContext(repository: Repository): Promise<PrContext> {
  const { base, files } = await since(repository, "HEAD", "stored");
  return contextOf(repository, { title: "Staged changes", body: "" }, files, base, repository.indexTree());
}

/** The files on disk against `HEAD`, or with `target` against the commit where the branch left it. */
export async function workTreeContext(repository: Repository, target?: string): Promise<PrContext> {
  const range = target === undefined ? undefined : await describeRange(repository.git, target, "HEAD");
  const [{ base, files }, untracked] = await Promise.all([
    since(repository, range?.baseSha ?? "HEAD", "on_disk"),
    repository.untracked(),
  ]);
  const isUntracked = new Set(untracked);
  const all = [
    // After `git rm --cached` a file is both deleted and untracked. It is still there, so it is the latter.
    ...files.filter((file) => !isUntracked.has(file.path)),
    ...wholeFiles(repository.git.dir, untracked, isUntracked),
  ].sort((a, b) => (a.path < b.path ? -1 : 1));
  const description = { title: range?.title || "Uncommitted changes", body: range?.body ?? "" };
  const notices = range || files.length > 0 ? [] : await commitsLeftOut(repository.git);
  return { ...contextOf(repository, description, all, base, repository.workTree(untracked)), notices };
}

/** With no edits to review, the user probably meant the branch. */
async function commitsLeftOut(git: Git): Promise<Notice[]> {
  const head = await findCommit(git, "HEAD");
  if (head === undefined) return [];
  const named = await git.find(["symbolic-ref", "--quiet", "--short", "refs/remotes/origin/HEAD"]);
  // The name goes into a command that will be pasted, and a remote may choose one that a shell would run.
  for (const name of named && /^[\w./-]+$/.test(named) ? [named, ...USUAL_BASES] : USUAL_BASES) {
    const tip = await findCommit(git, name);
    if (tip === undefined) continue;
    const ahead = Number(await git.run(["rev-list", "--count", `${tip}..${head}`, "--"]));
    const message = `Only uncommitted edits were looked for, and this branch has ${plural(ahead, "commit")} that ${name} lacks. To review the branch, run \`inquest review --base ${name}\`.`;
    return ahead === 0 ? [] : [{ code: "COMMITS_LEFT_OUT", level: "info", message }];
  }
  return [];
}

/** A review of the commit that is checked out would report a defect that is already fixed on disk. */
export async function editsLeftOut({ git }: Repository, headSha: string): Promise<Notice[]> {
  if ((await findCommit(git, "HEAD")) !== headSha) return [];
  const flags = ["--porcelain", "-z", "--no-renames", "--untracked-files=normal", "--ignore-submodules=all"];
  const [first, ...others] = (await git.records(["status", ...flags])).map((record) => record.slice(3));
  if (first === undefined) return [];
  const paths = others.length === 0 ? first : `${first} and ${plural(others.length, "other path")}`;
  const message = `Uncommitted edits to ${paths} were left out. Add --work-tree to review the branch with them.`;
  return [{ code: "EDITS_LEFT_OUT", level: "warning", message }];
}

async function since(
  repository: Repository,
  ref: string,
  head: HeadPlace,
): Promise<{ base: Tree; files: ChangedFile[] }> {
  const commit = await findCommit(repository.git, ref);
  const from = commit ?? (await repository.git.run(["hash-object", "-t", "tree", "--stdin"]));
  const flags = head === "stored" ? ["--cached", "--ita-invisible-in-index"] : [];
  const files = await compare(repository, ["diff-index", ...flags, from], head);
  return { base: commit === undefined ? memoryTree({}) : repository.commitTree(commit), files };
}

function contextOf(
  repository: Repository,
  description: Pick<Change, "title" | "body">,
  files: ChangedFile[],
  base: Tree,
  head: Tree,
): PrContext {
  const change = { ...description, files, ...(base.revision !== undefined && { baseSha: base.revision }) };
  const history = base.revision === undefined ? undefined : gitHistory(repository, base.revision);
  return { change, base, head, notices: [], history };
}
