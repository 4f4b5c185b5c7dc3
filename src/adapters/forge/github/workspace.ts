import { z } from "zod/v3";
import { hasCode, InquestError } from "../../../core/domain/errors.js";
import type { Tree, Workspace } from "../../../core/ports/repository.js";
import { fetchPullRequest } from "../../git/fetch.js";
import type { ForgeSettings, RepositoryName } from "../settings.js";
import type { GitHub } from "./client.js";
import { GitHubError, shaped } from "./github-error.js";
import type { GitHubPull } from "./pull-request.js";
import { Snapshot } from "./without-git/snapshot.js";
import { openWithoutGit, treeOf } from "./without-git/workspace.js";

export interface OpenSettings extends Pick<ForgeSettings, "token" | "tempDir" | "borrowClone" | "signal"> {
  /** A branch, tag or commit. By default the default branch. */
  configRef?: string;
}

const comparison = z.object({ merge_base_commit: z.object({ sha: z.string() }) });

/** The pull request at exactly `pull.headSha`. Commits are named by SHA, since a fork's branch is not in the repository. */
export async function openPullRequest(github: GitHub, pull: GitHubPull, settings: OpenSettings): Promise<Workspace> {
  const { configRef, ...fetching } = settings;
  const [mergeBaseSha, trustedSha] = await Promise.all([
    findMergeBase(github, pull),
    trustedCommit(github, pull, configRef),
  ]);
  const { cloneUrl: url, headSha, title, body } = pull;
  try {
    return await fetchPullRequest({ ...fetching, url, mergeBaseSha, headSha, trustedSha, title, body });
  } catch (error) {
    if (!hasCode(error, "GIT_UNAVAILABLE", "GIT_FAILED")) throw error;
    return openWithoutGit(github, pull, { mergeBaseSha, trustedSha, cause: error });
  }
}

async function findMergeBase(github: GitHub, { owner, repo, baseSha, headSha, baseRef }: GitHubPull): Promise<string> {
  try {
    const basehead = `${baseSha}...${headSha}`;
    const { data } = await github.rest.repos.compareCommitsWithBasehead({ owner, repo, basehead, per_page: 1 });
    return shaped(comparison, data, "the merge base").merge_base_commit.sha;
  } catch (error) {
    if (!hasCode(error, "GITHUB_NOT_FOUND") || !error.problem.includes("No common ancestor")) throw error;
    throw new InquestError("NO_MERGE_BASE", `the pull request shares no history with ${baseRef}.`, "Rebase it.");
  }
}

// Where configuration comes from.

const commit = z.object({ sha: z.string() });

/** The SHA of `configRef`, or of the default branch's tip. */
async function trustedCommit(
  github: GitHub,
  { owner, repo, defaultBranch }: RepositoryName & { defaultBranch: string },
  configRef = defaultBranch,
): Promise<string> {
  if (configRef === defaultBranch) {
    // Asked for as a branch: a bare name can find a tag of that name, and tags are seldom protected.
    const { data } = await github.rest.git.getRef({ owner, repo, ref: `heads/${defaultBranch}` });
    return shaped(z.object({ object: commit }), data, "the default branch").object.sha;
  }
  try {
    const { data } = await github.rest.repos.getCommit({ owner, repo, ref: configRef, per_page: 1 });
    return shaped(commit, data, "config_ref").sha;
  } catch (error) {
    if (!(error instanceof GitHubError) || (error.status !== 404 && error.status !== 422)) throw error;
    throw new InquestError(
      "REF_NOT_FOUND",
      `config_ref ${JSON.stringify(configRef)} is not a branch, tag or commit of ${owner}/${repo}.`,
      "Check the spelling, or leave it out to use the default branch.",
    );
  }
}

/** That commit's files, for a task that needs a file or two and no fetch. */
export async function openTrusted(github: GitHub, { owner, repo }: RepositoryName, configRef?: string): Promise<Tree> {
  const { data } = await github.rest.repos.get({ owner, repo });
  const defaultBranch = shaped(z.object({ default_branch: z.string() }), data, "the repository").default_branch;
  const sha = await trustedCommit(github, { owner, repo, defaultBranch }, configRef);
  return treeOf(await Snapshot.open(github, { owner, repo }, sha), []);
}
