// Search by a regular expression that a model wrote. The expression never runs on unredacted text, where a match or
// even the time taken would tell of a secret. Plain texts that each match must hold find the lines to try it on.
import { createContext, Script } from "node:vm";
import type { SearchMatch, SearchQuery, SearchResult, Tree } from "../ports/repository.js";
import { MASK } from "../model/redact/redactor.js";
import { searchRedacted } from "./redacted-search.js";

export interface PatternQuery extends Pick<SearchQuery, "where" | "limit"> {
  expression: RegExp;
  /** Awaited between steps. It throws when the review must end. */
  pause: () => Promise<void>;
}

/** A matching line holds at least one of these texts. */
type Need = string[];

/** The longest that the process may spend in an expression without hearing a signal. */
const STEP_MS = 1000;
/** A tree searches for exact text, so it is given every spelling of this many characters. */
const SPELLED_CHARS = 5;
const TOKEN =
  /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[a-zA-Z]|k<[^>]*>|\d+|.)|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<[^>]*>|[a-z-]*:))?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gs;
const QUANTIFIER = /^(?:[*+?]|\{\d)/;
const OPTIONAL = /^(?:[*?]|\{0+[,}])/;
const PLAIN = /^(?:\\[^\da-zA-Z]|[^\\.^$\uD800-\uDFFF])$/;

/** The need that rules out the most lines, judged by its shortest text. */
function strongest(needs: readonly Need[]): Need | undefined {
  const strength = (need: Need): number => Math.min(...need.map((text) => text.length));
  return needs.toSorted((a, b) => strength(b) - strength(a))[0];
}

/** Reads tokens up to the end of the group, and gives what every match of it needs. */
function needsOf(tokens: string[]): Need[] {
  let needs: Need[] = [];
  const alternatives = [needs];
  let text = "";
  const endText = (): void => {
    if (text) needs.push([text]);
    text = "";
  };
  for (let token; (token = tokens.shift()) !== undefined && token !== ")";) {
    if (token === "|") {
      endText();
      alternatives.push((needs = []));
      continue;
    }
    const inner = token.startsWith("(") ? needsOf(tokens) : undefined;
    const quantifier = QUANTIFIER.test(tokens[0] ?? "") ? tokens.shift() : undefined;
    const required = !OPTIONAL.test(quantifier ?? "");
    const plain = !inner && PLAIN.test(token);
    if (plain && required) text += token.slice(-1);
    if (!plain || quantifier) endText();
    // A negative look-around needs nothing, and a group with flags may ignore case.
    if (inner && required && !/!|\?[a-z]/.test(token)) needs.push(...inner);
  }
  endText();
  if (alternatives.length === 1) return needs;
  const each = alternatives.map(strongest);
  return each.every((need) => need !== undefined) ? [each.flat()] : [];
}

function spellings(text: string): string[] {
  return Array.from(text.slice(-SPELLED_CHARS)).reduce(
    (starts, char) => {
      const cases = [...new Set([char, char.toLowerCase(), char.toUpperCase()])];
      return starts.flatMap((start) => cases.map((each) => start + each));
    },
    [""],
  );
}

/** Only a script's timeout can interrupt an expression that backtracks without end. */
function matcherOf(expression: RegExp): (lines: SearchMatch[]) => SearchMatch[] {
  const script = new Script("lines.filter(({ text }) => expression.test(text))");
  const context = createContext({ expression });
  return (lines) => {
    context.lines = lines;
    try {
      return script.runInContext(context, { timeout: STEP_MS }) as SearchMatch[];
    } catch (cause) {
      throw new Error("the expression takes too long. Write a simpler one, with no repetition inside another.", {
        cause,
      });
    }
  };
}

/** The lines of `raw`, as `read` gives them, that match the expression. */
export async function searchPattern(
  raw: Pick<Tree, "search">,
  read: Tree["read"],
  { expression, pause, ...query }: PatternQuery,
): Promise<SearchResult> {
  const needs = needsOf(expression.source.match(TOKEN) ?? []);
  const terms = strongest(needs);
  if (!terms) throw new Error("the expression must hold some plain text, in each of its alternatives.");
  const fold = (text: string): string => (expression.ignoreCase ? text.toUpperCase() : text);
  const folded = needs.map((need) => need.map(fold));
  const holdsNeeds = (pieces: readonly string[]): boolean =>
    folded.every((need) => need.some((text) => pieces.some((piece) => piece.includes(text))));
  const matching = matcherOf(expression);
  return searchRedacted(
    raw,
    read,
    { ...query, terms: expression.ignoreCase ? terms.flatMap(spellings) : terms },
    {
      mayMatch: (text) => holdsNeeds([fold(text)]),
      async keep(lines) {
        await pause();
        return matching(lines.filter(({ text }) => holdsNeeds(text.split(MASK).map(fold))));
      },
    },
  );
}
