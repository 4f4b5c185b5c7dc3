/** Stands for a NUL byte, which some endpoints refuse and no model can copy. */
export declare const NUL_SIGN = "\u2400";
/** A line as the model sees it: `12+ added`, `12- removed` or `12  unchanged`. */
export declare function numbered(line: number, text: string, marker?: "+" | "-" | " "): string;
/** The lines from `from` to `to`, as many as fit in `maxChars`, and the number of the last of them. */
export declare function excerpt(lines: readonly (string | undefined)[], from: number, to: number, maxChars: number): {
    text: string;
    last: number;
};
/** Paths one by one while they are few, otherwise counted by folder, at the finest depth that fits. */
export declare function collapsePaths(paths: readonly string[], maxEntries: number): string[];
