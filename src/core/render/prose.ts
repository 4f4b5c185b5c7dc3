import type { BlockContent, ListItem, Nodes, PhrasingContent, RootContent } from "mdast";
import { fromMarkdown } from "mdast-util-from-markdown";
import { visible } from "../domain/text/plain-text.js";

/** The parser never sees these, so what would have been a link, a tag or a heading stays the text that was typed. */
const NEVER = [
  "autolink",
  "blockQuote",
  "characterReference",
  "codeIndented",
  "definition",
  "headingAtx",
  "htmlFlow",
  "htmlText",
  "labelEnd",
  "labelStartImage",
  "labelStartLink",
  "setextUnderline",
  "thematicBreak",
];

/** Matching emphasis and nesting lists take quadratic time. Text with more marks than prose has goes without them. */
const MAX_MARKS = 400;
const MAX_DEPTH = 6;

/** Fences that GitHub only colours. Others it acts on: `suggestion`, `mermaid`, `math`, `geojson`, `stl`. */
const FENCE_LANGUAGES = new Set(
  `bash c c# c++ c-sharp cpp cs csharp css diff dockerfile go html ini java javascript js json jsx kotlin lua makefile
   php proto py python rb ruby rust scala sh shell sql swift terraform text toml ts tsx typescript xml yaml yml`.split(
    /\s+/,
  ),
);

/** An invisible character that parts what GitHub would otherwise read as one token. */
export const JOINER = "\u2060";

/** A host finds mentions, references and emoji in the rendered text, where a backslash or an entity is long gone. */
const TRIGGERS = /@(?!\s)|#(?=\d|$)|!(?=\d)|GH-(?=\d)|(?<![\w:]):(?=[a-z+][\w+-]{0,40}:)/gi;

/** Shown as code, where they can be copied but do nothing: addresses, commit ids, formulas and constants. */
const LITERAL_KINDS = [
  /(?:[Hh][Tt][Tt][Pp][Ss]?:\/\/|[Ff][Tt][Pp]:\/\/|[Ww]{3}\.)(?:\S*[^\s.,;:!?)'"])?/,
  /\b(?=\d{0,39}[a-f])(?=[a-f]{0,39}\d)[\da-f]{7,40}\b/,
  /\${1,2}[^$]{1,200}\${1,2}(?!\w)/,
  /\b[A-Z]{2,40}(?:_[A-Z\d]{1,40}){1,8}\b/,
];
const LITERALS = new RegExp(`(${LITERAL_KINDS.map((kind) => kind.source).join("|")})`);

export function withoutTriggers(text: string): string {
  return text.replace(TRIGGERS, `$&${JOINER}`);
}

/** GitHub's parser gives up on very long runs of backticks, and would read the code between them as Markdown. */
export function codeText(text: string): string {
  return text.replace(/`{20}(?=`)/g, `$&${JOINER}`);
}

export function fenceLanguage(name: string | null | undefined): string | undefined {
  const language = name?.toLowerCase();
  return language !== undefined && FENCE_LANGUAGES.has(language) ? language.replace("c-sharp", "csharp") : undefined;
}

function typed(node: Nodes, source: string): string {
  return source.slice(node.position?.start.offset, node.position?.end.offset);
}

/** `__init__` and `rows*cols*size` are code that happens to parse as emphasis. */
function isAccident(node: Nodes, source: string): boolean {
  const start = node.position?.start.offset ?? 0;
  return /^__\w+__$/.test(typed(node, source)) || /^\w\*\w$/.test(source.slice(Math.max(start - 1, 0), start + 2));
}

/** Text must be whole before it is searched for triggers, and two code spans that touch would fuse their fences. */
function fused(nodes: PhrasingContent[]): PhrasingContent[] {
  const result: PhrasingContent[] = [];
  for (const node of nodes) {
    const last = result.at(-1);
    if (last && "value" in last && "value" in node && last.type === node.type) last.value += node.value;
    else result.push({ ...node });
  }
  return result;
}

function inertText(text: string): PhrasingContent[] {
  return text.split(LITERALS).flatMap((value, index): PhrasingContent[] => {
    if (value === "") return [];
    return [index % 2 === 1 ? { type: "inlineCode", value } : { type: "text", value: withoutTriggers(value) }];
  });
}

function phrasing(nodes: PhrasingContent[], source: string, depth: number): PhrasingContent[] {
  const kept = nodes.map((node): PhrasingContent => {
    if (node.type === "text" || node.type === "inlineCode") return node;
    if (node.type === "break") return { type: "text", value: "\n" };
    const emphasised = node.type === "emphasis" || node.type === "strong";
    return emphasised && depth < MAX_DEPTH && !isAccident(node, source)
      ? { type: node.type, children: phrasing(node.children, source, depth + 1) }
      : { type: "text", value: typed(node, source) };
  });
  return fused(fused(kept).flatMap((node) => (node.type === "text" ? inertText(node.value) : [node]))).map((node) =>
    node.type === "inlineCode" ? { ...node, value: codeText(node.value.replaceAll("\n", " ")) } : node,
  );
}

function blocks(nodes: RootContent[], source: string, depth: number): BlockContent[] {
  return nodes.flatMap((node): BlockContent[] => {
    if (node.type === "paragraph") return [{ type: "paragraph", children: phrasing(node.children, source, 0) }];
    if (node.type === "code") return [{ type: "code", lang: fenceLanguage(node.lang), value: codeText(node.value) }];
    if (node.type !== "list") return [];
    if (depth >= MAX_DEPTH) return node.children.flatMap((item) => blocks(item.children, source, depth));
    const children = node.children.map((item): ListItem => {
      const content = blocks(item.children, source, depth + 1);
      // An empty item under a paragraph would be read as a heading's underline.
      const filled: BlockContent[] = [{ type: "paragraph", children: [{ type: "text", value: JOINER }] }];
      return { type: "listItem", spread: item.spread, children: content.length > 0 ? content : filled };
    });
    return [{ type: "list", ordered: node.ordered, start: node.start, spread: node.spread, children }];
  });
}

/** Untrusted Markdown as a tree of paragraphs, lists, emphasis and code, and nothing else. */
export function parseProse(text: string, alsoDisabled: string[] = []): BlockContent[] {
  const source = visible(text);
  const marks = source.match(/\*|(?<![a-z\d])_|_(?![a-z\d])|(?:[-+]|\d[.)])\s/gi)?.length ?? 0;
  const disabled = [...NEVER, ...alsoDisabled, ...(marks > MAX_MARKS ? ["attention", "list"] : [])];
  return blocks(fromMarkdown(source, { extensions: [{ disable: { null: disabled } }] }).children, source, 0);
}

/** The same for text that must stay within one line. */
export function parsePhrase(line: string): BlockContent[] {
  return parseProse(line, ["list", "codeFenced"]);
}
