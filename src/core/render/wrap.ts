import { splitLines } from "../text/lines.js";

/** Scripts whose characters take two columns, and may end a line without a space. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}\u3000-\u303F\uFF01-\uFF60]/gu;
const BREAKS = /(?<= )(?! )|(?<=[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}、。，])(?=\p{L})/u;

function columns(text: string): number {
  return text.length + (text.match(WIDE)?.length ?? 0);
}

function wrapLine(line: string, width: number): string[] {
  const lead = /^ {0,12}(?:[-*+] |\d{1,3}\. )?/.exec(line)?.[0] ?? "";
  const lines: string[] = [];
  let current = lead;
  for (const word of line.slice(lead.length).split(BREAKS)) {
    if (current.length > lead.length && columns(current + word.trimEnd()) > width) {
      lines.push(current);
      current = " ".repeat(lead.length);
    }
    current += word;
  }
  return [...lines, current];
}

/** Markdown prose as indented lines of at most `width` columns. A long word and fenced code are left whole. */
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
