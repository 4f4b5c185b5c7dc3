import { structuredPatch } from "diff";
import { splitLines } from "../text/lines.js";
import type { ChangedFile, DiffLine, Hunk } from "./change.js";

/** Comparing takes time by the square of the edits. Texts that differ by more count as rewritten whole. */
const MAX_EDITS = 2000;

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

/** `start` has the number of each text's first line. */
export function hunksBetween(base: string, head: string, start = { base: 1, head: 1 }): Hunk[] {
  const patch = structuredPatch("", "", base, head, undefined, undefined, { context: 3, maxEditLength: MAX_EDITS });
  if (patch) return patch.hunks.map((h) => hunkOf(start.base + h.oldStart - 1, start.head + h.newStart - 1, h.lines));
  const marked = [...splitLines(base).map((line) => `-${line}`), ...splitLines(head).map((line) => `+${line}`)];
  return [hunkOf(start.base, start.head, marked)];
}

/** The change between two texts of one file, where `undefined` means that the file is not on that side. */
export function compareTexts(path: string, before: string | undefined, after: string | undefined): ChangedFile {
  const hunks = hunksBetween(before ?? "", after ?? "");
  const status = before === undefined ? "added" : after === undefined ? "deleted" : "modified";
  return { path, status, kind: "text", hunks, ...countLines(hunks) };
}
