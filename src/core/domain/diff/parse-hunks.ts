import parseDiff from "parse-diff";
import { MAX_FILE_BYTES } from "../limits.js";
import { plural } from "../text/lines.js";
import type { ChangedFile, Hunk } from "./change.js";
import { hunkOf } from "./compare.js";
import { invalidAt, type PatchCursor } from "./parse-cursor.js";

export type Lines = Pick<ChangedFile, "hunks" | "additions" | "deletions" | "unavailable">;

export const SAVE_AGAIN = "Save the whole patch again, without editing it.";
export const PATCH_TOO_LARGE = `its patch is larger than ${MAX_FILE_BYTES / 2 ** 20} MiB`;

const HEADER = /^@@ -\d{1,10}(?:,(\d{1,10}))? \+\d{1,10}(?:,(\d{1,10}))? @@/;

/** Reads the hunks at the cursor. Past `maxBytes` their lines are only counted. */
export function readHunks(cursor: PatchCursor, maxBytes = MAX_FILE_BYTES): Lines {
  const hunks: Hunk[] = [];
  const counts = { additions: 0, deletions: 0 };
  let bytes = 0;
  while (cursor.peek().startsWith("@@ ")) {
    const start = cursor.lineNumber;
    const { header, body } = takeHunk(cursor);
    for (const line of body) {
      bytes += Buffer.byteLength(line) + 1;
      if (line.startsWith("+")) counts.additions++;
      if (line.startsWith("-")) counts.deletions++;
    }
    if (bytes <= maxBytes) hunks.push(...numbered(header, body));
    skipBlankLines(cursor);
    if (continuesHunk(cursor)) {
      throw cursor.invalid(`the hunk from line ${start} has more lines than its header counts.`, SAVE_AGAIN);
    }
  }
  return bytes <= maxBytes ? { hunks, ...counts } : { hunks: [], ...counts, unavailable: PATCH_TOO_LARGE };
}

export function skipBlankLines(cursor: PatchCursor): void {
  while (!cursor.done && cursor.peek() === "") cursor.take();
}

/** parse-diff lets a short hunk swallow the next file, so a hunk's extent is checked before it sees one. */
function takeHunk(cursor: PatchCursor): { header: string; body: string[] } {
  const start = cursor.lineNumber;
  const opening = cursor.takeRaw();
  const match = HEADER.exec(opening);
  if (!match) throw invalidAt(start, "the hunk header is not of the form `@@ -1,2 +1,2 @@`.", SAVE_AGAIN);
  const savedAsCrlf = opening.endsWith("\r");
  let oldLeft = Number(match[1] ?? 1);
  let newLeft = Number(match[2] ?? 1);
  const body: string[] = [];
  while (oldLeft > 0 || newLeft > 0) {
    // Editors and mail programs strip the space that marks a blank context line.
    const marker = cursor.peek().charAt(0) || " ";
    if (cursor.done || !" +-\\".includes(marker)) {
      const missing = plural(Math.max(oldLeft, newLeft), "more line");
      throw cursor.invalid(
        `the hunk from line ${start} is cut off or damaged: its header counts ${missing}.`,
        SAVE_AGAIN,
      );
    }
    if (marker === " " || marker === "-") oldLeft--;
    if (marker === " " || marker === "+") newLeft--;
    if (oldLeft < 0 || newLeft < 0) {
      throw cursor.invalid(`the hunk from line ${start} does not have the lines that its header counts.`, SAVE_AGAIN);
    }
    const line = savedAsCrlf ? cursor.take() : cursor.takeRaw();
    if (marker !== "\\") body.push(marker + line.slice(1));
  }
  if (cursor.peek().startsWith("\\")) cursor.take();
  return { header: match[0], body };
}

/** Dashes alone are a mail's signature mark or a rule, and `--- ` opens the next file. */
function continuesHunk(cursor: PatchCursor): boolean {
  const line = cursor.peek();
  if (line.startsWith("--- ")) return !cursor.peek(1).startsWith("+++ ");
  return /^[+-]/.test(line) && !/^-{2,} ?$/.test(line);
}

function numbered(header: string, body: readonly string[]): Hunk[] {
  if (body.length === 0) return [];
  return parseDiff(`${header}\n${body.join("\n")}`)
    .flatMap((file) => file.chunks)
    .map(({ oldStart, oldLines, newStart, newLines, changes }) =>
      // For a side with no lines, the header gives the line before.
      hunkOf(
        oldLines === 0 ? oldStart + 1 : oldStart,
        newLines === 0 ? newStart + 1 : newStart,
        changes.map((change) => change.content),
      ),
    )
    .map(withoutByteOrderMark);
}

/** `Tree.read` drops the mark, and a hunk's lines must equal the file's. */
function withoutByteOrderMark(hunk: Hunk): Hunk {
  for (const line of hunk.lines) {
    const first = (line.kind === "removed" ? line.oldLine : line.newLine) === 1;
    if (first) line.text = line.text.replace(/^\uFEFF/, "");
  }
  return hunk;
}
