import { chmodSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { readPullRequest } from "../../../src/adapters/forge/github/pull-request.js";
import { openPullRequest, type OpenSettings } from "../../../src/adapters/forge/github/workspace.js";
import { scratch } from "../../support/git.js";
import type { Fault } from "../../support/github/index.js";
import { hosted } from "../../support/hosted.js";

type Hosted = Awaited<ReturnType<typeof hosted>>;

async function open({ client, name, github }: Hosted, settings: Partial<OpenSettings> = {}) {
  const pull = await readPullRequest(client, name, 1);
  const workspace = await openPullRequest(client, pull, { token: github.token, ...settings });
  onTestFinished(() => workspace.close());
  return workspace;
}

const lines = (count: number, word = "line") => Array.from({ length: count }, (_, at) => `${word} ${at}\n`).join("");
const manyFiles = (count: number) =>
  Object.fromEntries(Array.from({ length: count }, (_, at) => [`src/${at}.py`, `value = ${at}\n`]));
const NO_GIT = { servesGit: false };

describe("reading a pull request", () => {
  it("gives plain data", async () => {
    const { client, name, github, pull, baseSha, headSha } = await hosted({}, { a: "1\n" }, { isPrivate: true });
    Object.assign(pull, { draft: true, fork: true, locked: true });
    github.as("maintainer").merge(pull);
    expect(await readPullRequest(client, name, 1)).toEqual({
      ...name,
      ...{ number: 1, title: "A change", body: "", author: "author", baseRef: "main", baseSha, headSha },
      ...{ state: "closed", merged: true, locked: true, draft: true, fork: true, isPrivate: true },
      defaultBranch: "main",
      headRef: "only-in-the-fork",
      labels: [],
      repositoryUrl: `${github.serverUrl}/acme/shop`,
      cloneUrl: `${github.serverUrl}/acme/shop.git`,
    });
  });

  it("fails for a number that does not exist, and for JSON that is not a pull request", async () => {
    const { client, name, github } = await hosted();
    await expect(readPullRequest(client, name, 2)).rejects.toMatchObject({ code: "GITHUB_NOT_FOUND" });
    github.inject({ fault: { body: { ok: true } } });
    await expect(readPullRequest(client, name, 1)).rejects.toMatchObject({ code: "GITHUB_UNAVAILABLE" });
  });
});

describe.each([
  { how: "git", servesGit: true },
  { how: "the API", servesGit: false },
])("a pull request opened through $how", ({ servesGit }) => {
  it("is compared with its merge base and trusts the default branch's tip, even from a private fork", async () => {
    const site = await hosted(
      { a: "1\n", config: "old" },
      { a: "2\n" },
      { servesGit, isPrivate: true, enterprise: true },
    );
    site.pull.fork = true;
    site.repo.git("switch", "--quiet", "main");
    const tip = site.repo.commit({ config: "new" });
    site.repo.git("tag", "main", "feature");
    site.pull.base = tip;
    const { pr, trusted, name } = await open(site);
    expect(pr.change).toMatchObject({ baseSha: site.baseSha, headSha: site.headSha, files: [{ path: "a" }] });
    expect(await trusted.read("config")).toEqual({ kind: "text", text: "new" });
    expect([trusted.revision, name, pr.notices.length]).toEqual([tip, "acme/shop", servesGit ? 0 : 1]);
  });

  it("holds all of 301 files and a file of over 20,000 lines, past the limits of GitHub's diff", async () => {
    const big = lines(25_000, "a line that is long enough to lose its patch");
    const { pr } = await open(await hosted({}, { ...manyFiles(301), "big.py": big }, { servesGit }));
    expect(pr.change.files.filter((file) => file.hunks.length === 1)).toHaveLength(302);
    expect(pr.change.files[0]).toMatchObject({ path: "big.py", additions: 25_000 });
  });

  it("stays at the head that was read when a push lands meanwhile", async () => {
    const site = await hosted({ a: "1\n", b: "b\n" }, { a: "2\n" }, { servesGit });
    site.github.inject({ at: /compare/, run: () => site.repo.commit({ a: "3\n", b: null }) });
    const { files } = (await open(site)).pr.change;
    expect(files.flatMap((file) => file.hunks[0].lines.map((line) => line.text))).toEqual(["1", "2"]);
  });

  it("never follows a link", async () => {
    const site = await hosted({ ".env": "private\n" }, {}, { servesGit });
    symlinkSync(".env", join(site.repo.dir, "notes.md"));
    site.repo.commit({});
    const { pr } = await open(site);
    expect(pr.change.files).toMatchObject([{ path: "notes.md", kind: "link" }]);
    expect(await pr.head.read("notes.md")).toEqual({ kind: "link" });
  });
});

describe("opening a pull request", () => {
  it("reads configuration at config_ref, and names one that does not exist", async () => {
    const site = await hosted({ config: "old" }, { config: "new" });
    site.repo.git("branch", "team/rules");
    expect((await open(site, { configRef: "team/rules" })).trusted.revision).toBe(site.headSha);
    await expect(open(site, { configRef: "nope" })).rejects.toThrow(/^REF_NOT_FOUND: config_ref "nope"/);
  });

  it("fails when the two sides share no history", async () => {
    const site = await hosted({ a: "1\n" });
    site.repo.git("switch", "--quiet", "--orphan", "unrelated");
    site.pull.head = site.repo.commit({ b: "2\n" }, "another root");
    await expect(open(site)).rejects.toMatchObject({ code: "NO_MERGE_BASE" });
  });

  it("does not fall back once it is cancelled", async () => {
    const opening = open(await hosted(), { signal: AbortSignal.abort() });
    await expect(opening).rejects.toMatchObject({ code: "CANCELLED" });
  });
});

describe("without git", () => {
  it.each([
    ["patches", {}],
    ["no patches", { patchBytes: 0 }],
    ["a tree that is cut short", { treeEntries: 2 }],
  ])("the change is the one that git gives, from %s", async (_, limits) => {
    const moved = lines(30, "moved");
    const site = await hosted(
      {
        ...{ "café/pay.py": lines(20), "x b/z.txt": "no newline", "tab\there.txt": "a\r\nb\r\n", "gone.py": "gone\n" },
        ...{ "old/name.go": moved, "same.txt": lines(9, "same"), "run.sh": "true\n", "to-folder": "file\n" },
        ...{ "logo.png": Uint8Array.of(1, 0, 1), "hidden.js": "ok()\n" },
      },
      { "to-folder": null },
    );
    chmodSync(join(site.repo.dir, "run.sh"), 0o755);
    site.repo.commit({
      ...{
        "café/pay.py": lines(20).replace("line 9", "nine"),
        "x b/z.txt": "a newline\n",
        "tab\there.txt": "a\r\nc\r\n",
      },
      ...{
        "gone.py": null,
        "old/name.go": null,
        "new/name.go": `${moved}more\n`,
        empty: "",
        "to-folder/inside": "in\n",
      },
      ...{ "same.txt": null, "renamed.txt": lines(9, "same"), "logo.png": Uint8Array.of(2, 0, 2) },
      "hidden.js": "ok()\n//\0\nevil()\n",
    });
    const expected = (await open(site)).pr;
    site.github.state.servesGit = false;
    Object.assign(site.github.state.limits, limits);
    const { pr } = await open(site);
    expect(pr.change).toEqual(expected.change);
    for (const path of ["café/pay.py", "logo.png", "gone.py", "new", "", "run.sh/x", "../run.sh", "/run.sh"]) {
      expect(await pr.head.read(path), path).toEqual(await expected.head.read(path));
    }
  });

  it("a notice gives the cause, and search says that it covers only the changed files", async () => {
    const site = await hosted({ "caller.py": "pay()\n", "pay.py": "" }, { "pay.py": "def pay(): pass\n" }, NO_GIT);
    const { pr } = await open(site);
    expect(pr.notices).toEqual([
      { code: "GIT_FAILED", level: "warning", message: expect.stringMatching(/503.*Search/) },
    ]);
    expect(await pr.head.list()).toEqual(["caller.py", "pay.py"]);
    expect(await pr.head.search({ terms: ["pay"], limit: 9 })).toMatchObject({
      matches: [{ path: "pay.py", line: 1 }],
      partial: "the changed files",
    });
  });

  it("a machine that has no git is served too", async () => {
    const site = await hosted({}, { a: "1\n" });
    vi.stubEnv("PATH", scratch());
    onTestFinished(() => void vi.unstubAllEnvs());
    expect((await open(site)).pr).toMatchObject({
      change: { files: [{ path: "a" }] },
      notices: [{ code: "GIT_UNAVAILABLE" }],
    });
  });

  it("every file past the 3,000 that GitHub lists is compared or named as unavailable", async () => {
    const { pr } = await open(await hosted({}, manyFiles(3150), NO_GIT));
    expect(pr.change.files.filter((file) => file.additions === 1)).toHaveLength(3100);
    expect(pr.change.files.filter((file) => file.unavailable)).toHaveLength(50);
    expect(pr.notices[0].message).toContain("50 files could not be had");
  });

  it("a file with no patch that is too large to compare, or that gained NUL bytes, is named", async () => {
    const site = await hosted(
      { rules: "allow\n" },
      { "dump.sql": lines(250_000), rules: `deny${"\0".repeat(8)}\n` },
      NO_GIT,
    );
    expect((await open(site)).pr.change.files.map((file) => file.unavailable)).toEqual([
      expect.stringContaining("larger than 2 MiB"),
      "it is text on one side only",
    ]);
  });

  it.each<[RegExp, Fault]>([
    [/\/files$/, 406],
    [/\/files$/, "html"],
    [/\/trees\//, 404],
    [/\/trees\//, { body: {} }],
    [/\/compare\//, 403],
  ])("a failure of %s (%j) is an error, never an empty change", async (at, fault) => {
    const site = await hosted({}, { a: "1\n" }, NO_GIT);
    site.github.inject({ at, fault, times: Infinity });
    await expect(open(site)).rejects.toThrow(/^GITHUB_/);
  });

  it("a file that could not be fetched is an error, not a missing file, and can be read later", async () => {
    const site = await hosted({ config: "never_send" }, { a: "1\n" }, NO_GIT);
    const { trusted } = await open(site);
    site.github.inject({ at: /\/blobs\//, fault: 404 });
    await expect(trusted.read("config")).rejects.toMatchObject({ code: "GITHUB_NOT_FOUND" });
    expect(await trusted.read("config")).toEqual({ kind: "text", text: "never_send" });
  });
});
