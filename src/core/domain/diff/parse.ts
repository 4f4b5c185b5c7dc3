import { stripVTControlCharacters } from "node:util";
import type { InquestError } from "../errors.js";
import type { Notice } from "../report/schema.js";
import { clip, plural } from "../text/lines.js";
import type { Change, Hunk } from "./change.js";
import { type Commit, describeCommits, oldestFirst, readCommit } from "./parse-commit.js";
import { PatchCursor } from "./parse-cursor.js";
import { readFilePatch } from "./parse-file.js";
import { readHunks } from "./parse-hunks.js";
import { foldSeries } from "./parse-series.js";

export interface Patch extends Pick<Change, "title" | "body" | "files"> {
  /** What the patch mentions and does not hold. */
  notices: Notice[];
}

const REMAKE = "Save it with `git diff --output=FILE`, `git format-patch` or `diff -ruN`.";

/** Reads a saved patch or series. Blank input, which is what `git diff` prints for no change, has no files. */
export function parsePatch(saved: string): Patch {
  const text = withoutColour(saved.replace(/^\uFEFF/, ""));
  const cursor = new PatchCursor(text);
  if (/^\uFFFD{0,2}\0?(?:[^\0]\0){2}/.test(text)) {
    throw cursor.invalid("the text is UTF-16, as `>` in Windows PowerShell writes it.", `Use UTF-8. ${REMAKE}`);
  }
  if (!text.trimEnd().includes("\n") && text.includes("\r+++ ")) {
    throw cursor.invalid("the lines end in a carriage return alone.", "Save the patch with LF or CRLF line ends.");
  }

  let commit: Commit = { message: "", patches: [] };
  const commits = [commit];
  const oneSided: string[] = [];
  while (!cursor.done) {
    const next = readCommit(cursor);
    if (next) {
      commits.push((commit = next));
      continue;
    }
    const patch = readFilePatch(cursor);
    if (patch) {
      commit.patches.push(patch);
      continue;
    }
    refuseStray(cursor);
    if (/^Only in .*: /.test(cursor.peek())) oneSided.push(cursor.peek().slice("Only in ".length).replace(": ", "/"));
    cursor.take();
  }

  if (text.trim() !== "" && commits.every(({ patches }) => patches.length === 0)) throw notADiff(text, oneSided);
  const ordered = oldestFirst(commits);
  return {
    ...describeCommits(ordered.map(({ message }) => message)),
    files: foldSeries(ordered.map(({ patches }) => patches)),
    notices: oneSided.length === 0 ? [] : [oneSidedNotice(oneSided)],
  };
}

/** Reads hunks that have no file header, as GitHub's list of files gives them. */
export function parseHunks(bareHunks: string): Hunk[] {
  const cursor = new PatchCursor(bareHunks);
  const { hunks } = readHunks(cursor, Infinity);
  if (!cursor.done) throw cursor.invalid("a hunk header (`@@ -1,2 +1,2 @@`) was expected.", REMAKE);
  return hunks;
}

/** Escape codes inside a line are the file's own, unless the headers are coloured too. */
function withoutColour(text: string): string {
  return text.startsWith("\u001b[") || text.includes("\n\u001b[") ? stripVTControlCharacters(text) : text;
}

/** Text between files is skipped, as git skips it, unless skipping it would lose a change. */
function refuseStray(cursor: PatchCursor): void {
  const line = cursor.peek();
  if (/^(diff --cc |diff --combined |@@@+ -\d)/.test(line)) {
    throw cursor.invalid(
      "this is a combined diff, which compares a merge with several parents.",
      "Compare with one parent: `git diff MERGE^1 MERGE`.",
    );
  }
  if (/^@@ -\d/.test(line)) {
    throw cursor.invalid(
      "this hunk belongs to no file: its `---` and `+++` lines are missing, or the hunk before it is damaged.",
      REMAKE,
    );
  }
  if (line.startsWith("*** ") && cursor.peek(2).startsWith("***************")) {
    throw cursor.invalid("this is a context diff (`diff -c`), not a unified one.", REMAKE);
  }
}

function notADiff(text: string, oneSided: readonly string[]): InquestError {
  const cursor = new PatchCursor(text);
  while (!cursor.done && cursor.peek().trim() === "") cursor.take();
  if (oneSided.length > 0) {
    return cursor.invalid("the diff names files that exist on one side only, and holds none of their text.", REMAKE);
  }
  const start = JSON.stringify(clip(cursor.peek(), 60));
  return cursor.invalid(
    `this is not a unified diff: it starts with ${start}, and no line opens a file's changes.`,
    REMAKE,
  );
}

function oneSidedNotice(paths: readonly string[]): Notice {
  return {
    code: "DIFF_OMITS_FILES",
    level: "warning",
    message:
      `Not reviewed: ${plural(paths.length, "path")} that the diff names without any text ` +
      `(${clip(paths.join(", "), 300)}). Make the diff with \`diff -ruN\`.`,
  };
}
