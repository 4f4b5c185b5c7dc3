import { oncePerKey } from "../domain/text/memoise.js";
import { NUL_SIGN } from "./listing.js";

/** Lines count from 1. `from` and `to` are offsets into the squashed text. */
export interface Occurrence {
  line: number;
  endLine: number;
  from: number;
  to: number;
}

const IGNORED = new RegExp(`[\\s\\0${NUL_SIGN}]+`, "g");
const GUTTER = /^\s*\d+(?:([+-])|\s?[|:]|(?=\s)|$)/;
const MARKER = /^([+-])/;
/** Stands between lines that are not known to be neighbours. No squashed quote holds it. */
const GAP = "\n";
/** Bounds the work on hostile text. A large test file can hold one assertion thousands of times. */
const MAX_OCCURRENCES = 50_000;

/** A defect can lie in punctuation alone, as in an empty list of dependencies. This much of it can place a finding. */
const MIN_PUNCTUATION = 6;

/** Text without its white space, which is how quotes are compared. */
export function squash(text: string): string {
  return text.replace(IGNORED, "");
}

/** Each finding searches its whole file, so a file's lines are squashed and joined once. */
export const squashLines = oncePerKey(
  (lines: readonly (string | undefined)[]): readonly string[] =>
    Array.from(lines, (line) => (line === undefined ? GAP : squash(line))),
  new WeakMap(),
);

/** `starts` holds the offset of each line, and then the text's length. */
const joinLines = oncePerKey((lines: readonly string[]): { text: string; starts: number[] } => {
  let offset = 0;
  return { text: lines.join(""), starts: [0, ...lines.map((line) => (offset += line.length))] };
}, new WeakMap());

/** A brace or a letter occurs everywhere, and so proves nothing. */
export function saysSomething(text: string): boolean {
  return text.length >= 3 && /[\p{L}\p{N}]/u.test(text);
}

/** What a model may have meant: the quote as it is, then without what it copied of the listing, for each side of a diff. */
export function readingsOf(quote: string): string[] {
  const lines = quote
    .replace(/^\s*```\w*\n|\n```\s*$/g, "")
    .replace(/^`(.+)`$/, "$1")
    .split("\n");
  const stripped = [GUTTER, MARKER].flatMap((prefix) =>
    ["-", "+"].map((other) =>
      lines.filter((line) => prefix.exec(line)?.[1] !== other).map((line) => line.replace(prefix, "")),
    ),
  );
  return [...new Set([quote, ...[lines, ...stripped].map((kept) => kept.join("\n"))].map(squash))].filter(
    (reading) => saysSomething(reading) || reading.length >= MIN_PUNCTUATION,
  );
}

/** Where a squashed quote stands among squashed lines. With `near`, only where it reaches into those lines. */
export function occurrencesOf(
  reading: string,
  lines: readonly string[],
  near = { line: 1, endLine: lines.length },
): Occurrence[] {
  const { text, starts } = joinLines(lines);
  const startOf = (line: number): number => starts[Math.max(line - 1, 0)] ?? text.length;
  const lineAt = (offset: number): number => firstWhere(starts, (start) => start > offset);
  const searched = text.slice(0, startOf(near.endLine + 1) + reading.length - 1);
  const found: Occurrence[] = [];
  for (
    let from = searched.indexOf(reading, startOf(near.line) - reading.length + 1);
    from >= 0 && found.length < MAX_OCCURRENCES;
    from = searched.indexOf(reading, from + 1)
  ) {
    const to = from + reading.length;
    found.push({ line: lineAt(from), endLine: lineAt(to - 1), from, to });
  }
  return found;
}

/** The index of the first item that passes, or the list's length, where all that fail come before all that pass. */
export function firstWhere<T>(items: readonly T[], passes: (item: T) => boolean): number {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if (passes(items[middle] as T)) high = middle;
    else low = middle + 1;
  }
  return low;
}
