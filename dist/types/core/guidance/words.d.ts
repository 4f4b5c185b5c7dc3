/** The most words that one term of a skill's signals can have. */
export declare const MAX_TERM_WORDS = 3;
/** Tests, documents and settings talk about a subject without being work on it. */
export declare function isProductCode(path: string): boolean;
/** `WALSegments`, `wal_segment` and `wal.segment` are the same two words. */
export declare function wordsOf(text: string): string[];
/** Every run of up to `MAX_TERM_WORDS` words in these lines, comments aside. */
export declare function phrasesOf(lines: readonly string[]): Set<string>;
