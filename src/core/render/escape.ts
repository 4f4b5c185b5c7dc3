import type { RootContent } from "mdast";
import { gfmToMarkdown } from "mdast-util-gfm";
import { type Options, toMarkdown } from "mdast-util-to-markdown";
import { memoise } from "../domain/text/memoise.js";
import { oneLine, visible, withoutCommands } from "../domain/text/plain-text.js";
import { codeText, fenceLanguage, JOINER, parsePhrase, parseProse } from "./prose.js";

const STYLE: Options = { bullet: "-", extensions: [gfmToMarkdown()] };

/** A rule's findings all have the same words, and each view of the report shows them again. */
export const REMEMBERED_CHARS = 1_000_000;

/** Markers are searched for in a comment's raw body, so even code may not hold the start of an HTML comment. */
function serialise(children: RootContent[]): string {
  const markdown = toMarkdown({ type: "root", children }, STYLE).replace(/\n$/, "");
  return withoutCommands(markdown.replaceAll("<!--", `<${JOINER}!--`));
}

const asBlocks = memoise(REMEMBERED_CHARS, (text) => {
  const blocks = parseProse(text);
  return { markdown: serialise(blocks), startsWithParagraph: blocks[0]?.type === "paragraph" };
});

/**
 * Untrusted text as Markdown blocks that keep its code, emphasis and lists, and can do nothing else.
 * The result must start its own line, after a blank one: a code fence is only a fence there.
 */
export function safeMarkdown(text: string): string {
  return asBlocks(text).markdown;
}

/** `safeMarkdown` under a bold label, which runs into the first paragraph where the text starts with one. */
export function safeLabelled(label: string, text: string): string {
  const { markdown, startsWithParagraph } = asBlocks(text);
  return `**${label}.**${startsWithParagraph ? " " : "\n\n"}${markdown}`;
}

/** Untrusted text for the middle of a line. Keep a space between it and any other untrusted text. */
export const safeInline = memoise(REMEMBERED_CHARS, (text): string => serialise(parsePhrase(oneLine(text))));

/** A path or a name, as a code span. */
export function safeCode(text: string): string {
  const value = codeText(visible(text).replaceAll("\n", "\\n")) || " ";
  return serialise([{ type: "paragraph", children: [{ type: "inlineCode", value }] }]);
}

export function safeCodeBlock(code: string, language?: string): string {
  return serialise([{ type: "code", lang: fenceLanguage(language), value: codeText(visible(code)) }]);
}

/** One click commits a suggestion, so there is none for code that making it safe would alter. */
export function safeSuggestion(code: string, fence: string): string | undefined {
  const value = code.replaceAll("\r\n", "\n");
  const block = serialise([{ type: "code", lang: fence, value: codeText(visible(value)) }]);
  return block.split("\n").slice(1, -1).join("\n") === value ? block : undefined;
}

/** Untrusted text as one line for a terminal or a job's log. */
export function safeLogLine(text: string): string {
  return withoutCommands(visible(text).replaceAll("\n", " "));
}
