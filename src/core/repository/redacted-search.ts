import { chunksOf, groupBy } from "../domain/text/group.js";
import type { SearchMatch, SearchQuery, SearchResult, Tree } from "../ports/repository.js";
import { MASK } from "../model/redact/redactor.js";
import { splitLines } from "../domain/text/lines.js";
import { holds } from "./search-texts.js";

const READS_AT_ONCE = 16;
/** A refinement turns most lines down, so more are asked for at once. */
const PROPOSALS_TO_REFINE = 5000;

/** A further test of the lines that hold a term. */
export interface Refinement {
  /** Sees raw text, to spare the reading of files. It must accept every line that `keep` would. */
  mayMatch(text: string): boolean;
  keep(lines: SearchMatch[]): Promise<SearchMatch[]>;
}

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
export async function searchRedacted(
  raw: Pick<Tree, "search">,
  read: Tree["read"],
  query: SearchQuery,
  refinement?: Refinement,
): Promise<SearchResult> {
  const matches: SearchMatch[] = [];
  const done = new Set<string>();
  const where = (path: string): boolean => !done.has(path) && query.where?.(path) !== false;
  for (let limit = refinement ? PROPOSALS_TO_REFINE : query.limit + 1; ; limit *= 2) {
    const { matches: proposed, truncated, ...rest } = await raw.search({ ...query, where, limit });
    const cut = truncated ? proposed.at(-1)?.path : undefined;
    for (const { path } of proposed) done.add(path);
    const candidates = proposed.filter(({ path, text }) => path === cut || refinement?.mayMatch(text) !== false);
    const byFile = groupBy(candidates, ({ path }) => [path]);
    const confirm = async ([path, own]: [string, SearchMatch[]]): Promise<SearchMatch[]> => {
      const content = await read(path);
      const lines = content.kind === "text" ? splitLines(content.text) : [];
      // The file in which the raw search stopped may hold more than was proposed.
      return (path === cut ? lines.map((_, index) => index + 1) : own.map(({ line }) => line))
        .map((line) => ({ path, line, text: lines[line - 1] ?? "" }))
        .filter(({ text }) => matchesOutsideMasks(text, query));
    };
    for (const files of chunksOf([...byFile], READS_AT_ONCE)) {
      const confirmed = (await Promise.all(files.map(confirm))).flat();
      for (const match of (await refinement?.keep(confirmed)) ?? confirmed) {
        if (matches.length === query.limit) return { ...rest, matches, truncated: true };
        matches.push(match);
      }
    }
    if (cut === undefined) return { ...rest, matches, truncated: false };
  }
}
