import { describe, expect, it } from "vitest";
import { locate } from "../../src/adapters/forge/locate.js";

describe("--pr", () => {
  it.for([
    ["https://gitlab.com/a/b/c/-/merge_requests/7/diffs#note_1", {}, "gitlab https://gitlab.com/api/v4 a/b c"],
    [
      "https://x.test/git/a/b/-/merge_requests/7",
      { GITLAB_URL: "https://X.test/git/" },
      "gitlab https://X.test/git/api/v4 a b",
    ],
    [" a/b/c!7 ", {}, "gitlab https://gitlab.com/api/v4 a/b c"],
    ["a/b!7", { GITLAB_CI: "true", CI_API_V4_URL: "https://x.test/api/v4" }, "gitlab https://x.test/api/v4 a b"],
    ["a/b#7", { GITLAB_CI: "true" }, "github https://api.github.com a b"],
    ["http://x.test:3000/git/a/b/pulls/7/files", {}, "gitea http://x.test:3000/git/api/v1 a b"],
    ["a/b#7", { FORGEJO_ACTIONS: "true", GITHUB_SERVER_URL: "https://x.test" }, "gitea https://x.test/api/v1 a b"],
    ["https://github.com/a/b/pull/7", { GITEA_URL: "https://x.test" }, "github https://api.github.com a b"],
  ] as const)("reads %s", ([text, env, expected]) => {
    const { forge, apiUrl, repository, trigger } = locate(text, undefined, env);
    expect([`${forge} ${apiUrl} ${repository.owner} ${repository.repo}`, trigger?.pullNumber]).toEqual([expected, 7]);
  });

  it.for([
    ["https://x.test.example/a/b/pulls/7", undefined, { GITEA_URL: "https://x.test" }, "another server"],
    ["https://other.test/a/b/-/merge_requests/7", undefined, { GITLAB_URL: "https://x.test" }, "another server"],
    ["a/b#7", "gitea", {}, "Set GITEA_URL"],
    ["a/b#7", "gitea", { GITEA_URL: "x.test" }, "GITEA_URL is not an address"],
    ["../b#7", "gitea", { GITEA_URL: "https://x.test" }, "--pr cannot be"],
    ["https://x.test/a/b/pulls/7", "gitlab", {}, "--pr cannot be"],
  ] as const)("refuses %s with forge %s and %j", ([text, forge, env, message]) => {
    expect(() => locate(text, forge, env)).toThrow(message);
  });
});
