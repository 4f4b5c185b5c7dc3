/**
 * The replacement as it can be committed, or nothing. A suggestion replaces whole lines, so the quote must be whole
 * lines; and a model that trimmed its quote trimmed its replacement too, so the indentation is put back.
 */
export declare function completeReplacement(given: string, reading: string, original: string): string | undefined;
