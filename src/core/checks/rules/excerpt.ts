import type { ChangedFile, DiffLine } from "../../domain/diff/change.js";
import type { Place } from "./hit.js";

/** A run of the head side's lines: the whole file or, with only a patch at hand, what one hunk shows. */
export interface Excerpt {
  text: string;
  firstLine: number;
  whole: boolean;
}

export function excerptsOf(file: ChangedFile, headText: string | undefined): Excerpt[] {
  if (headText !== undefined) return [{ text: headText, firstLine: 1, whole: true }];
  return file.hunks.flatMap((hunk) => {
    const lines = hunk.lines.filter((line) => line.kind !== "removed");
    if (!lines[0]) return [];
    const whole = file.status === "added" && lines.length === file.additions;
    return { text: lines.map((line) => `${line.text}\n`).join(""), firstLine: lines[0].newLine, whole };
  });
}

/** What a file's hunks did, by line of the head side. */
export class Edits {
  readonly added = new Set<number>();
  readonly removed: DiffLine[] = [];
  /** The text of the hunks, context included. */
  readonly shown: string;
  private readonly touched = new Set<number>();

  constructor(file: ChangedFile) {
    const lines = file.hunks.flatMap((hunk) => hunk.lines);
    for (const line of lines) {
      if (line.kind === "added") this.added.add(line.newLine);
      if (line.kind === "removed") this.removed.push(line);
      if (line.kind !== "context") this.touched.add(line.newLine);
    }
    this.shown = lines.map((line) => line.text).join("\n");
  }

  /** A removal just past the last line counts: in Python that is where a function's end was. */
  touches({ line, endLine }: Place): boolean {
    for (let at = line; at <= endLine + 1; at++) if (this.touched.has(at)) return true;
    return false;
  }

  removedFrom({ line, endLine }: Place): DiffLine[] {
    return this.removed.filter(({ newLine }) => newLine >= line && newLine <= endLine + 1);
  }

  /** The first run of added lines in a place. */
  addedIn({ line, endLine }: Place): Place | undefined {
    let first = line;
    while (first <= endLine && !this.added.has(first)) first++;
    if (first > endLine) return undefined;
    let last = first;
    while (last < endLine && this.added.has(last + 1)) last++;
    return { line: first, endLine: last };
  }
}

/** What a check is given. */
export interface Subject {
  path: string;
  excerpt: Excerpt;
  edits: Edits;
  baseText: string | undefined;
}
