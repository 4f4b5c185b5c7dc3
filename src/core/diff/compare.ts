import { structuredPatch } from "diff";
import type { ChangedFile, DiffLine, Hunk } from "./change.js";

const KINDS: Record<string, DiffLine["kind"] | undefined> = { " ": "context", "+": "added", "-": "removed" };

/** Numbers a hunk's marked lines from the first line of each side. "No newline" notes are dropped. */
export function hunkOf(oldStart: number, newStart: number, marked: readonly string[]): Hunk {
  let oldLine = oldStart;
  let newLine = newStart;
  const lines: DiffLine[] = [];
  for (const line of marked) {
    const kind = KINDS[line.charAt(0)];
    if (!kind) continue;
    lines.push({ kind, text: line.slice(1).replace(/\r$/, ""), oldLine, newLine });
    if (kind !== "added") oldLine++;
    if (kind !== "removed") newLine++;
  }
  return { lines };
}

export function countLines(hunks: readonly Hunk[]): Pick<ChangedFile, "additions" | "deletions"> {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  return {
    additions: lines.filter((line) => line.kind === "added").length,
    deletions: lines.filter((line) => line.kind === "removed").length,
  };
}

/** The change between two texts of one file, where `undefined` means that the file is not on that side. */
export function compareTexts(path: string, before: string | undefined, after: string | undefined): ChangedFile {
  const patch = structuredPatch(path, path, before ?? "", after ?? "", undefined, undefined, { context: 3 });
  const hunks = patch.hunks.map((hunk) => hunkOf(hunk.oldStart, hunk.newStart, hunk.lines));
  const status = before === undefined ? "added" : after === undefined ? "deleted" : "modified";
  return { path, status, kind: "text", hunks, ...countLines(hunks) };
}
