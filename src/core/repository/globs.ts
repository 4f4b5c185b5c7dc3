import picomatch from "picomatch";
import { memoise } from "../text/memoise.js";

export type PathMatcher = (path: string) => boolean;

const OPTIONS = { dot: true, nocase: true, nonegate: true, strictBrackets: true };
const REMEMBERED_CHARS = 8_000_000;

/**
 * Patterns mean what they do in .gitignore: one with no slash matches at any depth, a folder takes all that is in it,
 * and a later `!pattern` takes files back. Letter case is ignored. A malformed pattern throws.
 */
export function matcherOf(patterns: readonly string[]): PathMatcher {
  const rules = patterns.map((pattern) => {
    const negated = pattern.startsWith("!");
    const trimmed = pattern.slice(negated ? 1 : 0).replace(/\/+$/, "");
    const anchored = trimmed.includes("/");
    const glob = trimmed.replace(/^\.?\//, "");
    const globs = anchored ? [glob, `${glob}/**`] : `**/${glob}`;
    return { negated, anchored, matches: picomatch(globs, OPTIONS) };
  });
  if (rules.length === 0) return () => false;
  // A repository has far fewer names than paths, and a name is quicker to match.
  const lastRuleOfName = memoise(REMEMBERED_CHARS, (name) =>
    rules.findLastIndex((rule) => !rule.anchored && rule.matches(name)),
  );
  return (given) => {
    // A wildcard does not match a line break, and a file's name may hold one.
    const path = given.replace(/[\r\n\u2028\u2029]/g, " ");
    let last = rules.findLastIndex((rule) => rule.anchored && rule.matches(path));
    for (const name of path.split("/")) last = Math.max(last, lastRuleOfName(name));
    return rules[last]?.negated === false;
  };
}
