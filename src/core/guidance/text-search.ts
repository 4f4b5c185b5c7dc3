// Finds texts by the words that they share with a query, however code or prose spells them.
import { memoise } from "../domain/text/memoise.js";

interface Match<Item> {
  item: Item;
  /** BM25. It compares only with the scores of the same query. */
  score: number;
  /** How many different words of the query the item has. */
  words: number;
}

/** The best matches first. */
export type TextSearch<Item> = (query: string) => Match<Item>[];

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
  const index = new MiniSearch({ fields: ["title", "text"], tokenize: termsOf, processTerm: (term) => term });
  index.addAll(items.map((item, id) => ({ id, ...textsOf(item) })));
  const tokenize = (query: string): string[] => [...new Set(termsOf(query))];
  return (query) =>
    index.search(query, { tokenize, boost: { title: 2 } }).flatMap(({ id, score, queryTerms }) => {
      const item = items[id as number];
      return item === undefined ? [] : { item, score, words: queryTerms.length };
    });
}
