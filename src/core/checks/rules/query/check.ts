import type { SyntaxMatch, SyntaxNode } from "../../../ports/syntax.js";
import type { Edits } from "../excerpt.js";
import { type Candidate, hitOf } from "../hit.js";
import type { QueryMatcher, RuleOf } from "../schema.js";
import {
  ancestors,
  CALLS,
  compact,
  contains,
  enclosingFunction,
  field,
  FUNCTIONS,
  isAsync,
  memberName,
  MEMBERS,
  ownerOf,
  parameterOf,
  parts,
  types,
} from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import { isConstant } from "./piece.js";
import { piecesOf } from "./text-flow.js";
import { originsOf } from "./variables.js";

const SCOPES = [...FUNCTIONS, ...types("class_definition class_body object")];
const HARMLESS_DECORATOR = /^@(staticmethod|classmethod|(typing\.)?override)$/;

function scopeOf(fn: SyntaxNode): SyntaxNode | undefined {
  return ancestors(fn).find(({ type }) => SCOPES.includes(type));
}

/** A decorator may turn a coroutine function into anything. */
function isDecorated(fn: SyntaxNode): boolean {
  if (fn.parent?.type !== "decorated_definition") return false;
  return parts(fn.parent).some(({ type, text }) => type === "decorator" && !HARMLESS_DECORATOR.test(text));
}

/** A JavaScript function that catches its own failures is written to be started and left. */
function catchesAll(fn: SyntaxNode): boolean {
  return parts(field(fn, "body")).some((statement) => {
    const handler = field(statement, "handler");
    return handler?.descendantsOfType("throw_statement").length === 0;
  });
}

/** Whether `name`, `this.name` or `self.name` is surely an async function of this file whose outcome matters. */
function namesAsyncFunction(callee: SyntaxNode, source: Source): boolean {
  const isMethod = MEMBERS.includes(callee.type);
  if (isMethod && !["this", "self", "cls"].includes(ownerOf(callee)?.text ?? "")) return false;
  const name = isMethod ? memberName(callee) : callee.text;
  if (!isMethod && ancestors(callee).some((fn) => FUNCTIONS.includes(fn.type) && parameterOf(fn, name))) return false;
  const visible = source.functionsNamed(name).filter((fn) => {
    const scope = scopeOf(fn);
    const inClass = !!scope && !FUNCTIONS.includes(scope.type);
    return inClass === isMethod && (!scope || contains(scope, callee));
  });
  return visible.length > 0 && visible.every((fn) => isAsync(fn) && !isDecorated(fn) && !catchesAll(fn));
}

/** Text after which comes data, whatever the value is called. */
const BEFORE_DATA = /['%=]\s?$/;
/** Text after which a call's result is likelier to be data than a piece of code that the call composed. */
const BEFORE_OPERAND = /[<>,(]\s?$/;
const FROM_OUTSIDE =
  /\b(req|request|argv|params|FormValue|URL|getParameter)\b|\.(Default)?(Query|PostForm|Param)\("\w+"/;

interface Injection {
  /** The expression that put the value into the text. */
  at: SyntaxNode;
  /** The value is plainly data, so no code elsewhere can show it to be a constant piece of the command. */
  evident: boolean;
}

/** The places that put a value, which nothing has made safe, into the text that `node` stands for. */
function injectedValues(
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

const CONDITIONALS = types("if_statement conditional_expression ternary_expression expression_case switch_case");

/** Whether the cause of a match may lie on other lines than the match. */
export function followsValues(matcher: QueryMatcher): boolean {
  return matcher.query.includes("@built");
}

function captured(match: SyntaxMatch, name: string): SyntaxNode | undefined {
  return match.captures.find((capture) => capture.name === name)?.node;
}

/** The top-level declarations that the change touched and that mention what the matcher looks for. */
function scopesOf(matcher: QueryMatcher, source: Source, edits: Edits): SyntaxNode[] {
  return source.tree.root.namedChildren.filter(
    (node) => edits.addedIn(source.placeOf(node)) && matcher.mentions.test(node.text),
  );
}

function isExempt(matcher: QueryMatcher, finding: SyntaxNode, fn: SyntaxNode | undefined): boolean {
  if (matcher.within === "async" && !isAsync(fn)) return true;
  if (matcher.unless?.test(finding.text) || (fn && matcher.unless_function?.test(fn.text))) return true;
  return matcher.unless_conditional && ancestors(finding, fn).some(({ type }) => CONDITIONALS.includes(type));
}

function isAlias({ alias }: QueryMatcher, name: SyntaxNode, source: Source): boolean {
  if (!source.mayRead(enclosingFunction(name) ?? name)) return false;
  return originsOf(name, source).some((origin) => origin.kind === "set" && alias?.test(compact(origin.value)));
}

/**
 * `@finding` is what is reported. More captures ask what a query cannot: `@built` must be text built from values,
 * `@variable` must not be a constant, `@async` must name an async function of the same file, and `@alias` must be
 * another name for what the matcher's `alias` describes.
 */
export function checkQuery(rule: RuleOf<"query">, matcher: QueryMatcher, source: Source, edits: Edits): Candidate[] {
  const full = matcher.confidence ?? rule.confidence;
  const importShown = matcher.file?.test(source.excerpt.text) !== false;

  const judge = (match: SyntaxMatch): Candidate[] => {
    const finding = captured(match, "finding");
    if (!finding) return [];
    const place = source.placeOf(finding);
    if (!followsValues(matcher) && !edits.addedIn(place)) return [];
    const fn = enclosingFunction(finding);
    if (isExempt(matcher, finding, fn)) return [];
    const alias = captured(match, "alias");
    if (alias && !isAlias(matcher, alias, source)) return [];
    const built = captured(match, "built");
    const confidence = (needsFunction: boolean): number =>
      source.confidence(full, importShown && (!needsFunction || source.showsStartOf(fn)));

    if (built) {
      const injections = injectedValues({ ...rule, text: matcher.text ?? rule.text }, built, source);
      const joins = injections.map((injection) => source.placeOf(injection.at));
      const at = [...joins, source.placeOf(built)].map((each) => edits.addedIn(each)).find(Boolean);
      if (joins.length === 0 || !at) return [];
      const apart = at.endLine < place.line ? `The text that is built here is run at line ${place.line}.` : undefined;
      return [
        { hit: hitOf(rule, at, confidence(!injections.some(({ evident }) => evident)), apart), related: [place.line] },
      ];
    }

    const at = edits.addedIn(place);
    const variable = captured(match, "variable");
    const callee = captured(match, "async");
    if (!at || (callee && !namesAsyncFunction(callee, source))) return [];
    if (variable && isConstant(piecesOf(variable, source, rule.sanitizers))) return [];
    return [{ hit: hitOf(rule, at, confidence(variable !== undefined)), related: [place.line] }];
  };

  return scopesOf(matcher, source, edits).flatMap((scope) => source.tree.query(matcher.query, scope).flatMap(judge));
}
