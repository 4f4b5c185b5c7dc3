/**
 * Untrusted text as Markdown blocks that keep its code, emphasis and lists, and can do nothing else.
 * The result must start its own line, after a blank one: a code fence is only a fence there.
 */
export declare function safeMarkdown(text: string): string;
/** `safeMarkdown` under a bold label, which runs into the first paragraph where the text starts with one. */
export declare function safeLabelled(label: string, text: string): string;
/** Untrusted text for the middle of a line. Keep a space between it and any other untrusted text. */
export declare function safeInline(text: string): string;
/** A path or a name, as a code span. */
export declare function safeCode(text: string): string;
export declare function safeCodeBlock(code: string, language?: string): string;
/** One click commits a suggestion, so there is none for code that making it safe would alter. */
export declare function safeSuggestion(code: string): string | undefined;
/** Untrusted text as one line for a terminal or a job's log. */
export declare function safeLogLine(text: string): string;
