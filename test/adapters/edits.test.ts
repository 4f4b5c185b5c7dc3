import { chmodSync, linkSync, readdirSync, readFileSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { applyEdits, type PlacedEdit } from "../../src/adapters/checkout/edits.js";
import { createRepo, scratch } from "../support/git.js";

const edit = (given: Partial<PlacedEdit> = {}): PlacedEdit => ({
  ...{ file: "a.js", line: 2, before: "b", after: "B", copies: [given.line ?? 2] },
  ...given,
});

/** Texts are bytes, a character for each. */
function folderWith(files: Record<string, string>) {
  const dir = scratch();
  for (const [path, text] of Object.entries(files)) writeFileSync(join(dir, path), text, "latin1");
  const contents = () =>
    Object.fromEntries(readdirSync(dir).map((path) => [path, readFileSync(join(dir, path), "latin1")]));
  return { dir, contents };
}

describe("applying a fix", () => {
  it.each<[string, string, Partial<PlacedEdit>, string]>([
    ["CRLF", "a\r\nb\r\nc\r\n", { after: "B\nB2" }, "a\r\nB\r\nB2\r\nc\r\n"],
    ["mixed line ends", "a\nb\r\nc\nd\r\n", { before: "b\nc\nd", after: "new\nb\nC\nd" }, "a\nnew\r\nb\r\nC\nd\r\n"],
    ["a byte-order mark", "\xef\xbb\xbfb\nc\n", { line: 1 }, "\xef\xbb\xbfB\nc\n"],
    ["no last newline", "a\r\nb", { after: "b\nc" }, "a\r\nb\r\nc"],
    ["no last newline, further down", "a\nb\nc", {}, "a\nB\nc"],
    ["bytes that are not UTF-8", "caf\xe9\nb\n\x00\r\x85\n", {}, "caf\xe9\nB\n\x00\r\x85\n"],
    ["UTF-8", "a\n\xc3\xa9\n", { before: "é", after: "è $& $1" }, "a\n\xc3\xa8 $& $1\n"],
    ["lines to delete", "a\nb\nc\n", { after: "" }, "a\nc\n"],
    ["lines that moved", "new\na\nb\n", {}, "new\na\nB\n"],
    ["the lines twice", "b\nb\n", { copies: [1, 2] }, "b\nB\n"],
  ])("changes no other byte of a file with %s", async (_, text, given, expected) => {
    const { dir, contents } = folderWith({ "a.js": text });
    await applyEdits(dir, [edit(given)]);
    expect(contents()).toEqual({ "a.js": expected });
  });

  it("makes several edits in several files, and keeps their modes", async () => {
    const { dir, contents } = folderWith({ "a.js": "a\nb\nc\n", "run.sh": "a\nb\n" });
    chmodSync(join(dir, "run.sh"), 0o775);
    const edits = [edit({ after: "1\n2" }), edit({ line: 3, before: "c", after: "C" }), edit({ file: "run.sh" })];
    expect(await applyEdits(dir, edits)).toEqual(["a.js", "run.sh"]);
    expect(contents()).toEqual({ "a.js": "a\n1\n2\nC\n", "run.sh": "a\nB\n" });
    expect(statSync(join(dir, "run.sh")).mode & 0o7777).toBe(0o775);
  });

  it.each<[string, string, Partial<PlacedEdit>, string]>([
    ["the line was edited", "a\nb // later\n", {}, "have changed"],
    ["the line was indented", "a\n b\n", {}, "have changed"],
    ["only a copy of the line is left", "b\nfixed\n", { copies: [1, 2] }, "have changed"],
    ["a copy has moved to where the line was", "new\nb\nb\n", { copies: [1, 2] }, "have changed"],
    ["the file was edited while the review ran", "b\n", { copies: [1] }, "have changed"],
    ["the line has gained a copy", "a\nb\nb\n", {}, "have changed"],
    ["the fix is already there", "a\nguard\nb\n", { after: "guard\nb" }, "already has"],
    ["the encodings would be mixed", "caf\xe9\nb\n", { after: "é" }, "not UTF-8"],
    ["the file is gone", "a\nb\n", { file: "gone.js" }, "not a readable file"],
  ])("changes no file when %s", async (_, text, given, message) => {
    const files = { "a.js": text, "first.js": "a\nb\n" };
    const { dir, contents } = folderWith(files);
    await expect(applyEdits(dir, [edit({ file: "first.js" }), edit(given)])).rejects.toThrow(message);
    expect(contents()).toEqual(files);
  });

  it("writes nothing outside the work tree, by a path or by a link", async () => {
    const outside = folderWith({ "a.js": "a\nb\n" });
    const target = join(outside.dir, "a.js");
    const { dir, write } = createRepo();
    write({ ".git/a.js": "a\nb\n" });
    symlinkSync(target, join(dir, "link.js"));
    symlinkSync(outside.dir, join(dir, "folder"));
    for (const file of ["link.js", "folder/a.js", target, `../${target.split("/").slice(-2).join("/")}`, ".git/a.js"])
      await expect(applyEdits(dir, [edit({ file })])).rejects.toThrow("FIX_REFUSED");
    linkSync(target, join(dir, "a.js"));
    await applyEdits(dir, [edit()]);
    expect(outside.contents()).toEqual({ "a.js": "a\nb\n" });
  });
});
