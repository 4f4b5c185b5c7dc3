import type { Language, Syntax } from "../ports.js";
import { isTestPath, languageOf } from "../repository/language.js";
import type { Subject } from "./excerpt.js";
import type { Candidate } from "./hit.js";
import { checkQuery, followsValues } from "./query/check.js";
import { checkRelease, type LeakCandidate, leakKeys } from "./release/check.js";
import type { Dialect, QueryMatcher, ReleaseMatcher, Rule } from "./schema.js";
import { withSource } from "./syntax/source.js";

const DIALECT_OF: Partial<Record<Language, Dialect>> = {
  go: "go",
  python: "python",
  javascript: "javascript",
  typescript: "javascript",
  tsx: "javascript",
  java: "java",
};

/** Runs the rules that read syntax trees. Tests are left alone: they cut these corners on purpose. */
export async function checkCode(all: readonly Rule[], subject: Subject, syntax: Syntax): Promise<Candidate[]> {
  const { path, excerpt, edits, baseText } = subject;
  const language = languageOf(path);
  const dialect = language && DIALECT_OF[language];
  if (!language || !dialect || isTestPath(path)) return [];

  const mayMatch = (matcher: QueryMatcher | ReleaseMatcher, text: string): boolean =>
    matcher.language === dialect &&
    matcher.mentions.test(text) &&
    (!excerpt.whole || matcher.file?.test(excerpt.text) !== false);
  const rules = all.filter((rule) => !rule.skip_paths?.test(path));
  const queries = rules
    .filter((rule) => rule.check === "query")
    .flatMap((rule) => rule.matchers.map((matcher) => ({ rule, matcher })))
    .filter(
      ({ matcher }) => edits.added.size > 0 && mayMatch(matcher, followsValues(matcher) ? excerpt.text : edits.shown),
    );
  const releases = rules
    .filter((rule) => rule.check === "release")
    .flatMap((rule) => rule.matchers.map((matcher) => ({ rule, matcher })))
    .filter(({ matcher }) => mayMatch(matcher, excerpt.text));
  if (queries.length + releases.length === 0) return [];

  const grammar = { syntax, language, dialect };
  const { matches, leaks } = await withSource(grammar, excerpt, (source) => ({
    matches: queries.flatMap(({ rule, matcher }) => checkQuery(rule, matcher, source, edits)),
    leaks: releases.flatMap(({ rule, matcher }) => checkRelease(rule, matcher, source, edits)),
  }));

  // A leak whose acquisition the change did not write is the change's doing only if the base did not have it.
  const inDoubt = ({ acquisitionAdded }: LeakCandidate): boolean => !acquisitionAdded;
  if (baseText === undefined || !leaks.some(inDoubt)) return [...matches, ...leaks];
  const before = await withSource(grammar, { text: baseText, firstLine: 1, whole: true }, (source) =>
    releases.flatMap(({ matcher }) => leakKeys(matcher, source)),
  );
  return [...matches, ...leaks.filter((leak) => !inDoubt(leak) || !before.includes(leak.key))];
}
