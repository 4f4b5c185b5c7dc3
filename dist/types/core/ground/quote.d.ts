/** Lines count from 1. `from` and `to` are offsets into the squashed text. */
export interface Occurrence {
    line: number;
    endLine: number;
    from: number;
    to: number;
}
/** Text without its white space, which is how quotes are compared. */
export declare function squash(text: string): string;
export declare function squashLines(lines: readonly (string | undefined)[]): string[];
/** A brace or a letter occurs everywhere, and so proves nothing. */
export declare function saysSomething(text: string): boolean;
/** What a model may have meant: the quote as it is, then without what it copied of the listing, for each side of a diff. */
export declare function readingsOf(quote: string): string[];
/** Where a squashed quote stands among squashed lines. */
export declare function occurrencesOf(reading: string, lines: readonly string[]): Occurrence[];
