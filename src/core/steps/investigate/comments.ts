import { languageOf } from "../../domain/paths/language.js";
import { unlessOverrun } from "../../model/time-limit.js";
import type { Syntax } from "../../ports/syntax.js";
import type { Document } from "../../repository/documents.js";
import { isProsePath } from "../prepare/risk.js";

/** Takes the place of a comment's characters, so that offsets stay as they were. */
const BLOT = "·";
const COMMENT_TYPES = ["comment", "line_comment", "block_comment"];
const PLAIN_COMMENT = /^\s*(?:\*|""").*|(?:^|\s)(?:\/\/|#|--|\/\*|<!--|;;).*/;

function blot(text: string): string {
  return text.replace(/[^\s\0]/g, BLOT);
}

/** A document's lines with comments and docstrings blotted out. Prose is comment from end to end. */
export async function withoutComments(
  syntax: Syntax,
  path: string,
  { lines, text }: Document,
): Promise<Document["lines"]> {
  const language = languageOf(path);
  const byPattern = (): Document["lines"] =>
    lines.map((line) => (isProsePath(path) ? line && blot(line) : line?.replace(PLAIN_COMMENT, blot)));
  if (language === undefined || text === undefined) return byPattern();
  const parsed = syntax.parse(language, text, ({ root }) => {
    const docstrings = root
      .descendantsOfType("expression_statement")
      .filter((node) => node.namedChildren[0]?.type === "string");
    return [...root.descendantsOfType(COMMENT_TYPES), ...docstrings].map(
      ({ startIndex, endIndex }) => [startIndex, endIndex] as const,
    );
  });
  const ranges = await unlessOverrun(parsed);
  if (!ranges) return byPattern();
  let result = "";
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (start >= result.length) result += text.slice(result.length, start) + blot(text.slice(start, end));
  }
  return (result + text.slice(result.length)).split(/\r?\n/);
}
