import { splitLines } from "../domain/text/lines.js";

/** Scripts whose characters take two columns, and may end a line without a space. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303F\uFF01-\uFF60]/gu;
const BREAKS = /(?<= )(?! )|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。，])(?=\p{L})/u;
const CODE_SPAN = /(?<!`)(`[^`]{1,200}`)(?!`)/;

function columns(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

/** The pieces between which a line may break. A code span that fits on a line is never parted. */
function wordsOf(text: string, width: number): string[] {
  const words = [""];
  for (const [index, part] of text.split(CODE_SPAN).entries()) {
    const [first = "", ...rest] = index % 2 === 1 && columns(part) <= width ? [part] : part.split(BREAKS);
    const last = words.pop() ?? "";
    for (const word of last.endsWith(" ") ? [last, first, ...rest] : [last + first, ...rest]) words.push(word);
  }
  return words;
}

function wrapLine(line: string, width: number): string[] {
  const lead = /^ {0,12}(?:[-*+] |\d{1,3}\. )?/.exec(line)?.[0] ?? "";
  const lines: string[] = [];
  let current = lead;
  for (const word of wordsOf(line.slice(lead.length), width - lead.length)) {
    if (current.length > lead.length && columns(current + word.trimEnd()) > width) {
      lines.push(current);
      current = " ".repeat(lead.length);
    }
    current += word;
  }
  return [...lines, current];
}

/** Markdown prose as indented lines of at most `width` columns. A long word and code are left whole. */
export function wrap(text: string, width: number, indent = ""): string[] {
  let fenced = false;
  return splitLines(text)
    .flatMap((line) => {
      if (!/^\s*(```[^`]*|~~~[^~]*)$/.test(line))
        return fenced ? [`    ${line}`] : wrapLine(line, width - indent.length);
      fenced = !fenced;
      return [];
    })
    .map((line) => `${indent}${line}`.trimEnd());
}
