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

export const CALLS = types("call call_expression method_invocation new_expression object_creation_expression");
export const MEMBERS = types("attribute member_expression selector_expression field_access");

export interface Call {
  node: SyntaxNode;
  /** The last name of the callee: `Close` in `resp.Body.Close()`. */
  name: string;
  receiver: SyntaxNode | undefined;
  args: SyntaxNode[];
}

export function ownerOf(member: SyntaxNode | undefined): SyntaxNode | undefined {
  return field(member, "object", "operand");
}

export function memberName(member: SyntaxNode): string {
  return field(member, "attribute", "property", "field", "name")?.text ?? "";
}

export function asCall(node: SyntaxNode | null | undefined): Call | undefined {
  if (!node || !CALLS.includes(node.type)) return undefined;
  const list = field(node, "arguments");
  const args = list?.type === "generator_expression" ? [list] : parts(list);
  const named = field(node, "function", "constructor", "type");
  // TypeScript's grammar reads `await a.b<T>(c)` as a call of `await a.b`.
  const callee = named && unwrapped(named);
  if (callee && !MEMBERS.includes(callee.type)) return { node, name: compact(callee), receiver: undefined, args };
  return { node, name: memberName(callee ?? node), receiver: ownerOf(callee ?? node), args };
}

/** The call to which a node is an argument, a keyword argument or an option. */
export function callTaking(argument: SyntaxNode): Call | undefined {
  let list = argument.parent;
  if (list?.type === "keyword_argument" || list?.type === "pair") list = list.parent;
  if (list?.type === "object") list = list.parent;
  return list && ["argument_list", "arguments"].includes(list.type) ? asCall(list.parent) : undefined;
}

/** The member access on a node. In Java, that may be a call already. */
export function accessOn(node: SyntaxNode): SyntaxNode | undefined {
  const { parent } = node;
  if (!parent || !(MEMBERS.includes(parent.type) || parent.type === "method_invocation")) return undefined;
  return ownerOf(parent)?.id === node.id ? parent : undefined;
}

/** The call of a method on a node. */
export function callOn(node: SyntaxNode): Call | undefined {
  const access = accessOn(node);
  const call = asCall(access) ?? asCall(access?.parent);
  return call?.receiver?.id === node.id ? call : undefined;
}

const DECLARATIONS = types("short_var_declaration var_spec const_spec variable_declarator resource");
const ASSIGNMENTS = types(`
  assignment_statement assignment augmented_assignment assignment_expression augmented_assignment_expression`);
const LOOPS = types("range_clause for_statement for_in_statement for_in_clause enhanced_for_statement");
const LISTS = types("expression_list pattern_list tuple_pattern array_pattern object_pattern");

/** A place where names get values. A loop gives its variable the elements of its value. */
export interface Binding {
  node: SyntaxNode;
  kind: "declaration" | "assignment" | "addition" | "loop";
  targets: SyntaxNode[];
  values: SyntaxNode[];
}

function listed(node: SyntaxNode | undefined): SyntaxNode[] {
  if (!node) return [];
  return LISTS.includes(node.type) ? parts(node) : [node];
}

function kindOf(node: SyntaxNode): Binding["kind"] | undefined {
  if (DECLARATIONS.includes(node.type)) return "declaration";
  if (LOOPS.includes(node.type)) return "loop";
  if (!ASSIGNMENTS.includes(node.type)) return undefined;
  return field(node, "operator")?.text === "+=" ? "addition" : "assignment";
}

export function asBinding(node: SyntaxNode | null | undefined): Binding | undefined {
  const kind = node ? kindOf(node) : undefined;
  if (!node || !kind) return undefined;
  const targets = [...node.childrenForFieldName("left"), ...node.childrenForFieldName("name")]
    .filter(({ type }) => type !== ",")
    .flatMap(listed);
  return { node, kind, targets, values: listed(field(node, "right", "value")) };
}

/** In the order of the text, those of nested functions included. */
export function bindingsIn(scope: SyntaxNode): Binding[] {
  return scope.descendantsOfType([...DECLARATIONS, ...ASSIGNMENTS, ...LOOPS]).flatMap((node) => asBinding(node) ?? []);
}

export function binds(binding: Binding, name: string): boolean {
  return binding.targets.some(({ text }) => text === name);
}

/** The declaration of one of a function's parameters. */
export function parameterOf(fn: SyntaxNode, name: string): SyntaxNode | undefined {
  const single = field(fn, "parameter");
  return (single ? [single] : parts(field(fn, "parameters"))).find((parameter) =>
    parameter
      .descendantsOfType(["identifier", "shorthand_property_identifier_pattern"])
      .some(({ text }) => text === name),
  );
}
