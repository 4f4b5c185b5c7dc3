import type { SyntaxNode } from "../../../ports/syntax.js";
import { compact, field, parts, types, unwrapped } from "./nodes.js";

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
