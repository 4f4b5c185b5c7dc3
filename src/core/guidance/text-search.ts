// Finds texts by the words that they share with a query, however code or prose spells them.
import { memoise } from "../domain/text/memoise.js";

export interface Match<Item> {
  item: Item;
  /** BM25. It compares only with the scores of the same query. */
  score: number;
  /** How many different words of the query the item has. */
  words: number;
}

/** The best matches first. A query is a text, or some of `termsOf` with how much each counts. */
export type TextSearch<Item> = (query: string | ReadonlyMap<string, number>) => Match<Item>[];

const REMEMBERED_CHARS = 1_000_000;
const WORD = /\p{Script=Han}|\p{Lu}+(?!\p{Ll})|\p{Lu}?\p{Ll}+|\p{Lo}[\p{Lo}\p{M}]*/gu;
const COMMON = new Set(
  `a about all also an and any are as at be because been but by can do does for from has have here how if in into is it
  its may must no not of on only or our should so than that the their then there these they this to use was we were what
  when where which while who will with would you const def else function import let new null return self var`.split(
    /\s+/,
  ),
);

/** `retries`, `retried` and `Retry` are one word. So are `cache`, `cached` and `caching`. */
const stemOf = memoise(REMEMBERED_CHARS, (word) => {
  const lower = word.toLowerCase();
  if (COMMON.has(lower) || /^[a-z]$/.test(lower)) return "";
  return lower
    .replace(/(?<=..)ie[sd]$/, "y")
    .replace(/(?<=..[^s])s$/, "")
    .replace(/(?<=...)(?:ing|ed|ion|e)$/, "")
    .replace(/(?<=..)([b-df-hj-np-tv-z])\1$/, "$1");
});

/** The words that a search goes by. `maxRetryCount` and `max_retry_count` are the same three. */
export function termsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => stemOf(word)).filter(Boolean);
}

/** A word in a `title` counts double. The library is loaded only when there is something to search. */
export async function indexTexts<Item>(
  items: readonly Item[],
  textsOf: (item: Item) => { title?: string; text: string },
): Promise<TextSearch<Item>> {
  if (items.length === 0) return () => [];
  // eslint-disable-next-line no-restricted-syntax -- Most reviews search nothing, and must not pay for loading it.
  const { default: MiniSearch } = await import("minisearch");
  const terms = items.map(textsOf).map(({ title = "", text }) => ({ title: termsOf(title), text: termsOf(text) }));
  return (query) => {
    const weights = typeof query === "string" ? new Map(termsOf(query).map((term) => [term, 1])) : query;
    // A run makes few searches, and an index of one query's words gives the same scores in a fraction of the time.
    const index = new MiniSearch<number>({
      fields: ["title", "text"],
      extractField: (id) => id,
      tokenize: (id, field) => terms[Number(id)]?.[field === "title" ? field : "text"] ?? [],
      processTerm: (term) => weights.has(term) && term,
    });
    index.addAll([...items.keys()]);
    const options = {
      tokenize: () => [...weights.keys()],
      boost: { title: 2 },
      boostTerm: (term: string) => weights.get(term) ?? 1,
    };
    return index.search("", options).flatMap(({ id, score, queryTerms }) => {
      const item = items[id as number];
      return item === undefined ? [] : { item, score, words: queryTerms.length };
    });
  };
}
