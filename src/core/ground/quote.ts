import { NUL_SIGN } from "../repository/listing.js";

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

/** Text without its white space, which is how quotes are compared. */
export function squash(text: string): string {
  return text.replace(IGNORED, "");
}

export function squashLines(lines: readonly (string | undefined)[]): string[] {
  return Array.from(lines, (line) => (line === undefined ? GAP : squash(line)));
}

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
    saysSomething,
  );
}

/** Where a squashed quote stands among squashed lines. */
export function occurrencesOf(reading: string, lines: readonly string[]): Occurrence[] {
  const text = lines.join("");
  const found: Occurrence[] = [];
  let index = 0;
  let start = 0;
  for (
    let from = text.indexOf(reading);
    from >= 0 && found.length < MAX_OCCURRENCES;
    from = text.indexOf(reading, from + 1)
  ) {
    const to = from + reading.length;
    while (start + (lines[index]?.length ?? Infinity) <= from) start += lines[index++]?.length ?? 0;
    let last = index;
    for (let end = start + (lines[last]?.length ?? 0); end < to;) end += lines[++last]?.length ?? Infinity;
    found.push({ line: index + 1, endLine: last + 1, from, to });
  }
  return found;
}
