import type { SyntaxNode } from "../../../ports/syntax.js";
import type { RuleOf } from "../schema.js";
import { CALLS } from "../syntax/calls.js";
import type { Source } from "../syntax/source.js";
import { piecesOf } from "./text-flow.js";

/** Text after which comes data, whatever the value is called. */
const BEFORE_DATA = /['%=]\s?$/;
/** Text after which a call's result is likelier to be data than a piece of code that the call composed. */
const BEFORE_OPERAND = /[<>,(]\s?$/;
const FROM_OUTSIDE =
  /\b(req|request|argv|params|FormValue|URL|getParameter)\b|\.(Default)?(Query|PostForm|Param)\("\w+"/;

export interface Injection {
  /** The expression that put the value into the text. */
  at: SyntaxNode;
  /** The value is plainly data, so no code elsewhere can show it to be a constant piece of the command. */
  evident: boolean;
}

/** The places that put a value, which nothing has made safe, into the text that `node` stands for. */
export function injectedValues(
  { text, trusted, sanitizers }: Pick<RuleOf<"query">, "text" | "trusted" | "sanitizers">,
  node: SyntaxNode,
  source: Source,
): Injection[] {
  const pieces = piecesOf(node, source, sanitizers);
  const constant = pieces.map((piece) => (piece.kind === "text" ? piece.text : " ")).join("");
  if (text && !text.test(constant)) return [];
  return pieces.flatMap((piece, index) => {
    if (piece.kind === "text" || !piece.joinedAt) return [];
    const previous = pieces[index - 1];
    const before = previous?.kind === "text" ? previous.text.slice(-2) : "";
    const isTrusted = piece.names.some((name) => trusted?.test(name));
    // `where = buildFilter(req.filter)` is given a request's value, and need not give it back.
    const origin = isTrusted ? piece.node.text.replace(/\((?!")[^]*/, "") : piece.node.text;
    const evident = BEFORE_DATA.test(before) || FROM_OUTSIDE.test(origin);
    const injection = { at: piece.joinedAt, evident };
    if (evident || !trusted) return injection;
    const isComposed = CALLS.includes(piece.node.type) && !BEFORE_OPERAND.test(before);
    return isComposed || isTrusted ? [] : injection;
  });
}
