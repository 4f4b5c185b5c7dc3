import type { SyntaxMatch, SyntaxNode } from "../../../ports/syntax.js";
import type { Edits } from "../excerpt.js";
import { type Candidate, hitOf } from "../hit.js";
import type { QueryMatcher, RuleOf } from "../schema.js";
import { ancestors, compact, enclosingFunction, isAsync, types } from "../syntax/nodes.js";
import type { Source } from "../syntax/source.js";
import { namesAsyncFunction } from "./async-function.js";
import { injectedValues } from "./injection.js";
import { isConstant } from "./piece.js";
import { piecesOf } from "./text-flow.js";
import { originsOf } from "./variables.js";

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
