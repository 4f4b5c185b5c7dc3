import type { SearchMatch, Tree } from "../../ports/repository.js";
import { factsOf } from "./languages.js";
import { GENERATED_MARKS, marksGenerated } from "./noise.js";
import { declares, inString, isComment, isCompound, wordsOf } from "./source-lines.js";

export interface Mention extends SearchMatch {
  name: string;
  /** The line looks like the name's declaration. */
  declares: boolean;
}

export interface Mentions {
  /** For each file, the lines of code that hold a term. */
  lines: Map<string, SearchMatch[]>;
  /** For each file, one line for each name: its declaration if there is one, else its first use. */
  byFile: Map<string, Map<string, Mention>>;
  /** In how many files each name stands. Where a name was too common to follow to the end, an estimate. */
  spread: Map<string, number>;
}

const SEARCH_LIMIT = 6_000;
/** One search is the rule. The others follow a search that was cut short, each without the names that filled it. */
const MAX_SEARCHES = 3;

/** A name that filled a search is common, even if few files did it. */
const MAX_SHARE_SEEN = 0.05;

function countTerms(matches: readonly SearchMatch[], terms: readonly string[]): Map<string, number> {
  const counts = new Map(terms.map((term) => [term, 0]));
  for (const { text } of matches) {
    for (const term of terms) if (text.includes(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  return counts;
}

/** `paths` are the files to search. */
async function search(
  head: Tree,
  names: readonly string[],
  paths: readonly string[],
): Promise<{ matches: SearchMatch[]; shareSearched: Map<string, number> }> {
  const left = new Set(paths);
  const shareSearched = new Map<string, number>();
  let matches: SearchMatch[] = [];
  let terms = [...names, ...GENERATED_MARKS];
  for (let round = 0; round < MAX_SEARCHES && terms.length > 0; round++) {
    const result = await head.search({ terms, wholeWords: true, where: (path) => left.has(path), limit: SEARCH_LIMIT });
    const last = result.matches.at(-1)?.path;
    matches = matches.concat(result.matches);
    if (!result.truncated || last === undefined) break;
    for (const path of left) if (path < last) left.delete(path);
    const counts = countTerms(result.matches, terms);
    const fairShare = SEARCH_LIMIT / (2 * terms.length);
    const common = terms.filter((term) => (counts.get(term) ?? 0) > fairShare);
    const share = Math.min(MAX_SHARE_SEEN, Math.max(1, paths.length - left.size) / paths.length);
    for (const term of common) shareSearched.set(term, share);
    terms = terms.filter((term) => !common.includes(term));
  }
  return { matches, shareSearched };
}

/** Where the names stand in code, outside generated files. */
export async function findMentions(head: Tree, names: readonly string[], paths: readonly string[]): Promise<Mentions> {
  const { matches, shareSearched } = await search(head, names, paths);
  const generated = new Set(matches.filter(marksGenerated).map((match) => match.path));
  const wanted = new Set(names);
  const found: Mentions = { lines: new Map(), byFile: new Map(), spread: new Map() };
  for (const match of matches) {
    const { path, text } = match;
    if (generated.has(path) || isComment(text)) continue;
    const lines = found.lines.get(path) ?? [];
    const mentions = found.byFile.get(path) ?? new Map<string, Mention>();
    lines.push(match);
    found.lines.set(path, lines);
    found.byFile.set(path, mentions);
    for (const { 0: name, index } of wordsOf(text)) {
      const known = mentions.get(name);
      if (!wanted.has(name) || known?.declares) continue;
      if (!isCompound(name) && inString(text, index) && !factsOf(path)?.quotesNames) continue;
      if (!known) found.spread.set(name, (found.spread.get(name) ?? 0) + 1 / (shareSearched.get(name) ?? 1));
      const mention = { ...match, name, declares: declares(path, text, name, index) };
      if (!known || mention.declares || (isListing(known.text) && !isListing(text))) mentions.set(name, mention);
    }
  }
  return found;
}

/** An import names a thing, and says less than a line that uses it. */
function isListing(line: string): boolean {
  return /^\s*(?:(?:import|from|use|using|export \{|#\s*include)\s|\w+,?$)|\brequire\(/.test(line);
}
