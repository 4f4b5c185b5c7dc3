// What `extends` may read under the App, which can itself read more than the people who write a configuration file.
import { z } from "zod/v3";
import { hasCode, InquestError } from "../../../core/domain/errors.js";
import { createGitHub } from "../github/client.js";
import { shaped } from "../github/github-error.js";
import type { ForgeSettings, RepositoryName } from "../settings.js";

async function isPrivate(settings: ForgeSettings): Promise<boolean> {
  const { data } = await createGitHub(settings).rest.repos.get({ ...settings.repository });
  return shaped(z.object({ private: z.boolean() }), data, "the repository").private;
}

/** The token for a shared file's repository. `mint` makes one for a repository of the same installation. */
export async function sharedAppToken(
  own: ForgeSettings,
  repository: RepositoryName,
  mint: (repo: string) => Promise<string>,
): Promise<string> {
  const { owner, repo } = repository;
  const refusal = (why: string, fix: string): InquestError =>
    new InquestError("CONFIG_INVALID", `extends names ${owner}/${repo}, ${why}.`, fix);
  if (owner.toLowerCase() !== own.repository.owner.toLowerCase()) {
    throw refusal(
      "which belongs to another account",
      `Keep the shared file in a repository of ${own.repository.owner}.`,
    );
  }
  const token = await mint(repo).catch((error: unknown) => {
    if (!hasCode(error, "GITHUB_REJECTED", "GITHUB_NOT_FOUND")) throw error;
    throw refusal("which does not exist, or on which the App is not installed", "Add it to the App's repositories.");
  });
  if ((await isPrivate({ ...own, repository, token })) && !(await isPrivate(own))) {
    throw refusal("which is private, and a public review could quote it", "Extend a public repository.");
  }
  return token;
}
