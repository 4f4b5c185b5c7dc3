/** Wraps data in a tag that it cannot close, since the tag's name depends on the data. */
export declare function untrusted(text: string): string;
/** Removes what a reader of the rendered text would not see: HTML comments, closed or not, and invisible characters. */
export declare function withoutHiddenText(text: string): string;
/** A path that cannot be mistaken for the text around it. */
export declare function showPath(path: string): string;
