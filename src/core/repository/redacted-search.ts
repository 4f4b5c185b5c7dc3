import type { SearchMatch, SearchQuery, SearchResult, Tree } from "../ports/repository.js";
import { MASK } from "../model/redact/redactor.js";
import { splitLines } from "../domain/text/lines.js";
import { holds } from "./search-texts.js";

const READS_AT_ONCE = 16;

/** A mask matches nothing and ends no word, or whether it is found would depend on the text under it. */
function matchesOutsideMasks(line: string, { terms, wholeWords = false }: SearchQuery): boolean {
  const pieces = line.split(MASK);
  return pieces.some((piece, index) => {
    const text = wholeWords ? withoutWordsAtMasks(piece, index > 0, index < pieces.length - 1) : piece;
    return terms.some((term) => holds(text, term, wholeWords));
  });
}

function withoutWordsAtMasks(piece: string, maskBefore: boolean, maskAfter: boolean): string {
  const rest = maskBefore ? piece.replace(/^\w*\W?/, "") : piece;
  return maskAfter ? rest.replace(/(?:^|\W)\w*$/, "") : rest;
}

/**
 * Searches `raw` as if it held only what `read` gives. The raw search just proposes lines: each is tested again in its
 * redacted file, and only then counts towards the limit. So nothing in the result depends on masked text.
 */
export async function searchRedacted(raw: Tree, read: Tree["read"], query: SearchQuery): Promise<SearchResult> {
  const matches: SearchMatch[] = [];
  const done = new Set<string>();
  const where = (path: string): boolean => !done.has(path) && query.where?.(path) !== false;
  for (let limit = query.limit + 1; ; limit *= 2) {
    const { matches: proposed, truncated, ...rest } = await raw.search({ ...query, where, limit });
    const byFile = new Map<string, number[]>();
    for (const { path, line } of proposed) {
      if (!byFile.has(path)) byFile.set(path, []);
      byFile.get(path)?.push(line);
    }
    const cut = truncated ? proposed.at(-1)?.path : undefined;
    const confirm = async ([path, numbers]: [string, number[]]): Promise<SearchMatch[]> => {
      done.add(path);
      const content = await read(path);
      const lines = content.kind === "text" ? splitLines(content.text) : [];
      // The file in which the raw search stopped may hold more than was proposed.
      return (path === cut ? lines.map((_, index) => index + 1) : numbers)
        .map((line) => ({ path, line, text: lines[line - 1] ?? "" }))
        .filter(({ text }) => matchesOutsideMasks(text, query));
    };
    const files = [...byFile];
    for (let start = 0; start < files.length; start += READS_AT_ONCE) {
      for (const match of (await Promise.all(files.slice(start, start + READS_AT_ONCE).map(confirm))).flat()) {
        if (matches.length === query.limit) return { ...rest, matches, truncated: true };
        matches.push(match);
      }
    }
    if (cut === undefined) return { ...rest, matches, truncated: false };
  }
}
