import type { SearchMatch, SearchQuery, SearchResult } from "../ports/repository.js";
import { splitLines } from "../domain/text/lines.js";

const WORD = /\w/;

export function holds(line: string, term: string, wholeWords: boolean): boolean {
  for (let at = line.indexOf(term); at >= 0 && at < line.length; at = line.indexOf(term, at + 1)) {
    if (!wholeWords || !(WORD.test(line.charAt(at - 1)) || WORD.test(line.charAt(at + term.length)))) return true;
  }
  return false;
}

/** `Tree.search` over texts that are already in memory. */
export function searchTexts(texts: ReadonlyMap<string, string>, query: SearchQuery): SearchResult {
  const matches: SearchMatch[] = [];
  for (const path of [...texts.keys()].sort()) {
    if (query.where?.(path) === false) continue;
    for (const [index, text] of splitLines(texts.get(path) ?? "").entries()) {
      if (!query.terms.some((term) => holds(text, term, query.wholeWords ?? false))) continue;
      if (matches.length === query.limit) return { matches, truncated: true };
      matches.push({ path, line: index + 1, text });
    }
  }
  return { matches, truncated: false };
}
