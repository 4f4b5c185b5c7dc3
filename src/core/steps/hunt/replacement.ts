// One click commits a suggestion, so a replacement is offered only if it changes what was meant and no other byte.
import { isMasked } from "../../model/redact/redactor.js";
import type { Document } from "../../repository/documents.js";
import { NUL_SIGN } from "../../repository/listing.js";
import type { Span } from "../../repository/place.js";
import { saysSomething, squash } from "../../repository/quote.js";

export interface Proposal {
  replacement: string;
  /** The model's copy of the lines, and the squashed form of it that was found in the file. */
  quote: string;
  reading: string;
}

/** The lines to replace as the file has them, and the line on each side. */
export interface Original {
  lines: readonly string[];
  before?: string;
  after?: string;
}

export function originalAt({ lines }: Document, { line, endLine }: Span): Original {
  const own = Array.from(lines.slice(line - 1, endLine), (text) => text ?? "");
  return { lines: own, before: lines[line - 2], after: lines[endLine] };
}

const ELISION =
  /^\s*(?:\/\/|#|\/\*|--)\s*(?:\.\.\.|…)|\b(?:rest of|existing code|remains? (?:the same|unchanged))\b|^\s*…\s*$/im;
const OPENS_BLOCK = /[:{([]\s*$/;
const WRAPPED = /^\s*(`{3,})[\w+-]*\r?\n([^]*)\n\1\s*$/;
const FENCE = /^\s*```/m;
const LISTING_ROW = /^\d+[+-] /m;
/** Characters that the model was not shown as they are, or that a comment cannot carry. */
const UNFAITHFUL = new RegExp(`[\\0\\r\\uFEFF\\uFFFD${NUL_SIGN}]`);

function indentOf(line: string): string {
  return line.slice(0, line.length - line.trimStart().length);
}

function isFilled(line: string): boolean {
  return line.trim() !== "";
}

/** A fence around all of a replacement is the model's wrapping, unless fences are what is being replaced. */
function linesOf({ replacement, quote }: Proposal, original: string): string[] {
  const text = FENCE.test(original) ? replacement : (WRAPPED.exec(replacement)?.[2] ?? replacement);
  const lines = text.replace(/\r?\n$/, "").split(/\r?\n/);
  // Blank lines around the quote are not replaced, so their copies are no additions.
  const quoted = quote.replace(/\r?\n$/, "").split(/\r?\n/);
  for (let count = quoted.findIndex(isFilled); count > 0 && lines[0]?.trim() === ""; count--) lines.shift();
  for (let count = quoted.reverse().findIndex(isFilled); count > 0 && lines.at(-1)?.trim() === ""; count--) lines.pop();
  return lines;
}

/** A model that trimmed its quote trimmed its replacement too, so the indentation is put back. */
function indented(lines: string[], quote: string, [first = "", ...others]: readonly string[]): string[] | undefined {
  const indent = indentOf(first);
  const [opening = "", ...rest] = lines.filter(isFilled);
  if (indent === "" || indentOf(opening) !== "") return lines;
  // The quote kept its indentation, so its loss may be the fix, or may be a slip.
  if (quote.startsWith(indent)) return undefined;
  const quotedWhole = others.some(isFilled) ? others.every((line) => quote.includes(line.trimEnd())) : undefined;
  const restIsIndented =
    quotedWhole ??
    (rest.every((line) => line.startsWith(indent)) &&
      !(OPENS_BLOCK.test(opening) && indentOf(rest[0] ?? "") === indent));
  const start = lines.indexOf(opening);
  return lines.map((line, index) => (index === start || (isFilled(line) && !restIsIndented) ? indent + line : line));
}

/** The listing shows no white space at a line's end, where it can matter, as in Markdown. */
function withLineEnds(lines: string[], original: readonly string[]): string[] | undefined {
  const restored = [...lines];
  for (const [index, line] of original.entries()) {
    const end = line.slice(line.trimEnd().length);
    if (end === "") continue;
    const at = lines.length === original.length ? index : restored.indexOf(line.trimEnd());
    const kept = restored[at];
    if (kept === undefined) return undefined;
    restored[at] = kept.trimEnd() + end;
  }
  return restored;
}

/** Signs that the replacement is a diff, a listing or a sketch, or that it covers more than the quote. */
function isNotLiteral(lines: readonly string[], { lines: old, before, after }: Original): boolean {
  const [text, original] = [lines.join("\n"), old.join("\n")];
  const isNew = (pattern: RegExp): boolean => pattern.test(text) && !pattern.test(original);
  const removes = lines.some((line) => old.some((was) => isFilled(was) && squash(line) === `-${squash(was)}`));
  const repeats = (neighbour = ""): boolean =>
    saysSomething(squash(neighbour)) &&
    lines.some((line) => squash(line) === squash(neighbour)) &&
    !old.some((line) => squash(line) === squash(neighbour));
  const swapsIndentation = (/^\t/m.test(original) && isNew(/^ {2}/m)) || (/^ /m.test(original) && isNew(/^\t/m));
  const isDiff = removes && lines.some((line) => line.trimStart().startsWith("+"));
  return isNew(ELISION) || isNew(LISTING_ROW) || isDiff || swapsIndentation || repeats(before) || repeats(after);
}

/** The replacement as it can be committed, or nothing. A suggestion replaces whole lines, so the quote must be whole. */
export function completeReplacement(proposal: Proposal, original: Original): string | undefined {
  const { replacement, quote, reading } = proposal;
  const text = original.lines.join("\n");
  if (!isFilled(replacement) || isMasked(text + replacement) || UNFAITHFUL.test(text)) return undefined;
  // A model that changed the spacing of its quote has changed that of its replacement too.
  if (reading !== squash(text) || !original.lines.every((line) => quote.includes(line.trim()))) return undefined;

  const placed = indented(linesOf(proposal, text), quote, original.lines);
  const lines = placed && withLineEnds(placed, original.lines);
  if (!lines || isNotLiteral(lines, original)) return undefined;
  const result = lines.join("\n");
  // In a comment, a blank last line cannot be told from the end of the line before it.
  return result === text || result.endsWith("\n") || UNFAITHFUL.test(result) ? undefined : result;
}
