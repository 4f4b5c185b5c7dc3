import type { BlockContent } from "mdast";
/** An invisible character that parts what GitHub would otherwise read as one token. */
export declare const JOINER = "\u2060";
export declare function withoutTriggers(text: string): string;
/** GitHub's parser gives up on very long runs of backticks, and would read the code between them as Markdown. */
export declare function codeText(text: string): string;
export declare function fenceLanguage(name: string | null | undefined): string | undefined;
/** Untrusted Markdown as a tree of paragraphs, lists, emphasis and code, and nothing else. */
export declare function parseProse(text: string): BlockContent[];
/** The same for text that must stay within one line. */
export declare function parsePhrase(line: string): BlockContent[];
