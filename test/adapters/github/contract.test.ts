import { expect, it } from "vitest";
import { createForge } from "../../../src/adapters/forge/index.js";
import { forgeContract } from "../../forge/contract.js";
import { skippingClock } from "../../support/clock.js";
import { createBranches } from "../../support/git.js";
import { contractHost } from "../../support/github/contract-host.js";
import { hosted } from "../../support/hosted.js";

forgeContract("GitHub", async (base, change) => {
  const site = await hosted(base, change);
  const { token, apiUrl } = site.github;
  const host = contractHost(
    site,
    await createForge("github", { repository: site.name, apiUrl, token, clock: skippingClock() }),
  );
  return {
    ...host,
    share: (files) => site.github.addNeighbour("acme/policy", createBranches(files, {}).repo.dir).name,
  };
});

it("asks for the token before every request, so that one may expire", async () => {
  const { github, pull, name: repository } = await hosted({ "a.txt": "1\n" }, { "a.txt": "2\n" });
  const token = async () => {
    github.state.grants.clear();
    return github.issueToken({ "pull-requests": "read", contents: "read" });
  };
  const forge = await createForge("github", { repository, apiUrl: github.apiUrl, token });
  await forge.readConversation(pull.number);
  await forge.readConversation(pull.number);
  expect(new Set(github.requests.map(({ headers }) => headers.authorization)).size).toBe(2);
});
