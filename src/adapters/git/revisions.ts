import type { Change } from "../../core/domain/diff/change.js";
import { describeCommits } from "../../core/domain/diff/parse-commit.js";
import { hasCode, InquestError } from "../../core/domain/errors.js";
import type { PrContext } from "../../core/ports/repository.js";
import { compare } from "./compare.js";
import type { Git } from "./git.js";
import { gitHistory } from "./history.js";
import type { Repository } from "./repository.js";

export async function findCommit(git: Git, ref: string): Promise<string | undefined> {
  const verify = (name: string): Promise<string | undefined> =>
    git.find(["rev-parse", "--quiet", "--verify", "--end-of-options", name]);
  // The suffix would become part of a search such as `:/text`, so that takes two steps.
  const object = ref.includes(":") ? await verify(ref) : ref;
  return object === undefined || object.startsWith("^") ? undefined : verify(`${object}^{commit}`);
}

export async function requireCommit(git: Git, ref: string): Promise<string> {
  let detail = "";
  try {
    const commit = await findCommit(git, ref);
    if (commit !== undefined) return commit;
  } catch (error) {
    // For a name such as `@{upstream}`, git fails and says why.
    if (!hasCode(error, "GIT_FAILED")) throw error;
    detail = `: ${error.problem.slice(0, -1)}`;
  }
  throw new InquestError(
    "REF_NOT_FOUND",
    `${JSON.stringify(ref)} is not a branch, tag or commit of this repository${detail}.`,
    "Check the spelling, or fetch it first; a remote's branch is named like origin/main.",
  );
}

/** The commits that `head` adds to the history that it shares with `base`. */
export async function describeRange(git: Git, base: string, head: string): Promise<Required<Omit<Change, "files">>> {
  const [baseTip, headSha] = [await requireCommit(git, base), await requireCommit(git, head)];
  const baseSha = await git.find(["merge-base", baseTip, headSha]);
  if (baseSha === undefined) {
    const shallow = (await git.run(["rev-parse", "--is-shallow-repository"])) === "true";
    throw new InquestError(
      "NO_MERGE_BASE",
      `${JSON.stringify(base)} and ${JSON.stringify(head)} share no commit${shallow ? " in this shallow clone" : ""}.`,
      shallow
        ? "Run `git fetch --unshallow`, or check out with fetch-depth: 0."
        : "Give a base that the head grew from.",
    );
  }
  const flags = ["--no-merges", "--reverse", "--encoding=UTF-8", "--format=%x00%B%x00"];
  const log = await git.records(["rev-list", ...flags, `${baseTip}..${headSha}`, "--"]);
  const messages = log.filter((_, index) => index % 2 === 1);
  return { ...describeCommits(messages), baseSha, headSha };
}

export async function commitsContext(
  repository: Repository,
  change: Required<Omit<Change, "files">>,
  deepen?: (git: Git) => Promise<unknown>,
): Promise<PrContext> {
  const files = await compare(repository, ["diff-tree", "-r", change.baseSha, change.headSha], "stored");
  return {
    change: { ...change, files },
    base: repository.commitTree(change.baseSha),
    head: repository.commitTree(change.headSha),
    notices: [],
    history: gitHistory(repository, change.baseSha, deepen),
  };
}
