import { onTestFinished } from "vitest";
import { createGitHub, type GitHubSettings } from "../../src/adapters/forge/github/client.js";
import { skippingClock } from "./clock.js";
import { createBranches, type Edits } from "./git.js";
import { type GitHubOptions, startGitHub } from "./github/index.js";

/** A repository with `base` on main and a pull request that makes `change`, on a stand-in that closes with the test. */
export async function hosted(base: Edits = {}, change: Edits = {}, options: Omit<GitHubOptions, "dir"> = {}) {
  const { repo, baseSha, headSha } = createBranches(base, change);
  const github = await startGitHub({ dir: repo.dir, ...options });
  onTestFinished(github.close);
  const clock = skippingClock();
  const connect = (settings: Partial<GitHubSettings> = {}) =>
    createGitHub({ token: github.token, apiUrl: github.apiUrl, clock, ...settings });
  const name = { owner: github.owner, repo: github.repo };
  return {
    repo,
    baseSha,
    headSha,
    github,
    pull: github.openPull({ head: "feature" }),
    name,
    connect,
    client: connect(),
  };
}
