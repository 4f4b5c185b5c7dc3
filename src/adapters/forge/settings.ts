import type { Clock } from "../../core/ports/clock.js";
import type { RequestLimits } from "../../core/ports/forge.js";
import type { Clone } from "../git/clone-cache.js";

export interface RepositoryName {
  owner: string;
  repo: string;
}

/** Where a forge is, and how to sign in to it. */
export interface ForgeSettings extends RequestLimits {
  repository: RepositoryName;
  /** A function is asked before every request, so that a token can expire during a run. */
  token: string | (() => Promise<string>) | undefined;
  /** Gives the token for another repository, which `extends` names. Where it gives none, `token` is used. */
  sharedToken?: (repository: RepositoryName) => Promise<string | undefined>;
  /** Such as `https://api.github.com`, or `https://HOST/api/vN`: 3 on GitHub Enterprise Server, 4 on GitLab, 1 on Gitea. */
  apiUrl: string;
  /** By default it follows from `apiUrl`. */
  graphqlUrl?: string;
  /** Where pull requests are fetched to. */
  tempDir?: string;
  /** In place of that, lends a clone that is kept from one run to the next. */
  borrowClone?: () => Promise<Clone>;
  clock?: Clock;
}

/** The settings for another repository on the same host. */
export async function sharedSettings(settings: ForgeSettings, name: string): Promise<ForgeSettings> {
  const slash = name.lastIndexOf("/");
  const repository = { owner: name.slice(0, slash), repo: name.slice(slash + 1) };
  return { ...settings, repository, token: (await settings.sharedToken?.(repository)) ?? settings.token };
}

export async function currentToken(token: ForgeSettings["token"]): Promise<string | undefined> {
  return typeof token === "function" ? token() : token;
}
