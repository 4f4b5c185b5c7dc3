import type { SearchQuery, SearchResult } from "../ports.js";
/** `Tree.search` over texts that are already in memory. */
export declare function searchTexts(texts: ReadonlyMap<string, string>, query: SearchQuery): SearchResult;
