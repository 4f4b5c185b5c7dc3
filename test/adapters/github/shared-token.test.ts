import { expect, it } from "vitest";
import { sharedAppToken } from "../../../src/adapters/forge/github-app/shared-token.js";
import { GitHubError } from "../../../src/adapters/forge/github/github-error.js";
import { hosted } from "../../support/hosted.js";

it("under the App, extends stays in the account and the installation, and keeps a private file from a public review", async () => {
  const { github, repo, name: repository } = await hosted({ "a.txt": "1\n" }, { "a.txt": "2\n" }, { isPrivate: true });
  const policy = github.addNeighbour("acme/policy", repo.dir, true);
  const mint = async (name: string) => {
    if (name === "policy") return policy.token;
    throw new GitHubError("GITHUB_REJECTED", "no such repository.", "", { status: 422, mayHaveLanded: false });
  };
  const own = { repository, apiUrl: github.apiUrl, token: github.token };
  const tokenFor = (owner: string, name: string) => sharedAppToken(own, { owner, repo: name }, mint);

  expect(await tokenFor("acme", "policy")).toBe(policy.token);
  await expect(tokenFor("rival", "policy")).rejects.toThrow("belongs to another account");
  await expect(tokenFor("acme", "payroll")).rejects.toThrow("the App is not installed");
  github.state.isPrivate = false;
  await expect(tokenFor("acme", "policy")).rejects.toThrow("which is private");
});
