import { z } from "zod/v3";
import { hasCode, InquestError } from "../../../core/domain/errors.js";
import type { Workspace } from "../../../core/ports/repository.js";
import { fetchPullRequest } from "../../git/index.js";
import type { GitHub } from "./client.js";
import { shaped } from "./github-error.js";
import type { GitHubPull } from "./pull-request.js";
import { trustedCommit } from "./trusted.js";
import { openWithoutGit } from "./without-git/workspace.js";

export interface OpenSettings {
  token: string | undefined;
  /** A branch, tag or commit. By default the default branch. */
  configRef?: string;
  tempDir?: string;
  signal?: AbortSignal;
}

const comparison = z.object({ merge_base_commit: z.object({ sha: z.string() }) });

/** The pull request at exactly `pull.headSha`. Commits are named by SHA, since a fork's branch is not in the repository. */
export async function openPullRequest(github: GitHub, pull: GitHubPull, settings: OpenSettings): Promise<Workspace> {
  const { token, configRef, tempDir, signal } = settings;
  const [mergeBaseSha, trustedSha] = await Promise.all([
    findMergeBase(github, pull),
    trustedCommit(github, pull, configRef),
  ]);
  const { cloneUrl: url, headSha, title, body } = pull;
  try {
    return await fetchPullRequest({ url, token, mergeBaseSha, headSha, trustedSha, title, body, tempDir, signal });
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
