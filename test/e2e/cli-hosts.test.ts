import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { listen } from "../adapters/llm/setup.js";
import { createRepo, scratch } from "../support/git.js";
import { startGitLab } from "../support/gitlab/index.js";
import { BASE, CHANGE, startReader } from "../support/hosted-life.js";
import { inquest } from "../support/product.js";
import { inverted } from "../support/scene.js";

async function openPipeline() {
  const [gitlab, reader] = await Promise.all([startGitLab(BASE, CHANGE), startReader()]);
  const env = {
    ...{ GITLAB_CI: "true", CI_SERVER_URL: gitlab.url, CI_API_V4_URL: gitlab.settings.apiUrl, CI_PROJECT_ID: "1" },
    ...{ CI_MERGE_REQUEST_IID: "7", CI_COMMIT_SHA: gitlab.project.headSha, GITLAB_TOKEN: gitlab.settings.token },
    ...reader.env,
  };
  return {
    ...gitlab,
    env,
    run: (args: string[], more = {}) => inquest(["review", ...args], { cwd: scratch(), env: { ...env, ...more } }),
  };
}

describe("inquest review in a GitLab pipeline", () => {
  it("posts the review and leaves a Code Quality report, by the script that `init` writes", async () => {
    const { env, project } = await openPipeline();
    const repo = createRepo();
    await inquest(["init", "--forge", "gitlab", "--action", "tools/inquest@v2"], { cwd: repo.dir });
    const { variables, script, artifacts } = parse(readFileSync(join(repo.dir, ".gitlab-ci.yml"), "utf8")).inquest;
    // A function stands in for the clone, and puts the bundle where that would.
    const git = `git() { echo "$*" >&2; ln -s "${process.env.INQUEST_TEST_DIST}" "\${@: -1}/dist"; }`;
    const all = {
      ...env,
      ...variables,
      PATH: process.env.PATH,
      TMPDIR: scratch(),
      INQUEST_STORE: "none",
      INQUEST_SANDBOX: "none",
      ANTHROPIC_API_KEY: "dummy-key",
    };
    const ended = await promisify(execFile)("bash", ["-ec", [git, ...script].join("\n")], {
      cwd: repo.dir,
      env: all,
    }).catch((error) => error);
    expect([ended.code, ended.stderr]).toEqual([
      1,
      expect.stringContaining(`--branch v2 ${env.CI_SERVER_URL}/tools/inquest.git`),
    ]);
    expect(project.discussions).toHaveLength(2);
    expect(JSON.parse(readFileSync(join(repo.dir, artifacts.reports.codequality), "utf8"))).toEqual([
      {
        description: inverted.title,
        check_name: "inquest/logic",
        fingerprint: expect.stringMatching(/^\w+$/),
        severity: "major",
        location: { path: "src/pay.ts", lines: { begin: 3 } },
      },
    ]);
  });

  it("needs no flag to find the merge request, and posts nothing without --post", async () => {
    const { run, project } = await openPipeline();
    const { stdout } = await run([], {
      CI_COMMIT_SHA: "f".repeat(40),
      CI_MERGE_REQUEST_SOURCE_BRANCH_SHA: project.headSha,
    });
    expect([stdout, project.discussions]).toEqual([expect.stringContaining(inverted.title), []]);
  });

  it("passes over a draft, with a report that GitLab can read", async () => {
    const { run, project } = await openPipeline();
    project.draft = true;
    expect(await run(["--post", "--format", "codequality"])).toMatchObject({
      code: 0,
      stdout: "[]\n",
      stderr: expect.stringContaining("draft"),
    });
  });

  it("says what is missing, and prints no token", async () => {
    const { run, page } = await openPipeline();
    expect(await run(["--post"], { GITLAB_TOKEN: " " })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("Set GITLAB_TOKEN"),
    });
    expect(await run(["--post"], { CI_MERGE_REQUEST_IID: "" })).toMatchObject({
      code: 2,
      stderr: expect.stringContaining("needs a pull request"),
    });
    const { code, stderr } = await run(["--pr", page], { GITLAB_TOKEN: "first-half\nsecond-half" });
    expect([code, stderr]).toEqual([3, expect.not.stringContaining("-half")]);
  });
});

it("looks for a local review's shared file on the pipeline's host, and says when it is not there", async () => {
  const { env } = await openPipeline();
  const repo = createRepo();
  repo.commit({ ".github/inquest.yml": "extends: acme/absent\n" });
  const elsewhere = { GITHUB_API_URL: `${env.CI_SERVER_URL}/not-github` };
  expect(await inquest(["review", "--full"], { cwd: repo.dir, env: { ...env, ...elsewhere } })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/CONFIG_INVALID: .* extends acme\/absent, which does not exist.*GitLab answered/),
  });
});

it("does not look on github.com for the shared file of another server's clone", async () => {
  const repo = createRepo();
  repo.commit({ ".github/inquest.yml": "extends: acme/policy\n" });
  repo.git("remote", "add", "origin", "git@code.example.com:acme/shop.git");
  // Should the refusal ever fail, its request ends here.
  const proxy = await listen((_, response) => void response.writeHead(502).end());
  expect(await inquest(["review", "--full"], { cwd: repo.dir, env: { HTTPS_PROXY: proxy.url } })).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/origin is code\.example\.com[^]*INQUEST_FORGE/),
  });
});

describe("inquest init", () => {
  it.for([
    ["gitlab", { ".gitlab-ci.yml": "test: {}\n" }, ".gitlab/inquest.yml"],
    ["gitlab", {}, ".gitlab-ci.yml"],
    ["gitea", {}, ".gitea/workflows/inquest.yml"],
    ["gitea", { ".github/workflows/test.yml": "on: push\n" }, ".github/workflows/inquest.yml"],
  ] as const)("for %s beside %j writes %s", async ([forge, files, path]) => {
    const repo = createRepo();
    repo.commit(files);
    const { stdout } = await inquest(["init", "--forge", forge], { cwd: repo.dir });
    expect(stdout).toContain(`Wrote ${path}.`);
    expect(readFileSync(join(repo.dir, path), "utf8")).toBe(
      readFileSync(new URL(`../../docs/pipelines/${forge}.yml`, import.meta.url), "utf8"),
    );
    expect(repo.git("diff", "--name-only")).toBe("");
    expect((await inquest(["init", "--forge", forge], { cwd: repo.dir })).stdout).not.toContain("Wrote");
  });
});
