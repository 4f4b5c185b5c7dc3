import { groupBy } from "../../domain/text/group.js";
import type { Declaration } from "../../repository/code-map/index.js";
import type { ChangedFile, DiffLine, Hunk } from "../../domain/diff/change.js";
import { countLines } from "../../domain/diff/compare.js";
import { MAX_LINE_CHARS } from "../../domain/limits.js";
import { estimateTokens } from "../../domain/text/tokens.js";

/** What a line's number and marker add. */
const GUTTER_TOKENS = 2;

interface Row {
  line: DiffLine;
  hunk: Hunk;
  /** The file's tokens up to and including this row. */
  reach: number;
}

function lineTokens(line: DiffLine): number {
  return estimateTokens(line.text.slice(0, MAX_LINE_CHARS)) + GUTTER_TOKENS;
}

export function tokensOf(files: readonly ChangedFile[]): number {
  let tokens = 0;
  for (const file of files) for (const hunk of file.hunks) for (const line of hunk.lines) tokens += lineTokens(line);
  return tokens;
}

function partOf(file: ChangedFile, rows: readonly Row[]): ChangedFile {
  const hunks = [...groupBy(rows, ({ hunk }) => [hunk]).values()]
    .map((own) => ({ lines: own.map(({ line }) => line) }))
    .filter(({ lines }) => lines.some((line) => line.kind !== "context"));
  return { ...file, hunks, ...countLines(hunks) };
}

/**
 * Cuts a file's hunks into parts of at most `limit` tokens, each changed line in exactly one. A cut falls between
 * declarations if there is such a place in the part's second half, or else between hunks, or else at a blank line.
 */
export function splitFile(file: ChangedFile, limit: number, declarations: readonly Declaration[]): ChangedFile[] {
  let reach = 0;
  const rows = file.hunks.flatMap((hunk) =>
    hunk.lines.map((line): Row => ({ line, hunk, reach: (reach += lineTokens(line)) })),
  );
  const afterDeclaration = new Set(
    declarations.filter(({ kind }) => kind !== "variable").map(({ endLine }) => endLine + 1),
  );
  const meritOfCutBefore = (index: number): number => {
    const [previous, row] = [rows[index - 1], rows[index]];
    if (!previous || !row) return 0;
    if (previous.line.kind !== "removed" && afterDeclaration.has(row.line.newLine)) return 3;
    return previous.hunk !== row.hunk ? 2 : Number(previous.line.text.trim() === "");
  };

  const parts: ChangedFile[] = [];
  for (let start = 0; start < rows.length;) {
    const taken = rows[start - 1]?.reach ?? 0;
    let end = start + 1;
    while ((rows[end]?.reach ?? Infinity) - taken <= limit) end++;
    let cut = end;
    for (let index = end - 1; end < rows.length && index > (start + end) / 2; index--) {
      if (meritOfCutBefore(index) > meritOfCutBefore(cut)) cut = index;
    }
    parts.push(partOf(file, rows.slice(start, cut)));
    start = cut;
  }
  return parts.filter((part) => part.hunks.length > 0);
}
