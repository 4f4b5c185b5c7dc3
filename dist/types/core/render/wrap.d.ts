/** Markdown prose as indented lines of at most `width` columns. A long word and code are left whole. */
export declare function wrap(text: string, width: number, indent?: string): string[];
