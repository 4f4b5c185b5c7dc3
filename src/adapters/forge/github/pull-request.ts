import { z } from "zod/v3";
import type { GitHub, RepositoryName } from "./client.js";
import { shaped } from "./shaped.js";

/** A pull request as it stood when it was read. */
export interface PullRequest extends RepositoryName {
  number: number;
  title: string;
  body: string;
  /** The login, or `ghost` for a deleted account. */
  author: string;
  state: "open" | "closed";
  merged: boolean;
  locked: boolean;
  draft: boolean;
  /** The head is in another repository, or in one that has been deleted. */
  fork: boolean;
  baseRef: string;
  /** A commit of the base branch. It is not the merge base. */
  baseSha: string;
  headSha: string;
  repositoryUrl: string;
  cloneUrl: string;
  defaultBranch: string;
  isPrivate: boolean;
}

const pullSchema = z.object({
  title: z.string(),
  body: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  state: z.enum(["open", "closed"]),
  merged: z.boolean().default(false),
  locked: z.boolean().default(false),
  draft: z.boolean().default(false),
  head: z.object({ sha: z.string(), repo: z.object({ full_name: z.string() }).nullish() }),
  base: z.object({
    ref: z.string(),
    sha: z.string(),
    repo: z.object({
      full_name: z.string(),
      html_url: z.string(),
      clone_url: z.string(),
      default_branch: z.string(),
      private: z.boolean(),
    }),
  }),
});

export async function readPullRequest(
  github: GitHub,
  { owner, repo }: RepositoryName,
  number: number,
): Promise<PullRequest> {
  const { data } = await github.rest.pulls.get({ owner, repo, pull_number: number });
  const { base, head, ...pull } = shaped(pullSchema, data, `pull request ${number}`);
  return {
    owner,
    repo,
    number,
    title: pull.title,
    body: pull.body ?? "",
    author: pull.user?.login ?? "ghost",
    state: pull.state,
    merged: pull.merged,
    locked: pull.locked,
    draft: pull.draft,
    fork: head.repo?.full_name !== base.repo.full_name,
    baseRef: base.ref,
    baseSha: base.sha,
    headSha: head.sha,
    repositoryUrl: base.repo.html_url,
    cloneUrl: base.repo.clone_url,
    defaultBranch: base.repo.default_branch,
    isPrivate: base.repo.private,
  };
}
