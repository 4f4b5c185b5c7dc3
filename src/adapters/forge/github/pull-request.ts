import { z } from "zod/v3";
import type { PullRequest } from "../../../core/ports/forge.js";
import type { RepositoryName } from "../settings.js";
import type { GitHub } from "./client.js";
import { shaped } from "./github-error.js";

export type GitHubPull = PullRequest & RepositoryName;

const pullSchema = z.object({
  title: z.string(),
  body: z.string().nullish(),
  user: z.object({ login: z.string() }).nullish(),
  state: z.enum(["open", "closed"]),
  merged: z.boolean().default(false),
  locked: z.boolean().default(false),
  draft: z.boolean().default(false),
  labels: z.array(z.object({ name: z.string() })).default([]),
  head: z.object({ ref: z.string().optional(), sha: z.string(), repo: z.object({ full_name: z.string() }).nullish() }),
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
): Promise<GitHubPull> {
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
    labels: pull.labels.map(({ name }) => name),
    headRef: head.ref,
    baseRef: base.ref,
    baseSha: base.sha,
    headSha: head.sha,
    repositoryUrl: base.repo.html_url,
    cloneUrl: base.repo.clone_url,
    defaultBranch: base.repo.default_branch,
    isPrivate: base.repo.private,
  };
}
