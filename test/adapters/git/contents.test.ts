import { chmodSync, existsSync, rmSync, symlinkSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import type { LocalSource } from "../../../src/adapters/git/local.js";
import { changedLines } from "../../../src/core/domain/diff/change.js";
import { MAX_FILE_BYTES } from "../../../src/core/domain/limits.js";
import { createRepo, type Edits, type Repo, scratch } from "../../support/git.js";
import { LAST_COMMIT, numbered, open, text } from "./open.js";

afterEach(() => vi.unstubAllEnvs());

const SOURCES: LocalSource[] = [LAST_COMMIT, { kind: "staged" }, { kind: "work_tree" }];

describe.each(SOURCES)("from the source $kind", (source) => {
  /** Brings the edits on disk to where this source looks for them. */
  function settle(repo: Repo) {
    if (source.kind === "range") repo.commit({});
    else repo.git("add", "--all", ...(source.kind === "work_tree" ? ["--intent-to-add"] : []));
  }

  function change(before: Edits, after: Edits) {
    const repo = createRepo();
    repo.commit(before);
    repo.write(after);
    settle(repo);
    return repo;
  }

  it("the sandbox gets a file's own bytes and mode, and a link's target", async () => {
    const large = Buffer.alloc(MAX_FILE_BYTES + 1, 1);
    const repo = change({}, { "large.bin": large, run: "\uFEFFecho\r\n" });
    chmodSync(join(repo.dir, "run"), 0o755);
    symlinkSync("../outside", join(repo.dir, "link"));
    settle(repo);
    const { head } = await open(repo.dir, source);
    const raw = await Promise.all(["large.bin", "run", "link", "link/x"].map(async (path) => head.readRaw?.(path)));
    expect(raw.map((file) => file?.mode)).toEqual(["file", "executable", "link", undefined]);
    expect(large.equals(raw[0]!.bytes)).toBe(true);
    expect([String(raw[1]?.bytes), String(raw[2]?.bytes)]).toEqual(["\uFEFFecho\r\n", "../outside"]);
  });

  it("neither a NUL byte nor an attribute makes text binary", async () => {
    const repo = change(
      { "a.py": "a\n", notes: "n\n", plain: "p\n", "i.png": "\0a", "old.png": "\0moved" },
      {
        ".gitattributes": "* binary\n*.png diff\n",
        "[a].py": "evil\n",
        "a.py": "\0\nevil\n",
        notes: "\0\nevil\n",
        plain: "evil\n",
        run: "#!/bin/sh\n\0\nevil\n",
        "i.png": "\0\nevil\n",
        "old.png": null,
        "new.png": "\0moved",
      },
    );
    const { files, head } = await open(repo.dir, source);
    const hidden = ["[a].py", "a.py", "notes", "plain", "run"];
    const shown = files.filter((file) => changedLines(file.hunks).some((line) => line.text === "evil"));
    expect(shown.map((file) => file.path)).toEqual(hidden);
    expect(files.filter((file) => file.kind === "binary").map((file) => file.path)).toEqual(["i.png", "new.png"]);
    expect([await head.read("notes"), await head.read("i.png")]).toEqual([text("\0\nevil\n"), { kind: "binary" }]);
    expect((await head.search({ terms: ["evil"], limit: 9 })).matches.map((match) => match.path)).toEqual(hidden);
  });

  it("no setting changes a hunk or runs a program", async () => {
    const repo = change({ "a.py": `\n${numbered(30)}` }, { "a.py": `\nnew\n${numbered(29)}` });
    const { files } = await open(repo.dir, source);
    const [mark, program] = [join(scratch(), "ran"), join(scratch(), "program")];
    writeFileSync(program, `#!/bin/sh\ntouch ${mark}\n`, { mode: 0o755 });
    const programs = [
      "core.fsmonitor",
      "diff.external",
      "diff.d.textconv",
      "diff.d.command",
      "filter.f.clean",
      "filter.f.process",
    ];
    for (const key of programs) repo.git("config", key, program);
    const switches = ["filter.f.required", "diff.noprefix", "diff.suppressBlankEmpty", "diff.d.binary", "grep.column"];
    for (const key of switches) repo.git("config", key, "true");
    for (const key of ["diff.context", "diff.interHunkContext"]) repo.git("config", key, "40");
    repo.git("config", "color.ui", "always");
    repo.write({ ".git/info/attributes": "* filter=f diff=d\n" });
    vi.stubEnv("GIT_DIFF_OPTS", "--unified=0");
    vi.stubEnv("GIT_EXTERNAL_DIFF", program);
    const again = await open(repo.dir, source);
    expect(again.files).toEqual(files);
    expect(files[0]?.hunks.map((hunk) => hunk.lines.length)).toEqual([5, 4]);
    expect((await again.head.search({ terms: ["new"], limit: 1 })).matches).toEqual([
      { path: "a.py", line: 2, text: "new" },
    ]);
    expect(existsSync(mark)).toBe(false);
  });

  it("links and submodules have their kind, and no read leaves the root", async () => {
    const outside = scratch();
    writeFileSync(join(outside, "x.py"), "outside\n");
    const repo = createRepo();
    repo.commit({ "dir/x.py": "inside\n", "was.py": "file\n" });
    for (const [name, target] of [
      ["dir", outside],
      ["was.py", join(outside, "x.py")],
    ] as const) {
      rmSync(join(repo.dir, name), { recursive: true });
      symlinkSync(target, join(repo.dir, name));
    }
    repo.write({ "sub/f": "" });
    createRepo(join(repo.dir, "sub")).commit({});
    if (source.kind !== "work_tree") settle(repo);
    const { files, head } = await open(repo.dir, source);
    expect(files.map((file) => `${file.path} ${file.kind}`)).toEqual([
      "dir link",
      "dir/x.py text",
      "sub submodule",
      "was.py link",
    ]);
    expect(await head.read("was.py")).toEqual({ kind: "link" });
    for (const path of [
      "dir/x.py",
      join(outside, "x.py"),
      `../../${outside}/x.py`,
      ".git/config",
      "sub",
      "sub/f",
      "",
      "a\0",
    ]) {
      expect((await head.read(path)).kind, path).not.toBe("text");
    }
    expect((await head.search({ terms: ["outside"], limit: 9 })).matches).toEqual([]);
  });

  it("one changed line in a very large file has its hunk, and a very large patch has none", async () => {
    const large = numbered(MAX_FILE_BYTES / 10);
    const repo = change(
      { "a.py": large },
      { "a.py": large.replace("line 9\n", "nine\n"), "b.py": large, "c.py": "c\n" },
    );
    const { files, head } = await open(repo.dir, source);
    expect(files).toMatchObject([
      { additions: 1, hunks: [expect.anything()] },
      { hunks: [], additions: Math.floor(MAX_FILE_BYTES / 10), unavailable: "its patch is larger than 2 MiB" },
      { additions: 1 },
    ]);
    expect(await Promise.all([head.read("a.py"), head.read("c.py")])).toEqual([{ kind: "too_large" }, text("c\n")]);
  });

  it("reads Latin-1, CRLF and a byte-order mark alike in hunks, reads and searches", async () => {
    const repo = change({}, { "a.py": Buffer.from("caf\xe9\n", "latin1"), "b.py": "\uFEFFcafe\r\n" });
    const { files, head } = await open(repo.dir, source);
    const lines = ["caf\uFFFD", "cafe"];
    expect(files.map((file) => file.hunks[0]?.lines[0]?.text)).toEqual(lines);
    expect((await head.search({ terms: ["caf"], limit: 9 })).matches.map((match) => match.text)).toEqual(lines);
    expect(await head.read("b.py")).toEqual({ ...text("cafe\r\n"), byteOrderMark: true });
  });

  it("a search is literal, filtered before its limit, and says when it stopped", async () => {
    const repo = change({}, { "a.py": "-x.\n".repeat(50_000), "b\n.py": "-xy\n-x.\n", "c.py": "words\nword\n" });
    const { head } = await open(repo.dir, source);
    expect(await head.search({ terms: ["-x."], limit: 2 })).toMatchObject({ matches: [{}, {}], truncated: true });
    expect(await head.search({ terms: ["-x.", ""], limit: 1, where: (path) => path !== "a.py" })).toEqual({
      matches: [{ path: "b\n.py", line: 2, text: "-x." }],
      truncated: false,
    });
    expect((await head.search({ terms: ["word"], wholeWords: true, limit: 9 })).matches).toMatchObject([{ line: 2 }]);
  });
});

it("names a source file that is too large to compare, and reads on", async () => {
  const repo = createRepo();
  repo.commit({});
  repo.write({ "a.py": "", "b.py": "\0b\n" });
  truncateSync(join(repo.dir, "a.py"), 65 * 2 ** 20);
  repo.commit({});
  expect((await open(repo.dir, LAST_COMMIT)).files).toMatchObject([
    { kind: "text", unavailable: "it is larger than 64 MiB" },
    { additions: 1 },
  ]);
});

it("gives all of 3,200 changed files, even when an attribute hides them", async () => {
  const repo = createRepo();
  repo.commit({ ".gitattributes": "* -diff\n" });
  const paths = Array.from({ length: 3200 }, (_, index) => `src/${index % 40}/file${index}.py`);
  repo.commit(Object.fromEntries(paths.map((path) => [path, `${path}\n`])));
  const { files, head } = await open(repo.dir, LAST_COMMIT);
  expect(files.map((file) => file.hunks[0]?.lines[0]?.text)).toEqual(paths.toSorted());
  expect(await Promise.all(paths.map((path) => head.read(path)))).toEqual(paths.map((path) => text(`${path}\n`)));
});
