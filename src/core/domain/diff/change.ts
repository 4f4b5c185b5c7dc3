export type Side = "base" | "head";

/**
 * One line of a hunk, without its marker and line end. A line that exists on one side only carries, for the other
 * side, the number of the line that follows it there, so every line has a position on both.
 */
export interface DiffLine {
  kind: "context" | "added" | "removed";
  text: string;
  oldLine: number;
  newLine: number;
}

/** Hunks have three lines of context where the source allows, as on GitHub, so that their lines can take comments. */
export interface Hunk {
  lines: DiffLine[];
}

export interface ChangedFile {
  /** Relative to the repository's root, with forward slashes. For a deleted file, the path it had. */
  path: string;
  /** Set for a rename or a copy. */
  previousPath?: string;
  status: "added" | "modified" | "deleted" | "renamed" | "copied";
  kind: "text" | "binary" | "link" | "submodule";
  additions: number;
  deletions: number;
  hunks: Hunk[];
  /** Set when the mode changed, as git writes it: `100644` to `100755`. */
  modes?: { from: string; to: string };
  /** Why the hunks could not be had. Such a file is reported as unreviewed. */
  unavailable?: string;
  /** In a work tree, and not known to git. */
  untracked?: boolean;
}

export interface Change {
  title: string;
  body: string;
  /** The merge base and the head, where they are commits. */
  baseSha?: string;
  headSha?: string;
  files: ChangedFile[];
}

export function basePath(file: ChangedFile): string {
  return file.previousPath ?? file.path;
}

export function changedLines(hunks: readonly Hunk[]): DiffLine[] {
  return hunks.flatMap((hunk) => hunk.lines.filter((line) => line.kind !== "context"));
}

export function addedLines(hunks: readonly Hunk[]): DiffLine[] {
  return hunks.flatMap((hunk) => hunk.lines.filter((line) => line.kind === "added"));
}

/** The text of every line that these files add or remove. */
export function changedTexts(files: readonly ChangedFile[]): string[] {
  return files.flatMap((file) => changedLines(file.hunks).map((line) => line.text));
}

export function lineOn(side: Side, line: DiffLine): number {
  return side === "head" ? line.newLine : line.oldLine;
}

export function existsOn(side: Side, line: DiffLine): boolean {
  return line.kind !== (side === "head" ? "removed" : "added");
}

/** The text of every line that the hunks show of one side. */
export function textsOn(side: Side, hunks: readonly Hunk[]): string[] {
  return hunks.flatMap((hunk) => hunk.lines.filter((line) => existsOn(side, line)).map((line) => line.text));
}
