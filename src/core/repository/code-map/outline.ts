import { type Language, languageOf } from "../../domain/paths/language.js";
import { clip } from "../../domain/text/lines.js";
import { memoise, oncePerKey } from "../../domain/text/memoise.js";
import { unlessOverrun } from "../../model/time-limit.js";
import type { Syntax, SyntaxNode } from "../../ports/syntax.js";
import { type Declaration, type DeclarationKind, MAX_SIGNATURE_CHARS } from "./declaration.js";
import { blocksByHeading } from "./headings.js";
import { FACTS, type LanguageFacts } from "./languages.js";

export interface Outliner {
  /** A file's declarations in order of line, nested ones included. None in an unknown language, or without the time to parse. */
  outline(path: string, text: string): Promise<Declaration[]>;
}

const REMEMBERED_CHARS = 16_000_000;
const MAX_NAME_CHARS = 200;
/** The fields that lead from a declaration to its name, in all the grammars. */
const NAME_FIELDS = ["name", "declarator", "left", "key", "property"];
const NAME = /^[\p{L}_$#~][\p{L}\p{N}_$]*[?!=]?$|^operator\b/u;

/** The name, and whether a C declarator made it a function's on the way. */
function nameOf(
  declaration: SyntaxNode,
  { namesOf }: LanguageFacts,
): { node: SyntaxNode; scopes: string[]; callable: boolean } | undefined {
  if (namesOf) {
    const names = namesOf(declaration).filter((name) => !!name);
    const own = names.pop();
    return own && { node: own, scopes: names.map(({ text }) => text), callable: false };
  }
  const scopes: string[] = [];
  let callable = false;
  let node = declaration;
  for (;;) {
    const scope = node.childForFieldName("scope");
    if (scope) scopes.push(/\w+/.exec(scope.text)?.[0] ?? "");
    callable ||= node.type === "function_declarator";
    let next: SyntaxNode | null | undefined;
    for (const field of NAME_FIELDS) next ??= node.childForFieldName(field);
    if (/^(?:impl_item|generic_type|reference_type)$/.test(node.type)) next ??= node.childForFieldName("type");
    if (/^(?:const_element|(?:reference|parenthesized)_declarator)$/.test(node.type)) next ??= node.namedChildren[0];
    if (!next) return node !== declaration && NAME.test(node.text) ? { node, scopes, callable } : undefined;
    node = next;
  }
}

function signatureOf(text: string, node: SyntaxNode, name: SyntaxNode, body: SyntaxNode | null | undefined): string {
  const from = /[@[#]/.test(text.charAt(node.startIndex)) ? name : node;
  // `export const` and `type` stand before the node, on its line. In minified code, so does everything else.
  const lead = /(?:^|\n)([\w \t<>[\],.]*)$/.exec(text.slice(Math.max(0, from.startIndex - 80), from.startIndex));
  const start = from.startIndex - (lead?.[1]?.length ?? 0);
  const head = text.slice(start, Math.min(body?.startIndex ?? node.endIndex, start + 4 * MAX_SIGNATURE_CHARS));
  const code = body ? head.replace(/\s(?:\/\/|#) .*/g, "") : head.replace(/\{\r?\n[^]*/, "");
  const line = code.replace(/\s+/g, " ").replace(/\( /g, "(").replace(/,? \)/g, ")");
  return clip(line.trim().replace(/ ?[:;]$/, ""), MAX_SIGNATURE_CHARS);
}

interface Scope {
  end: number;
  name: string;
  kind: DeclarationKind;
  /** Inside a function or a closure. */
  local: boolean;
}

function declarationsIn(root: SyntaxNode, text: string, facts: LanguageFacts): Declaration[] {
  const declarations: Declaration[] = [];
  const open: Scope[] = [];
  for (const node of root.descendantsOfType([
    ...facts.functions,
    ...facts.types,
    ...facts.bindings,
    ...facts.closures,
  ])) {
    while ((open.at(-1)?.end ?? Infinity) <= node.startIndex) open.pop();
    const outer = open.at(-1);
    const { type } = node;
    if (facts.closures.includes(type)) {
      open.push({ end: node.endIndex, name: outer?.name ?? "", kind: "function", local: true });
      continue;
    }

    const binding = facts.bindings.includes(type);
    const value = binding ? (node.childForFieldName("value") ?? node.childForFieldName("right")) : null;
    const closure = value && facts.closures.includes(value.type) ? value : undefined;
    if (binding && !closure && (outer?.local === true || type === "pair")) continue;
    const body = (closure ?? node).childForFieldName("body");
    const name = facts.needBody?.includes(type) && !body ? undefined : nameOf(node, facts);
    if (!name) continue;

    const receiver = node.childForFieldName("receiver")?.descendantsOfType("type_identifier")[0]?.text;
    const owners = receiver ? [receiver] : name.scopes;
    let kind: DeclarationKind = owners.length > 0 || outer?.kind === "type" ? "method" : "function";
    if (facts.types.includes(type)) kind = "type";
    else if (binding && !closure && !name.callable) kind = "variable";

    const qualified = [outer?.name, ...owners, name.node.text].filter(Boolean).join(".").slice(-MAX_NAME_CHARS);
    const parent = facts.wrappers && !binding ? node.parent : null;
    const whole = parent && facts.wrappers?.includes(parent.type) ? parent : node;
    const { row, column } = node.endPosition;
    declarations.push({
      name: qualified,
      kind,
      line: whole.startPosition.row + 1,
      // A preprocessor line takes its line end with it.
      endLine: column === 0 ? row : row + 1,
      signature: signatureOf(text, node, name.node, body),
    });
    open.push({ end: node.endIndex, name: qualified, kind, local: kind === "function" || kind === "method" });
  }
  return declarations;
}

export function createOutliner(syntax: Syntax): Outliner {
  const outlinerOf = oncePerKey((language: Language) =>
    memoise(REMEMBERED_CHARS, async (text) => {
      const parsed = syntax.parse(language, text, ({ root }) => declarationsIn(root, text, FACTS[language]));
      return (await unlessOverrun(parsed)) ?? [];
    }),
  );
  return {
    outline(path, text) {
      const language = languageOf(path);
      return language ? outlinerOf(language)(text) : Promise.resolve(blocksByHeading(path, text));
    },
  };
}
