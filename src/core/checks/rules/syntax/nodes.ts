// The shapes that the four grammars share under different names.
import { Overrun } from "../../../model/time-limit.js";
import type { SyntaxNode } from "../../../ports/syntax.js";

/** Node types, written as one string. */
export function types(list: string): string[] {
  return list.trim().split(/\s+/);
}

export const FUNCTIONS = types(`
  function_declaration method_declaration func_literal function_definition lambda function_expression arrow_function
  method_definition generator_function generator_function_declaration constructor_declaration lambda_expression`);

const TRANSPARENT = types(`
  parenthesized_expression await await_expression as_expression satisfies_expression non_null_expression
  cast_expression`);

/** Code that nests deeper than this is generated or hostile, and a rule that meets it is skipped. */
export const MAX_DEPTH = 150;

export function field(node: SyntaxNode | null | undefined, ...names: string[]): SyntaxNode | undefined {
  for (const name of names) {
    const child = node?.childForFieldName(name);
    if (child) return child;
  }
  return undefined;
}

/** Named children, less comments. */
export function parts(node: SyntaxNode | undefined): SyntaxNode[] {
  return node?.namedChildren.filter((child) => !child.type.endsWith("comment")) ?? [];
}

export function contains(outer: SyntaxNode, inner: SyntaxNode): boolean {
  return outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}

/** Innermost first, up to and without `limit`. */
export function ancestors(node: SyntaxNode, limit?: SyntaxNode): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let at = node.parent; at && at.id !== limit?.id; at = at.parent) {
    if (found.push(at) > MAX_DEPTH) throw new Overrun();
  }
  return found;
}

export function enclosingFunction(node: SyntaxNode): SyntaxNode | undefined {
  for (let at = node.parent, depth = 0; at; at = at.parent, depth++) {
    if (depth === MAX_DEPTH) throw new Overrun();
    if (FUNCTIONS.includes(at.type)) return at;
  }
  return undefined;
}

export function functionName(fn: SyntaxNode): string {
  return (field(fn, "name") ?? field(fn.parent, "name", "property", "key"))?.text ?? "";
}

export function isAsync(fn: SyntaxNode | undefined): boolean {
  return fn?.children.some(({ type }) => type === "async") ?? false;
}

/** The expression inside parentheses, casts and `await`. */
export function unwrapped(node: SyntaxNode): SyntaxNode {
  let at = node;
  while (TRANSPARENT.includes(at.type)) {
    const inner = field(at, "value") ?? parts(at)[0];
    if (!inner) break;
    at = inner;
  }
  return at;
}

/** The expression with the parentheses, casts and `await` around it. */
export function wrapped(node: SyntaxNode): SyntaxNode {
  let at = node;
  while (at.parent && TRANSPARENT.includes(at.parent.type)) at = at.parent;
  return at;
}

/** The start of a node's text, without the white space and null-safety marks that do not change what it names. */
export function compact(node: SyntaxNode, endIndex = node.endIndex): string {
  const start = node.text.slice(0, Math.min(400, endIndex - node.startIndex));
  // TypeScript's grammar takes the `await` of `await a.b<T>(c)` into the call.
  const code = node.type === "call_expression" ? start.replace(/^await\s/, "") : start;
  return code.replace(/^new\s+|\s+|[?!](?=\.)/g, (mark) => (mark.startsWith("new") ? "new " : ""));
}
