import { expect, it } from "vitest";
import { loadOptions, memoryTree } from "../../../src/core/index.js";
import type { OpenHost } from "../../../src/shell/server/host.js";
import { readSettings } from "../../../src/shell/server/settings.js";
import { openWithToken } from "../../../src/shell/server/token-host.js";
import { startGitLab } from "../../support/gitlab/index.js";
import { PROJECT } from "../../support/gitlab/project.js";

it("with one token for every repository, extends reads only those that the operator shares within their account", async () => {
  const gitlab = await startGitLab({ "policy.yml": "language: German\n" }, { "a.txt": "1\n" });
  async function languageOf(name: string, shared?: string) {
    const env = {
      ...{ GITLAB_URL: gitlab.url, GITLAB_TOKEN: gitlab.settings.token, INQUEST_WEBHOOK_SECRET: crypto.randomUUID() },
      ...{ INQUEST_ACCOUNTS: "acme, globex", INQUEST_SHARED_REPOSITORIES: shared },
    };
    const given = { env, settings: readSettings({}, env), log: { hide() {} } };
    const host = await openWithToken("gitlab")(given as unknown as Parameters<OpenHost>[0]);
    const { forge } = await host.connect({ id: "1", account: name.split("/")[0]!, name, installation: "token" }, {});
    const own = memoryTree({ ".github/inquest.yml": `extends: ${PROJECT}:policy.yml\n` });
    return (await loadOptions({}, own, forge)).language;
  }

  await expect(languageOf("acme/blog")).rejects.toThrow("INQUEST_SHARED_REPOSITORIES");
  await expect(languageOf("acme/blog", "acme/payments")).rejects.toThrow("INQUEST_SHARED_REPOSITORIES");
  await expect(languageOf("globex/blog", PROJECT)).rejects.toThrow("own account");
  expect(gitlab.requests).toEqual([]);
  expect(await languageOf("acme/blog", `acme/policy, ${PROJECT.toUpperCase()}`)).toBe("German");
  expect(await languageOf(PROJECT)).toBe("German");
  await expect(languageOf("acme/blog", "policy")).rejects.toThrow("such as acme/policy");
});
