/** What the author says in their own voice: Markdown with line breaks for its code, block quotes, comments and URLs. */
export declare function proseOf(markdown: string): string;
