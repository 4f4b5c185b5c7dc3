import { isSourcePath } from "../paths/language.js";
import type { ChangedFile } from "./change.js";
import { invalidAt, type PatchCursor } from "./parse-cursor.js";
import { type Lines, readHunks, SAVE_AGAIN, skipBlankLines } from "./parse-hunks.js";
import { binaryNotePath, gitHeaderPath, labelName, NO_FILE, pathOfPair, rooted, unquote } from "./parse-paths.js";

/** One file's part of a patch, and the line on which it starts. */
export interface FilePatch {
  file: ChangedFile;
  line: number;
}

/** What follows `--- ` and `+++ `. */
interface Labels {
  before: string;
  after: string;
}

const GIT_FIELD =
  /^(old mode|new mode|new file mode|deleted file mode|(?:rename|copy) (?:from|to)|(?:dis)?similarity index|index) (.*)$/s;
const BINARY_NOTE = /^Binary files (.*) differ$/s;
const EMPTY_BLOB = /\.\.(e69de29|473a0f4)/;
/** How svn and `diff -N` label the side on which a file does not exist. */
const ABSENT = /\s(\((nonexistent|revision 0)\)$|1970-01-01 |1969-12-31 |(Thu Jan {2}1|Wed Dec 31) [\d:]{8} 19(70|69))/;
/** Twice the longest path that Linux takes, and then some. It bounds the search for where two names part. */
const MAX_HEADER_CHARS = 10_000;

/** Reads the file that starts at the cursor, if one does. */
export function readFilePatch(cursor: PatchCursor): FilePatch | undefined {
  const line = cursor.lineNumber;
  const file = readGitFile(cursor) ?? readSvnFile(cursor) ?? readPlainFile(cursor) ?? readBinaryNote(cursor);
  if (!file) return undefined;
  file.path = rooted(file.path);
  if (file.path === "") throw invalidAt(line, "the header names no file.", SAVE_AGAIN);
  if (file.previousPath !== undefined) file.previousPath = rooted(file.previousPath);
  if (file.kind === "binary" && isSourcePath(file.path)) {
    file.kind = "text";
    file.unavailable = "the patch treats this source file as binary; make it with --text";
  }
  return { file, line };
}

export function kindOfMode(mode: string | undefined): ChangedFile["kind"] {
  return mode === "120000" ? "link" : mode === "160000" ? "submodule" : "text";
}

/** Reads a `diff --git` section as it stands, if one starts at the cursor. */
export function readGitFile(cursor: PatchCursor): ChangedFile | undefined {
  if (!cursor.peek().startsWith("diff --git ")) return undefined;
  const start = cursor.lineNumber;
  const names = takeHeader(cursor).slice("diff --git ".length);
  const fields = new Map<string | undefined, string | undefined>();
  while (GIT_FIELD.test(cursor.peek())) {
    const match = GIT_FIELD.exec(takeHeader(cursor));
    fields.set(match?.[1], match?.[2]);
  }
  const note = BINARY_NOTE.test(cursor.peek()) || cursor.peek() === "GIT binary patch" ? takeHeader(cursor) : undefined;
  const labels = takeLabels(cursor);
  const source = fields.get("rename from") ?? fields.get("copy from");
  const target = fields.get("rename to") ?? fields.get("copy to");
  const path =
    target === undefined
      ? (gitHeaderPath(names) ??
        (labels ? labelledPath(labels) : binaryNotePath(BINARY_NOTE.exec(note ?? "")?.[1] ?? "")))
      : unquote(target);
  if (path === undefined) throw invalidAt(start, "the file's name cannot be read from its header.", SAVE_AGAIN);

  const status = gitStatus(fields, labels);
  const [from, to] = [fields.get("old mode")?.trim(), fields.get("new mode")?.trim()];
  const index = fields.get("index");
  const mode = to ?? fields.get("new file mode") ?? fields.get("deleted file mode") ?? index?.split(" ")[1];
  const headerSaysAll =
    status === "deleted" ||
    (index === undefined
      ? to !== undefined || target !== undefined || status === "added"
      : status === "added" && EMPTY_BLOB.test(index));
  return {
    path,
    ...(source !== undefined && { previousPath: unquote(source) }),
    status,
    kind: note === undefined ? kindOfMode(mode?.trim()) : "binary",
    ...(labels || !(headerSaysAll || note) ? requireHunks(cursor, start) : noLines()),
    ...(from !== undefined && to !== undefined && { modes: { from, to } }),
  };
}

function gitStatus(fields: ReadonlyMap<unknown, unknown>, labels: Labels | undefined): ChangedFile["status"] {
  if (fields.has("rename from")) return "renamed";
  if (fields.has("copy from")) return "copied";
  if (fields.has("new file mode")) return "added";
  if (fields.has("deleted file mode")) return "deleted";
  return labels ? labelledStatus(labels) : "modified";
}

function readSvnFile(cursor: PatchCursor): ChangedFile | undefined {
  if (!cursor.peek().startsWith("Index: ") || !cursor.peek(1).startsWith("=====")) return undefined;
  const binary = cursor.peek(2).startsWith("Cannot display: ");
  // Otherwise `Index:` only announces a header that one of the other readers takes.
  if (!binary && !/^(Index: |$)/.test(cursor.peek(2))) return undefined;
  const path = takeHeader(cursor).slice("Index: ".length);
  return { path, status: "modified", kind: binary ? "binary" : "text", ...noLines() };
}

function readPlainFile(cursor: PatchCursor): ChangedFile | undefined {
  const start = cursor.lineNumber;
  const labels = takeLabels(cursor);
  if (!labels) return undefined;
  const lines = cursor.peek(1).startsWith("Property changes on: ") ? noLines() : requireHunks(cursor, start);
  // Reproducible builds date real files to 1970 too, so the hunks must agree that a side is empty.
  const status = labelledStatus(labels);
  const oneSided = lines.hunks.every((hunk) =>
    hunk.lines.every(({ kind }) => kind === (status === "added" ? "added" : "removed")),
  );
  return { path: labelledPath(labels), status: oneSided ? status : "modified", kind: "text", ...lines };
}

function readBinaryNote(cursor: PatchCursor): ChangedFile | undefined {
  if (!BINARY_NOTE.test(cursor.peek())) return undefined;
  const path = binaryNotePath(BINARY_NOTE.exec(takeHeader(cursor))?.[1] ?? "") ?? "";
  return { path, status: "modified", kind: "binary", ...noLines() };
}

function takeHeader(cursor: PatchCursor): string {
  if (cursor.peek().length > MAX_HEADER_CHARS) throw cursor.invalid("the header is longer than any path.", SAVE_AGAIN);
  return cursor.take();
}

function takeLabels(cursor: PatchCursor): Labels | undefined {
  if (!cursor.peek().startsWith("--- ") || !cursor.peek(1).startsWith("+++ ")) return undefined;
  return { before: takeHeader(cursor).slice(4), after: takeHeader(cursor).slice(4) };
}

function labelledPath({ before, after }: Labels): string {
  return pathOfPair(labelName(before), labelName(after));
}

function labelledStatus({ before, after }: Labels): ChangedFile["status"] {
  const absent = (label: string): boolean => labelName(label) === NO_FILE || ABSENT.test(label);
  return absent(before) ? "added" : absent(after) ? "deleted" : "modified";
}

function requireHunks(cursor: PatchCursor, start: number): Lines {
  skipBlankLines(cursor);
  if (cursor.peek().startsWith("@@ ")) return readHunks(cursor);
  throw cursor.invalid(`the file from line ${start} is cut off or damaged: no hunk follows its header.`, SAVE_AGAIN);
}

function noLines(): Lines {
  return { hunks: [], additions: 0, deletions: 0 };
}
