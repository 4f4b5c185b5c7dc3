import { enclosing, type Outliner } from "./code-map/index.js";
import { type ChangedFile, existsOn, lineOn, type Side } from "../domain/diff/change.js";
import type { Finding } from "../domain/report/finding.js";
import type { Document, Documents } from "./documents.js";
import { digest } from "../domain/text/digest.js";
import { clip } from "../domain/text/lines.js";
import { firstWhere, occurrencesOf, readingsOf, squash, squashLines } from "./quote.js";

export interface Places {
  documents: Documents;
  outliner: Outliner;
}

export interface Span {
  line: number;
  endLine: number;
}

/** `distance` is how far it lies from the model's line: less is better. `reading` is the form of the quote that matched. */
export interface QuoteMatch {
  span: Span;
  distance: number;
  reading: string;
}

export type Place = Pick<
  Finding,
  "id" | "file" | "side" | "line" | "endLine" | "anchor" | "declaration" | "evidence" | "snippet"
>;

/** Among repeats of a quote, one that the change touches wins over one that is this many lines nearer. */
const CHANGED_LINE_BONUS = 5;
/** A quote is sought this many lines around the hint at first, and then ever further out. */
const FIRST_REACH = 16;
const SNIPPET_MARGIN = 3;
const MAX_EVIDENCE_CHARS = 4000;
const MAX_SNIPPET_LINES = 40;
const MAX_SNIPPET_LINE_CHARS = 300;

/** One side of a file's hunks, by line number. */
interface Patch {
  changed: Set<number>;
  /** The lines that can take a comment, in order. */
  commentable: { line: number; hunk: number }[];
}

const patches = { base: new WeakMap<ChangedFile, Patch>(), head: new WeakMap<ChangedFile, Patch>() };

function patchOf(file: ChangedFile | undefined, side: Side): Patch {
  const known = file && patches[side].get(file);
  if (known) return known;
  const patch: Patch = { changed: new Set(), commentable: [] };
  for (const [hunk, { lines }] of file?.hunks.entries() ?? []) {
    for (const line of lines.filter((each) => existsOn(side, each))) {
      if (line.kind !== "context") patch.changed.add(lineOn(side, line));
      if (line.kind !== "context" || side === "head") patch.commentable.push({ line: lineOn(side, line), hunk });
    }
  }
  patch.commentable.sort((a, b) => a.line - b.line);
  if (file) patches[side].set(file, patch);
  return patch;
}

/** The occurrence of a quote that is nearest to `hint`. On the base side, only one that holds a removed line counts. */
export function findQuote(
  document: Document,
  file: ChangedFile | undefined,
  side: Side,
  quote: string,
  hint: number,
): QuoteMatch | undefined {
  const { changed } = patchOf(file, side);
  const lines = squashLines(document.lines);
  const nearest = (reading: string, reach: number): QuoteMatch | undefined => {
    const everywhere = reach >= lines.length;
    const near = everywhere ? undefined : { line: hint - reach, endLine: hint + reach };
    let best: QuoteMatch | undefined;
    for (const { line, endLine } of occurrencesOf(reading, lines, near)) {
      let touched = false;
      for (let number = line; number <= endLine && !touched; number++) touched = changed.has(number);
      const distance = Math.max(line - hint, hint - endLine, 0) - (touched ? CHANGED_LINE_BONUS : 0);
      if ((side === "head" || touched) && (!best || distance < best.distance))
        best = { span: { line, endLine }, distance, reading };
    }
    const unbeatable = best !== undefined && best.distance + CHANGED_LINE_BONUS <= reach;
    return everywhere || unbeatable ? best : nearest(reading, reach * 8);
  };
  for (const reading of readingsOf(quote)) {
    const match = nearest(reading, FIRST_REACH);
    if (match) return match;
  }
  return undefined;
}

/** GitHub takes a comment only on lines of one hunk. */
function anchorOf(file: ChangedFile | undefined, side: Side, span: Span): Span | undefined {
  const { commentable } = patchOf(file, side);
  const inside = commentable.slice(
    firstWhere(commentable, ({ line }) => line >= span.line),
    firstWhere(commentable, ({ line }) => line > span.endLine),
  );
  const [first] = inside;
  return first && { line: first.line, endLine: (inside.findLast(({ hunk }) => hunk === first.hunk) ?? first).line };
}

/** All that follows from where a finding is. Its evidence becomes the file's own lines, not the model's copy of them. */
export async function placeOf(
  { documents, outliner }: Places,
  file: string,
  side: Side,
  document: Document,
  span: Span,
): Promise<Place> {
  const { line, endLine } = span;
  const declaration = enclosing(await outliner.outline(file, document.text ?? ""), line)?.name;
  const evidence = document.lines
    .slice(line - 1, endLine)
    .join("\n")
    .slice(0, MAX_EVIDENCE_CHARS);
  const first = Math.max(1, line - SNIPPET_MARGIN);
  const around = document.lines.slice(first - 1, Math.min(endLine + SNIPPET_MARGIN, first + MAX_SNIPPET_LINES));
  return {
    id: digest(file, declaration, squash(evidence)),
    file,
    side,
    line,
    endLine,
    anchor: anchorOf(documents.changed.get(file), side, span),
    declaration,
    evidence,
    snippet: { line: first, text: Array.from(around, (text) => clip(text ?? "", MAX_SNIPPET_LINE_CHARS)).join("\n") },
  };
}
