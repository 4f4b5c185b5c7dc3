import { hasCode } from "../../core/domain/errors.js";
import { once } from "../../core/domain/text/memoise.js";
import type { FileCommit, History } from "../../core/ports/repository.js";
import type { Git } from "./git.js";
import type { Repository } from "./repository.js";

const MAX_COMMITS = 300;
/** A look-up waits for git, and the review waits for the look-up. */
const TIMEOUT_MS = 30_000;
/** A NUL starts each commit, so an empty record tells it from a file's status. */
const LOG = "log -z --follow -M --name-status --root --no-color --no-show-signature --no-relative --encoding=UTF-8";
const FORMAT = "--format=%x00%H %as %P%x00%B";

/** The history that leads to the commit `from`. `deepen` fetches it, once, when it is first asked for. */
export function gitHistory(repository: Repository, from: string, deepen?: (git: Git) => Promise<unknown>): History {
  async function inTime<T>(work: (git: Git) => Promise<T>): Promise<T> {
    const timeout = AbortSignal.timeout(TIMEOUT_MS);
    try {
      return await work(repository.git.until(timeout));
    } catch (cause) {
      if (timeout.aborted && hasCode(cause, "CANCELLED")) throw new Error("git took too long.", { cause });
      throw cause;
    }
  }
  const fetched = once(async () => deepen && (await inTime(deepen)));
  const ask = <T>(work: (git: Git) => Promise<T>): Promise<T> => fetched().then(() => inTime(work));

  return {
    log: (path) => ask((git) => log(git, from, path)),
    blame: (path, line) =>
      ask(async (git) => {
        const flags = ["--porcelain", "--no-textconv", "--ignore-revs-file=", `-L${line},${line}`];
        return (await git.run(["blame", ...flags, from, "--", path])).replace(/ .*/s, "");
      }),
    touched: (commit) =>
      ask((git) => git.records(["diff-tree", "-r", "-z", "--root", "--name-only", "--no-commit-id", commit, "--"])),
    read: (commit, path) => repository.commitTree(commit).read(path),
  };
}

async function log(git: Git, from: string, path: string): Promise<FileCommit[]> {
  const records = await git.records([...LOG.split(" "), FORMAT, `-${MAX_COMMITS}`, from, "--", path]);
  const commits: FileCommit[] = [];
  for (let at = 0; at < records.length;) {
    const [, header = "", message = ""] = records.slice(at, (at += 3));
    const [id = "", date = "", parent] = header.trim().split(" ");
    const end = records.indexOf("", at);
    const [status = "", first = path, second = first] = records.slice(at, (at = end < 0 ? records.length : end));
    // Where a shallow clone ends, git hides a commit's parents, which the commit itself still names.
    const shallow = !parent && /^tree \w+\nparent /.test(await git.run(["cat-file", "commit", id]));
    const renamed = /^\s*[RC]/.test(status);
    commits.push({
      id,
      parent,
      date,
      message,
      shallow,
      ...(renamed ? { previousPath: first, path: second } : { path: first }),
    });
  }
  return commits;
}
