import { describe, expect, it } from "vitest";
import { parseHunks, parsePatch } from "../../../src/core/domain/diff/parse.js";
import { MAX_FILE_BYTES } from "../../../src/core/domain/limits.js";
import { createRepo } from "../../support/git.js";

const HUNK = "@@ -1,3 +1,3 @@\n one\n \n-two\n+2\n";
const PATCH = `diff --git a/src/x.py b/src/x.py\nindex 1111111..2222222 100644\n--- a/src/x.py\n+++ b/src/x.py\n${HUNK}`;
const FILE = {
  path: "src/x.py",
  status: "modified",
  kind: "text",
  additions: 1,
  deletions: 1,
  hunks: [
    {
      lines: [
        { kind: "context", text: "one", oldLine: 1, newLine: 1 },
        { kind: "context", text: "", oldLine: 2, newLine: 2 },
        { kind: "removed", text: "two", oldLine: 3, newLine: 3 },
        { kind: "added", text: "2", oldLine: 4, newLine: 3 },
      ],
    },
  ],
};
const numbered = (count: number) => Array.from({ length: count }, (_, index) => `line ${index + 1}\n`).join("");
const filesOf = (text: string) => parsePatch(text).files;

describe("a saved patch", () => {
  it.each(
    Object.entries({
      "as git writes it": PATCH,
      "with CRLF": PATCH.replaceAll("\n", "\r\n"),
      "with a byte-order mark": `\uFEFF${PATCH}`,
      "with colour": PATCH.replace(/^.+$/gm, "\u001b[1m$&\u001b[m"),
      "with trailing spaces stripped": PATCH.replace(/ $/gm, ""),
      "with no final line end": PATCH.trimEnd(),
      "in a Markdown fence": `Please review:\n\n\`\`\`diff\n${PATCH}\`\`\`\n`,
      "with no prefixes": PATCH.replace(/\b[ab]\//g, ""),
      "with mnemonic prefixes": PATCH.replaceAll("a/", "i/").replaceAll("b/", "w/"),
      "from diff -u": `--- src/x.py.orig\t2024-01-01 10:00:00 +0000\n+++ src/x.py\t2024-01-01 10:00:01 +0000\n${HUNK}`,
      "from diff -u, with tabs expanded": `--- src/x.py  2024-01-01 10:00:00\n+++ src/x.py.new  2024-01-01 10:00:01\n${HUNK}`,
      "from diff -ru": `diff -ru /t/old/src/x.py /t/new/src/x.py\n--- /t/old/src/x.py\n+++ /t/new/src/x.py\n${HUNK}`,
      "from svn": `Index: src/x.py\n${"=".repeat(67)}\n--- src/x.py\t(revision 4)\n+++ src/x.py\t(working copy)\n${HUNK}
Property changes on: src/x.py\n_____\nAdded: svn:executable\n## -0,0 +1 ##\n+*\n`,
      "with a path that climbs out": `--- ../../src/x.py\n+++ ../../src/x.py\n${HUNK}`,
    }),
  )("reads the same %s", (_, text) => {
    expect(filesOf(text)).toEqual([FILE]);
  });

  it.each(["café/pay.py", "x b/y.py", "tab\there.py", 'say "hi".py', "a/real.py", "line\nbreak.py", "end .py "])(
    "keeps the path %j through an edit, a mode change and a rename, with or without prefixes",
    (path) => {
      const repo = createRepo();
      repo.commit({ [path]: numbered(9), [`${path}.bin`]: "\0a", [`${path}.old`]: "moved\n" });
      repo.write({ [path]: numbered(10), [`${path}.bin`]: "\0b", [`${path}.old`]: null, [`${path}.new`]: "moved\n" });
      repo.git("add", "--all");
      repo.git("update-index", "--chmod=+x", path);
      for (const flags of [[], ["--no-prefix"], ["--binary"], ["--color"]]) {
        expect(filesOf(repo.git("diff", "--cached", ...flags))).toMatchObject([
          { path, additions: 1, modes: { from: "100644", to: "100755" } },
          { path: `${path}.bin`, kind: "binary" },
          { path: `${path}.new`, previousPath: `${path}.old`, status: "renamed", hunks: [] },
        ]);
      }
    },
  );

  it("tells copies, links, submodules and empty files apart", () => {
    const patch = [
      "diff --git a/x b/y\nsimilarity index 100%\ncopy from x\ncopy to y",
      "diff --git a/l b/l\nnew file mode 120000\nindex 0000000..1111111\n--- /dev/null\n+++ b/l\n@@ -0,0 +1 @@\n+x",
      "diff --git a/s b/s\nindex 1111111..2222222 160000\n--- a/s\n+++ b/s\n@@ -1 +1 @@\n-Subproject commit 1\n+Subproject commit 2",
      "diff --git a/e b/e\nnew file mode 100644\nindex 0000000..e69de29",
    ].join("\n");
    expect(filesOf(patch)).toMatchObject([
      { path: "y", previousPath: "x", status: "copied" },
      { path: "l", kind: "link", status: "added" },
      { path: "s", kind: "submodule" },
      { path: "e", kind: "text", status: "added", hunks: [] },
    ]);
  });

  it("knows the files that diff -N and svn add, and their binaries", () => {
    const patch = `--- old/n.py\t1970-01-01 00:00:00.000000000 +0000\n+++ new/n.py\t2024-01-01 10:00:00\n@@ -0,0 +1 @@\n+x
Binary files old/a and b.png and new/a and b.png differ
Index: s.py\n======\n--- s.py\t(revision 3)\n+++ s.py\t(nonexistent)\n@@ -1 +0,0 @@\n-x
Index: i.png\n======\nCannot display: file marked as a binary type.\nsvn:mime-type = image/png\n`;
    expect(filesOf(patch)).toMatchObject([
      { path: "n.py", status: "added" },
      { path: "a and b.png", kind: "binary" },
      { path: "s.py", status: "deleted" },
      { path: "i.png", kind: "binary" },
    ]);
  });

  it("warns of files that diff -r only names", () => {
    expect(parsePatch(`Only in new/src: y.py\n${PATCH}`).notices[0]?.message).toContain("new/src/y.py");
  });

  it("leaves a source file that it calls binary unreviewed, not excluded", () => {
    const [file] = filesOf("diff --git a/x.go b/x.go\nindex 1..2 100644\nBinary files a/x.go and b/x.go differ\n");
    expect(file).toMatchObject({ kind: "text", unavailable: expect.stringContaining("--text") });
  });

  it("counts a file's patch past the size limit, and reads the next", () => {
    const big = `--- /dev/null\n+++ b/big.py\n@@ -0,0 +1 @@\n+${"x".repeat(MAX_FILE_BYTES)}\n`;
    expect(filesOf(big + PATCH)).toMatchObject([{ additions: 1, hunks: [], unavailable: expect.any(String) }, FILE]);
  });

  it("has no files when it is blank", () => {
    expect(parsePatch("\n")).toEqual({ title: "", body: "", files: [], notices: [] });
  });

  it.each([
    ["prose", "\nDear all,\nhello\n", /line 2 .*not a unified diff/],
    ["a cut-off hunk", PATCH.replace("+2\n", ""), /line 9 .*hunk from line 5 is cut off/],
    ["a short hunk before another file", PATCH.replace("+2\n", "") + PATCH, /line 9 .*cut off/],
    ["a cut-off header", PATCH.slice(0, PATCH.indexOf("---")), /line 3 .*no hunk follows/],
    ["a line that the header does not count", `${PATCH}+more\n`, /line 10 .*more lines than/],
    ["a damaged hunk header", PATCH.replace("+1,3", "+x"), /line 5 .*hunk header/],
    ["a hunk with no file", HUNK, /line 1 .*belongs to no file/],
    ["a combined diff", "diff --cc x\nindex 1,2..3\n--- a/x\n+++ b/x\n@@@ -1 -1 +1 @@@\n", /line 1 .*combined/],
    ["a context diff", "*** a\n--- b\n***************\n", /line 1 .*context diff/],
    ["UTF-16", new TextDecoder().decode(Buffer.from(`\uFEFF${PATCH}`, "utf16le")), /line 1 .*UTF-16/],
    ["big-endian UTF-16", new TextDecoder().decode(Buffer.from(PATCH, "utf16le").swap16()), /line 1 .*UTF-16/],
    ["lone carriage returns", PATCH.replaceAll("\n", "\r"), /line 1 .*carriage return alone/],
    ["patches that do not follow each other", PATCH + PATCH, /line 10 .*does not fit/],
  ])("refuses %s, naming the line", (_, text, message) => {
    expect(() => parsePatch(text)).toThrow(message);
    expect(() => parsePatch(text)).toThrow(/^DIFF_INVALID/);
  });
});

describe("a series", () => {
  it("takes its title and body from the mail, even when the message quotes a hunk", () => {
    const repo = createRepo();
    repo.commit({ "x.py": "a\n" });
    const title = "Répare le café, with a subject that is long enough to be folded over two lines";
    const body = "Why:\n\n--- a/y\n+++ b/y\n@@ -1,9 +1,9 @@\n-quoted";
    repo.commit({ "x.py": "b\n" }, `${title}\n\n${body}`);
    for (const text of [repo.git("format-patch", "-1", "--stdout"), repo.git("show")]) {
      expect(parsePatch(text)).toMatchObject({ title, body, files: [{ path: "x.py", additions: 1 }] });
    }
  });

  it("gives each file once, with its net change", () => {
    const repo = createRepo();
    const base = repo.commit({ "a.py": numbered(30) });
    repo.commit({ "a.py": `top\n${numbered(30)}`, "new.py": "x\ny\n", "brief.py": "gone\n" }, "First");
    repo.commit({ "a.py": null, "b.py": `TOP\n${numbered(29)}`, "new.py": "x\nz\n", "brief.py": null }, "Second");
    const net = filesOf(repo.git("diff", base, "HEAD"));
    for (const text of [repo.git("format-patch", "--stdout", base), repo.git("log", "--patch", `${base}..`)]) {
      expect(parsePatch(text)).toMatchObject({ title: "First (and 1 more commit)", files: net });
    }
  });
});

describe("bare hunks", () => {
  it("keep a removed and an added line apart when the old file has no final newline", () => {
    expect(parseHunks("@@ -7 +7,2 @@ def f():\n-a\n\\ No newline at end of file\n+a\n+b")[0]?.lines).toEqual([
      { kind: "removed", text: "a", oldLine: 7, newLine: 7 },
      { kind: "added", text: "a", oldLine: 8, newLine: 7 },
      { kind: "added", text: "b", oldLine: 8, newLine: 8 },
    ]);
  });

  it("may be none, and may not be other text", () => {
    expect(parseHunks("")).toEqual([]);
    expect(() => parseHunks("<html>")).toThrow("DIFF_INVALID");
  });
});
