// Where configuration comes from.
import { z } from "zod/v3";
import { InquestError } from "../../../core/domain/errors.js";
import type { Tree } from "../../../core/ports/repository.js";
import type { RepositoryName } from "../settings.js";
import type { GitHub } from "./client.js";
import { GitHubError, shaped } from "./github-error.js";
import { Snapshot } from "./without-git/snapshot.js";
import { treeOf } from "./without-git/workspace.js";

const commit = z.object({ sha: z.string() });

/** The SHA of `configRef`, or of the default branch's tip. */
export async function trustedCommit(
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
