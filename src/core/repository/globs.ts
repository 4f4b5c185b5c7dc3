import picomatch from "picomatch";

export type PathMatcher = (path: string) => boolean;

/**
 * Patterns mean what they do in .gitignore: one with no slash matches at any depth, a folder takes all that is in it,
 * and a later `!pattern` takes files back. Letter case is ignored. A malformed pattern throws.
 */
export function matcherOf(patterns: readonly string[]): PathMatcher {
  const rules = patterns.map((pattern) => {
    const negated = pattern.startsWith("!");
    const trimmed = pattern.slice(negated ? 1 : 0).replace(/\/+$/, "");
    const glob = trimmed.includes("/") ? trimmed.replace(/^\.?\//, "") : `**/${trimmed}`;
    return { negated, matches: picomatch([glob, `${glob}/**`], { dot: true, nocase: true, strictBrackets: true }) };
  });
  // A wildcard does not match a line break, and a file's name may hold one.
  return (path) => rules.findLast((rule) => rule.matches(path.replace(/[\r\n\u2028\u2029]/g, " ")))?.negated === false;
}
