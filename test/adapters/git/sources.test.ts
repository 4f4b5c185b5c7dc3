import { copyFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { createRepo, scratch } from "../../support/git.js";
import { LAST_COMMIT, numbered, open, text } from "./open.js";

afterEach(() => vi.unstubAllEnvs());

describe("a range", () => {
  it("is the merge-base diff, titled from its commits, with configuration from the checkout", async () => {
    const repo = createRepo();
    const baseSha = repo.commit({ "a.py": "a\n", "old.py": numbered(9) });
    repo.git("switch", "-qc", "topic");
    const headSha = repo.commit({ "a.py": "b\n", "old.py": null, "x b/é\t.py": numbered(10) }, "Move it\n\nBecause.");
    repo.git("switch", "-q", "main");
    repo.commit({ "later.py": "main moved on\n" });
    const { change, base, head, trusted, name, root } = await open(repo.dir, {
      kind: "range",
      base: "main",
      head: "topic",
    });
    expect(change).toMatchObject({ title: "Move it", body: "Because.", baseSha, headSha });
    expect(change.files).toMatchObject([
      { path: "a.py", status: "modified", additions: 1, deletions: 1 },
      { path: "x b/é\t.py", previousPath: "old.py", status: "renamed", additions: 1 },
    ]);
    expect([await base.read("a.py"), await head.read("a.py")]).toEqual([text("a\n"), text("b\n")]);
    expect(await trusted.list()).toContain("later.py");
    expect([name, root]).toEqual([basename(repo.dir), repo.dir]);
  });

  it("trusts configRef when given, and works in a bare repository", async () => {
    const repo = createRepo();
    repo.commit({ "c.yml": "old\n" });
    repo.commit({ "c.yml": "new\n" });
    expect(await (await open(repo.dir, LAST_COMMIT, { configRef: "HEAD~" })).trusted.read("c.yml")).toEqual(
      text("old\n"),
    );
    const bare = scratch();
    repo.git("clone", "-q", "--bare", ".", bare);
    const { files, trusted } = await open(bare, LAST_COMMIT);
    expect([files.length, await trusted.read("c.yml")]).toEqual([1, text("old\n")]);
  });

  it("takes a base by any name that git has for its commit", async () => {
    const repo = createRepo();
    const baseSha = repo.commit({ a: "1\n" }, "Start the shop");
    repo.git("tag", "--annotate", "--message", "First", "v1");
    repo.commit({ a: "2\n" });
    for (const base of ["v1", "HEAD~", "main@{1}", ":/the shop", "HEAD^{/Start}", baseSha.slice(0, 8)]) {
      expect((await open(repo.dir, { kind: "range", base })).change.baseSha, base).toBe(baseSha);
    }
  });

  it("has its root at the top of a linked work tree, from deep inside it", async () => {
    const repo = createRepo();
    repo.commit({ "a/b/c.py": "1\n" });
    repo.commit({ "a/b/c.py": "2\n" });
    const linked = join(scratch(), "linked");
    repo.git("worktree", "add", "--quiet", "--detach", linked);
    expect((await open(join(linked, "a/b"), LAST_COMMIT)).root).toBe(linked);
  });

  it("names what is wrong with the folder, the refs or git", async () => {
    const repo = createRepo();
    repo.commit({ a: "a" });
    repo.git("switch", "-q", "--orphan", "other");
    repo.commit({ b: "b" });
    for (const base of ["nope", "--output=x", "HEAD:b", "main..other", "^main", "main@{u}", ""]) {
      await expect(open(repo.dir, { kind: "range", base }), base).rejects.toThrow("REF_NOT_FOUND");
    }
    await expect(open(repo.dir, { kind: "range", base: "main" })).rejects.toThrow("NO_MERGE_BASE");
    await expect(open(scratch(), LAST_COMMIT)).rejects.toThrow("NOT_A_REPOSITORY");
    await expect(open(join(repo.dir, "nope"), LAST_COMMIT)).rejects.toThrow("INPUT_UNREADABLE");
    await expect(open(repo.dir, LAST_COMMIT, { signal: AbortSignal.abort() })).rejects.toThrow("CANCELLED");
    vi.stubEnv("PATH", scratch());
    await expect(open(repo.dir, LAST_COMMIT)).rejects.toThrow("GIT_UNAVAILABLE");
  });
});

describe("the work tree", () => {
  it("holds staged, unstaged and untracked files, from a sub-folder too", async () => {
    const repo = createRepo();
    repo.commit({
      ".gitignore": "*.log\n",
      "sub/s.py": "1\n",
      "u.py": "1\n",
      "gone.py": "g\n",
      "same.py": "1\n",
      "same.png": "\0",
    });
    repo.write({ "sub/s.py": "word\n" });
    repo.git("add", "sub");
    repo.write({
      "u.py": "2\n",
      "gone.py": null,
      "new.py": "word\n",
      "x.log": "word\n",
      "same.py": "1\n",
      "same.png": "\0",
    });
    const { files, head, trusted } = await open(join(repo.dir, "sub"), { kind: "work_tree" });
    expect(files.map((file) => [file.path, file.status, file.untracked])).toEqual([
      ["gone.py", "deleted", undefined],
      ["new.py", "added", true],
      ["sub/s.py", "modified", undefined],
      ["u.py", "modified", undefined],
    ]);
    expect(await head.list()).toEqual([".gitignore", "same.png", "same.py", "sub/s.py", "u.py"]);
    expect((await head.search({ terms: ["word"], limit: 9 })).matches).toEqual([
      { path: "sub/s.py", line: 1, text: "word" },
    ]);
    expect([await head.read("new.py"), await head.read("x.log")]).toEqual([text("word\n"), { kind: "ignored" }]);
    expect(await trusted.list()).toContain("new.py");
  });

  it("needs no commit", async () => {
    const repo = createRepo();
    repo.write({ "a.py": "a\n", "b.py": "b\n" });
    repo.git("add", "a.py");
    expect((await open(repo.dir, { kind: "work_tree" })).files).toMatchObject([{ path: "a.py" }, { untracked: true }]);
    expect((await open(repo.dir, { kind: "staged" })).files).toMatchObject([{ path: "a.py", status: "added" }]);
  });

  it("shows a conflict's markers, while the index names the file as unreviewed", async () => {
    const repo = createRepo();
    repo.commit({ "a.py": "0\n", "b.py": "0\n" });
    repo.git("switch", "-qc", "topic");
    repo.commit({ "a.py": "1\n", "b.py": "1\n" });
    repo.git("switch", "-q", "main");
    repo.commit({ "a.py": "2\n" });
    expect(() => repo.git("merge", "topic")).toThrow();
    const other = { path: "b.py", additions: 1 };
    expect((await open(repo.dir, { kind: "work_tree" })).files).toMatchObject([{ path: "a.py", additions: 4 }, other]);
    const conflict = { unavailable: expect.stringContaining("conflict") };
    expect((await open(repo.dir, { kind: "staged" })).files).toMatchObject([conflict, other]);
  });
});

describe("staged changes", () => {
  it("come from the index alone, or from the one that a hook was given", async () => {
    const repo = createRepo();
    repo.commit({ "a.py": "committed\n" });
    repo.write({ "a.py": "hook\n" });
    repo.git("add", "a.py");
    copyFileSync(join(repo.dir, ".git/index"), join(repo.dir, ".git/next"));
    repo.write({ "a.py": "staged\n" });
    repo.git("add", "a.py");
    repo.write({ "a.py": "disk\n", "later.py": "x\n" });
    repo.git("add", "--intent-to-add", "later.py");
    const { files, head, trusted } = await open(repo.dir, { kind: "staged" });
    expect(files).toMatchObject([{ hunks: [{ lines: [{ text: "committed" }, { text: "staged" }] }] }]);
    expect([await head.read("a.py"), await trusted.read("a.py")]).toEqual([text("staged\n"), text("staged\n")]);
    expect((await head.search({ terms: ["staged", "disk"], limit: 9 })).matches).toMatchObject([{ text: "staged" }]);
    vi.stubEnv("GIT_INDEX_FILE", ".git/next");
    expect(await (await open(repo.dir, { kind: "staged" })).head.read("a.py")).toEqual(text("hook\n"));
  });
});

describe("whole files", () => {
  it("are named from the folder, and folders expand without what git ignores", async () => {
    const repo = createRepo();
    repo.commit({ ".gitignore": "*.log\n", "src/a.py": "\uFEFFa\r\nb\r\n", "src/d/b.py": "", "src/d2.py": "" });
    repo.write({ "src/d/new.py": "", "src/d/x.log": "", "private.py": "" });
    const { files, head } = await open(join(repo.dir, "src"), { kind: "files", paths: ["./a.py", "d/", "a.py"] });
    expect(files).toMatchObject([
      { path: "src/a.py", status: "added", hunks: [{ lines: [{ text: "a" }, { text: "b", newLine: 2 }] }] },
      { path: "src/d/b.py" },
      { path: "src/d/new.py", untracked: true },
    ]);
    expect((await head.read("private.py")).kind).toBe("ignored");
    expect((await open(repo.dir, { kind: "full" })).files).toHaveLength(6);
    for (const path of ["nope.py", "..", "a\0b"]) {
      await expect(open(repo.dir, { kind: "files", paths: [path] })).rejects.toThrow("INPUT_UNREADABLE");
    }
  });

  it("need no repository, and then nothing else can be read", async () => {
    const dir = scratch();
    for (const name of ["a.py", "b.py"]) writeFileSync(join(dir, name), "word\n");
    const { files, head, trusted } = await open(dir, { kind: "files", paths: ["a.py"] });
    expect(files).toMatchObject([{ path: "a.py", additions: 1 }]);
    expect(await head.read("b.py")).toEqual({ kind: "missing" });
    expect((await head.search({ terms: ["word"], limit: 9 })).matches).toHaveLength(1);
    expect(await trusted.read("b.py")).toEqual(text("word\n"));
  });
});

describe("a patch", () => {
  const before = numbered(20);
  const after = `${before.replace("line 2\n", "two\n")}end\n`;
  function patched() {
    const repo = createRepo();
    repo.commit({ "a.py": before, "other.py": "end\n" });
    repo.commit({ "a.py": after, "new.py": "new\n" });
    return { repo, source: { kind: "diff", text: repo.git("diff", "HEAD~") } as const };
  }

  it.each(["HEAD", "HEAD~"])("has both sides of a file when %s is checked out", async (revision) => {
    const { repo, source } = patched();
    repo.git("switch", "-q", "--detach", revision);
    const { base, head, notices } = await open(repo.dir, source);
    expect([await base.read("a.py"), await head.read("a.py"), notices]).toEqual([text(before), text(after), []]);
    expect([await base.list(), await head.list()]).toEqual([
      ["a.py", "other.py"],
      ["a.py", "new.py", "other.py"],
    ]);
    expect((await head.search({ terms: ["end"], limit: 9 })).matches).toMatchObject([
      { line: 21 },
      { path: "other.py" },
    ]);
    expect((await base.search({ terms: ["end"], limit: 9 })).matches).toMatchObject([{ path: "other.py" }]);
  });

  it("serves no text that its hunks do not match, but an added file's", async () => {
    const { repo, source } = patched();
    repo.write({ "a.py": `moved\n${after}` });
    for (const dir of [repo.dir, scratch()]) {
      const { base, head, notices } = await open(dir, source);
      expect([await base.read("a.py"), await head.read("a.py")]).toEqual([{ kind: "missing" }, { kind: "missing" }]);
      expect(await head.read("new.py")).toEqual(text("new\n"));
      expect(notices).toMatchObject([{ code: "DIFF_HUNKS_ONLY" }]);
    }
  });
});
