import type { SyntaxNode } from "../../ports.js";
import type { RuleOf } from "../schema.js";
import type { Source } from "../syntax/source.js";
import { piecesOf } from "./text-flow.js";

/** Text after which comes data, whatever the value is called. */
const BEFORE_DATA = /['%=<>]\s?$/;
const FROM_OUTSIDE = /\b(req|request|argv|params|FormValue|URL|getParameter)\b/;

/** The expressions that put a value, which nothing has made safe, into the text that `node` stands for. */
export function injectedValues(rule: RuleOf<"query">, node: SyntaxNode, source: Source): SyntaxNode[] {
  const pieces = piecesOf(node, source, rule.sanitizers);
  const constant = pieces.map((piece) => (piece.kind === "text" ? piece.text : " ")).join("");
  if (rule.text && !rule.text.test(constant)) return [];
  return pieces.flatMap((piece, index) => {
    if (piece.kind === "text" || !piece.joinedAt) return [];
    const before = pieces[index - 1];
    const isData = (before?.kind === "text" && BEFORE_DATA.test(before.text)) || FROM_OUTSIDE.test(piece.node.text);
    return !isData && piece.names.some((name) => rule.trusted?.test(name)) ? [] : piece.joinedAt;
  });
}
