import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { createRepo, scratch } from "../support/git.js";
import { prose, type RecordedCall, type Script, startModelServer, toolCall } from "../support/model-server.js";
import { inquest } from "../support/product.js";

describe("inquest init", () => {
  it("writes a workflow and a valid configuration at the root, and overwrites neither", async () => {
    const repo = createRepo();
    repo.commit({ "src/a.js": "1;\n" });
    const read = (path: string) => readFileSync(join(repo.dir, ".github", path), "utf8");
    await inquest(["init", "--action", "acme/inquest@v1"], { cwd: join(repo.dir, "src") });
    expect(read("workflows/inquest.yml")).toContain("uses: acme/inquest@v1");
    expect((await inquest(["doctor"], { cwd: repo.dir })).stdout).toMatch(/^ok +options/m);

    repo.write({ ".github/inquest.yml": "fail_on: major\n" });
    expect((await inquest(["init"], { cwd: repo.dir })).stdout).toContain("Kept .github/inquest.yml");
    expect(read("inquest.yml")).toBe("fail_on: major\n");
  });

  it("says what a file that it kept still lacks, and gives no steps for a workflow that it did not write", async () => {
    const repo = createRepo();
    repo.commit({ ".github/inquest.yaml": "fail_on: major\n", ".github/workflows/inquest.yml": "on: push\n" });
    const { stdout } = await inquest(["init", "--extends", "acme/policy", "--provider", "openai"], { cwd: repo.dir });
    expect(stdout).toContain('Unless .github/inquest.yaml has this line, add it: extends: "acme/policy"');
    expect(stdout).toContain("move .github/workflows/inquest.yml away");
    expect(stdout).not.toMatch(/OPENAI_API_KEY|your-org/);
  });

  it.for([
    ["", "Wrote .github/workflows/inquest.yml"],
    ["GitLab", "Wrote .gitlab-ci.yml"],
    ["svn", "Use one of github, gitlab, gitea"],
  ] as const)("reads INQUEST_FORGE=%s as every command does", async ([forge, said]) => {
    const { stdout, stderr } = await inquest(["init"], { cwd: createRepo().dir, env: { INQUEST_FORGE: forge } });
    expect(stdout + stderr).toContain(said);
  });

  it("proposes sandbox_setup from the lock files", async () => {
    const repo = createRepo();
    repo.commit({ "package-lock.json": "{}\n", "go.sum": "\n" });
    expect((await inquest(["init"], { cwd: repo.dir })).stdout).toContain("sandbox_setup: npm ci && go mod download\n");
  });
});

describe("inquest doctor", () => {
  async function doctor(key: string | undefined, config = "", script: Script = {}, settings = {}, env = {}) {
    const repo = createRepo();
    repo.commit({ "a.js": "1;\n" });
    repo.write({ ".github/inquest.yml": config });
    const model = await startModelServer(script, { apiKey: "dummy-key", ...settings });
    onTestFinished(() => model.close());
    return inquest(["doctor"], { cwd: repo.dir, env: { INQUEST_API_KEY: key, INQUEST_BASE_URL: model.url, ...env } });
  }

  it("reads the configuration outside a repository, as a review of a patch does", async () => {
    const cwd = scratch();
    mkdirSync(join(cwd, ".github"));
    writeFileSync(join(cwd, ".github/inquest.yml"), "fail_om: major\n");
    const { stdout } = await inquest(["doctor"], { cwd });
    expect(stdout).toMatch(/^warn +git .*\nfail +options .*fail_on/);
  });

  it("passes when the model answers", async () => {
    const { code, stdout } = await doctor("dummy-key");
    expect([code, stdout]).toEqual([0, expect.stringMatching(/^ok +model +claude/m)]);
  });

  it.each([
    [{}, ""],
    [{ INQUEST_PROVIDER: "azure" }, "model: gpt-5.6"],
    [{ INQUEST_PROVIDER: "openai" }, "model: gemini-3-pro-preview"],
  ])("runs a tool loop with %j %s, and reports the prompt and the cache", async (env, config) => {
    const plan = ({ turn, text }: RecordedCall) =>
      turn === 0 ? toolCall("read_file", { path: "notes.txt" }) : { paths: /\w{8}\.txt/.exec(text) };
    const { stdout } = await doctor("dummy-key", config, { plan }, {}, env);
    expect(stdout).toMatch(/^ok +model .*tool loop.*\nok +prompt .*counted \d+.*quoted.*\nok +cache .*read \d{4} /m);
  });

  it.each([
    ["a cache that is off", "prompt_cache: off", {}, {}, /^warn +cache/m],
    ["an endpoint that counts nothing", "", {}, { reportUsage: false }, /^warn +prompt/m],
    ["a small window", "model: qwen3:8b", {}, { silentWindow: 4096 }, /^fail +model +MODEL_PROMPT_TRUNCATED/m],
    ["a model that calls no tool", "", { plan: prose("Hello.") }, {}, /^fail +model .*structured_output/m],
    ["each model", "fallback_model: ours", {}, {}, /^ok +model +ours[^]*^warn +price .*ours/m],
    [
      "a gateway's own words",
      "",
      {},
      { requiredHeaders: { "x-team-id": "7" } },
      /^fail +model .*\(missing header x-team-id\)\. Give the header that it asks for in headers\.$/m,
    ],
  ])("reports %s", async (_, config, script, settings, line) => {
    const env = config.includes("qwen") ? { INQUEST_PROVIDER: "openai" } : {};
    expect((await doctor("dummy-key", config, script, settings, env)).stdout).toMatch(line);
  });

  it.each([
    [undefined, "", /^fail +key/m],
    ["a-mistyped-key", "", /^fail +model +MODEL_AUTH_FAILED/m],
    ["dummy-key", "fail_om: major\n", /^fail +options .*fail_on/m],
  ])("fails with the key %j and the configuration %j", async (key, config, line) => {
    const { code, stdout } = await doctor(key, config);
    expect([code, stdout]).toEqual([1, expect.stringMatching(line)]);
    expect(stdout).not.toContain("a-mistyped-key");
  });
});
