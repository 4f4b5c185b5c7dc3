// One linear pass, because anyone can write a pull request's body and Markdown parsers are quadratic on some texts.

const FENCE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/;
const QUOTE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?>/;
const LIST_ITEM = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]/;
const HEADING = /^ {0,3}#{1,6}[ \t]/;
const INDENTED = /^(?: {4}|\t)/;
const INLINE = /\\[\\`<]|`+|<!--|<(?:code|pre|blockquote)(?=[\s>])|https?:\/\/[!#-;=?-_a-~]+/gi;

/** What the author says in their own voice: Markdown with line breaks for its code, block quotes, comments and URLs. */
export function proseOf(markdown: string): string {
  return withoutSpans(withoutBlocks(markdown.replace(/^\uFEFF/, "").split(/\r\n?|\n/)).join("\n"));
}

function withoutBlocks(lines: readonly string[]): string[] {
  let fence: string | undefined;
  let within: "nothing" | "paragraph" | "quote" | "comment" = "nothing";
  let inList = false;
  return lines.map((line) => {
    const trimmed = line.trim();
    if (fence !== undefined) {
      if (trimmed.startsWith(fence) && /^(`+|~+)$/.test(trimmed)) fence = undefined;
      return "";
    }
    if (within === "nothing" && !inList && INDENTED.test(line)) return "";
    // A template's comments hold lines that look like fences and quotes. They go whole, with the spans.
    if (within === "comment" || trimmed.startsWith("<!--")) {
      within = line.lastIndexOf("-->") > line.lastIndexOf("<!--") ? "nothing" : "comment";
      return line;
    }
    fence = FENCE.exec(line)?.[1];
    if (fence !== undefined || trimmed === "") {
      within = "nothing";
      return "";
    }
    const item = LIST_ITEM.test(line);
    inList = item || (inList && (within !== "nothing" || /^\s/.test(line)));
    // A line that directly follows a quoted one is shown as part of the quote.
    const continued = within === "quote" && !item && !HEADING.test(line);
    if (QUOTE.test(line) || continued) {
      within = /^[>\s]+$/.test(line) ? "nothing" : "quote";
      return line.includes("-->") ? "-->" : "";
    }
    within = HEADING.test(line) ? "nothing" : "paragraph";
    return line;
  });
}

function withoutSpans(text: string): string {
  const codeEnds = codeSpanEnds(text);
  const kept: string[] = [];
  let from = 0;
  for (const { 0: opener, index } of text.matchAll(INLINE)) {
    if (index < from || opener.startsWith("\\")) continue;
    const end = opener.startsWith("`") ? codeEnds.get(index) : endOf(text, opener, index);
    if (end === undefined) continue;
    kept.push(text.slice(from, index));
    from = end;
  }
  return [...kept, text.slice(from)].join("\n");
}

/** A comment or an element that is never closed hides the rest. */
function endOf(text: string, opener: string, start: number): number {
  if (!opener.startsWith("<")) return start + opener.length;
  const closer = new RegExp(opener === "<!--" ? "-->" : `</${opener.slice(1)}>`, "gi");
  closer.lastIndex = start;
  return closer.test(text) ? closer.lastIndex : text.length;
}

/** For each run of backticks, the end of the next run of the same length in its paragraph. */
function codeSpanEnds(text: string): Map<number, number> {
  const ends = new Map<number, number>();
  const lastStart = new Map<string, number>();
  for (const { 0: run, index } of text.matchAll(/`+|\n\n/g)) {
    if (run === "\n\n") {
      lastStart.clear();
      continue;
    }
    const start = lastStart.get(run);
    if (start !== undefined) ends.set(start, index + run.length);
    lastStart.set(run, index);
  }
  return ends;
}
