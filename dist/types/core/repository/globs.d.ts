export type PathMatcher = (path: string) => boolean;
/**
 * Patterns mean what they do in .gitignore: one with no slash matches at any depth, a folder takes all that is in it,
 * and a later `!pattern` takes files back. Letter case is ignored. A malformed pattern throws.
 */
export declare function matcherOf(patterns: readonly string[]): PathMatcher;
