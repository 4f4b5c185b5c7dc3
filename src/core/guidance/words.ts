import { extname } from "node:path/posix";
import { isSourcePath, isTestPath } from "../domain/paths/language.js";

/** The most words that one term of a skill's signals can have. */
export const MAX_TERM_WORDS = 3;

const NOT_CODE = new Set(".md .txt .json .yml .yaml .toml .xml .ini .cfg .conf .html .htm .css .scss".split(" "));
const COMMENT = /^\s*(?:\/\*|\*(?:\s|\/|$)|--\s)|(?:^|\s)(?:\/\/|#(?:\s|$))/;
const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;

/** Tests, documents and settings talk about a subject without being work on it. */
export function isProductCode(path: string): boolean {
  return isSourcePath(path) && !isTestPath(path) && !NOT_CODE.has(extname(path).toLowerCase());
}

/** `WALSegments`, `wal_segment` and `wal.segment` are the same two words. */
export function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase().replace(/(?<=[a-z]{2}[^s])s$/, ""));
}

/** Every run of up to `MAX_TERM_WORDS` words in these lines, comments aside. */
export function phrasesOf(lines: readonly string[]): Set<string> {
  const phrases = new Set<string>();
  for (const line of new Set(lines)) {
    const words = wordsOf(line.slice(0, COMMENT.exec(line)?.index));
    for (let start = 0; start < words.length; start++) {
      let phrase = "";
      for (const word of words.slice(start, start + MAX_TERM_WORDS)) {
        phrase = phrase === "" ? word : `${phrase} ${word}`;
        phrases.add(phrase);
      }
    }
  }
  return phrases;
}
