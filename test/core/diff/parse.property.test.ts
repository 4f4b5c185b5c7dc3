import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { expect, it } from "vitest";
import { basePath, type ChangedFile, existsOn } from "../../../src/core/domain/diff/change.js";
import { parsePatch } from "../../../src/core/domain/diff/parse.js";
import { hasCode } from "../../../src/core/domain/errors.js";
import { splitLines } from "../../../src/core/domain/text/lines.js";
import { fuzz } from "../../support/fuzz.js";
import { createRepo, type Repo } from "../../support/git.js";
import { GIT_ENV } from "../../support/github/repository.js";

type State = Record<string, string>;

const settings = fuzz(30);
const NO_TIME_LIMIT = 0;

const path = fc.constantFrom("x.py", "a/x.py", "b/a b/c.py", "café.py", "t\tab.py", 'q".py');
const line = fc.oneof(
  fc.nat(99).map((n) => `line ${n}`),
  fc.constantFrom("", " ", "-- a/x", "++ b/x", "@@ -1 +1 @@", "diff --git a/x b/x", "\\ x", "--", "- ", "crlf\r", "é"),
);
const edit = fc.record({
  path,
  action: fc.constantFrom("edit", "edit", "edit", "edit", "delete", "move"),
  target: path,
  at: fc.nat(30),
  remove: fc.nat(3),
  insert: fc.array(line, { maxLength: 4 }),
  finalNewline: fc.boolean(),
});
const start = fc.dictionary(
  path,
  fc.array(line, { maxLength: 30, size: "max" }).map((lines) => lines.map((text) => `${text}\n`).join("")),
  { minKeys: 1 },
);
const edits = fc.array(edit, { minLength: 1, maxLength: 5 });
const flags = fc.subarray(["--no-prefix", "--unified=0", "--find-copies", "--full-index"]);

function applied(state: State, list: typeof edits extends fc.Arbitrary<infer T> ? T : never): State {
  const files = new Map(Object.entries(state));
  for (const { path, action, target, at, remove, insert, finalNewline } of list) {
    const text = files.get(path) ?? "";
    files.delete(path);
    if (action === "move") files.set(target, text);
    if (action !== "edit") continue;
    const lines = text.split("\n").toSpliced(at, remove, ...insert);
    files.set(path, lines.join("\n") + (finalNewline || lines.at(-1)?.endsWith("\r") ? "\n" : ""));
  }
  return Object.fromEntries(files);
}

/** Makes these states the whole history of main, with one process, and gives the name of each commit. */
function commitAll({ dir }: Repo, states: State[]): string[] {
  const data = (text: string) => `data ${Buffer.byteLength(text)}\n${text}\n`;
  const commits = states.map((state) => [
    `commit refs/heads/main\ncommitter test <test@example.com> 1700000000 +0000\n${data("change\n")}deleteall\n`,
    ...Object.entries(state).map(([path, text]) => `M 100644 inline ${JSON.stringify(path)}\n${data(text)}`),
  ]);
  const args = ["-c", "core.fsync=none", "-c", "fastimport.unpackLimit=0", "fast-import", "--quiet", "--force"];
  execFileSync("git", args, { cwd: dir, env: GIT_ENV, input: commits.flat().join("") });
  return states.map((_, index) => `main~${states.length - 1 - index}`);
}

/** Applies the parsed change to `before`, checking every line's text and both of its numbers, and expects `after`. */
function expectToLead(files: ChangedFile[], before: State, after: State) {
  expect(new Set(files.map((file) => file.path)).size).toBe(files.length);
  const linesOf = (state: State) => new Map(Object.entries(state).map(([path, text]) => [path, splitLines(text)]));
  const [result, expected] = [linesOf(before), linesOf(after)];
  for (const file of files) if (file.status === "deleted" || file.status === "renamed") result.delete(basePath(file));
  for (const file of files) {
    const old = file.status === "added" ? [] : splitLines(before[basePath(file)]!);
    const made: string[] = [];
    let at = 0;
    for (const line of file.hunks.flatMap((hunk) => hunk.lines)) {
      while (at < line.oldLine - 1) made.push(old[at++]!);
      expect([line.oldLine, line.newLine]).toEqual([at + 1, made.length + 1]);
      if (existsOn("base", line)) expect(line.text).toBe(old[at++]);
      if (existsOn("head", line)) made.push(line.text);
    }
    if (file.status !== "deleted") result.set(file.path, [...made, ...old.slice(at)]);
  }
  expect(result).toEqual(expected);
}

it("reads what git diff makes as the change that was made", { timeout: NO_TIME_LIMIT }, () => {
  const repo = createRepo();
  const property = fc.property(start, edits, flags, fc.boolean(), (before, list, extra, colour) => {
    const after = applied(before, list);
    const text = repo.git("diff", ...extra, ...(colour ? ["--color"] : []), ...commitAll(repo, [before, after]));
    expectToLead(parsePatch(text).files, before, after);
    expect(parsePatch(text.replaceAll("\n", "\r\n"))).toEqual(parsePatch(text));
  });
  fc.assert(property, settings);
});

it("folds a format-patch series into its net change", { timeout: NO_TIME_LIMIT }, () => {
  const repo = createRepo();
  const property = fc.property(start, fc.array(edits, { minLength: 2, maxLength: 4 }), flags, (first, steps, extra) => {
    const states = [first as State];
    for (const list of steps) states.push(applied(states.at(-1)!, list));
    const text = repo.git("format-patch", "--stdout", ...extra, commitAll(repo, states)[0]!);
    fc.pre(text.includes("diff --git"));
    const { files } = parsePatch(text);
    // A file that was moved over another is named as unreviewed.
    fc.pre(files.every((file) => file.unavailable === undefined));
    expectToLead(files, first, states.at(-1)!);
  });
  fc.assert(property, settings);
});

it("answers a patch that is cut anywhere with files or DIFF_INVALID", { timeout: NO_TIME_LIMIT }, () => {
  const repo = createRepo();
  const property = fc.property(start, edits, (before, list) => {
    const text = repo.git("diff", ...commitAll(repo, [before, applied(before, list)]));
    for (let length = 1; length < text.length; length += 3) {
      try {
        expect(parsePatch(text.slice(0, length)).files).not.toEqual([]);
      } catch (error) {
        if (!hasCode(error, "DIFF_INVALID")) throw error;
      }
    }
  });
  fc.assert(property, settings);
});
