/** A text's lines as git counts them, without their line ends. */
export declare function splitLines(text: string): string[];
/** Cuts a text to `limit` characters, the ellipsis included, and never through a surrogate pair. */
export declare function clip(text: string, limit: number): string;
/** `1 file`, `1,200 files`. */
export declare function plural(count: number, noun: string, nouns?: string): string;
