import { enclosing, type Outliner } from "../code-map/index.js";
import { type ChangedFile, changedLines, existsOn, lineOn, type Side } from "../diff/change.js";
import type { Finding } from "../report/finding.js";
import type { Document, Documents } from "../repository/documents.js";
import { digest } from "../text/digest.js";
import { clip } from "../text/lines.js";
import { occurrencesOf, readingsOf, squash, squashLines } from "./quote.js";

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
const SNIPPET_MARGIN = 3;
const MAX_EVIDENCE_CHARS = 4000;
const MAX_SNIPPET_LINES = 40;
const MAX_SNIPPET_LINE_CHARS = 300;

/** The occurrence of a quote that is nearest to `hint`. On the base side, only one that holds a removed line counts. */
export function findQuote(
  document: Document,
  file: ChangedFile | undefined,
  side: Side,
  quote: string,
  hint: number,
): QuoteMatch | undefined {
  const changed = new Set(
    changedLines(file?.hunks ?? []).flatMap((line) => (existsOn(side, line) ? lineOn(side, line) : [])),
  );
  const lines = squashLines(document.lines);
  for (const reading of readingsOf(quote)) {
    const matches = occurrencesOf(reading, lines).flatMap(({ line, endLine }) => {
      let touched = false;
      for (let number = line; number <= endLine && !touched; number++) touched = changed.has(number);
      const distance = Math.max(line - hint, hint - endLine, 0) - (touched ? CHANGED_LINE_BONUS : 0);
      return side === "head" || touched ? [{ span: { line, endLine }, distance, reading }] : [];
    });
    if (matches.length > 0) return matches.reduce((best, match) => (match.distance < best.distance ? match : best));
  }
  return undefined;
}

/** GitHub takes a comment only on lines of one hunk. */
function anchorOf(file: ChangedFile | undefined, side: Side, span: Span): Span | undefined {
  for (const hunk of file?.hunks ?? []) {
    const inside = hunk.lines
      .filter((line) => (side === "head" ? line.kind !== "removed" : line.kind === "removed"))
      .map((line) => lineOn(side, line))
      .filter((number) => span.line <= number && number <= span.endLine);
    const [line] = inside;
    if (line !== undefined) return { line, endLine: inside.at(-1) ?? line };
  }
  return undefined;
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
