import { dialectOf, isTestPath, languageOf } from "../../domain/paths/language.js";
import { groupBy } from "../../domain/text/group.js";
import { unlessOverrun } from "../../model/time-limit.js";
import type { Syntax } from "../../ports/syntax.js";
import type { Excerpt, Subject } from "./excerpt.js";
import type { Candidate } from "./hit.js";
import { checkQuery, followsValues } from "./query/check.js";
import { checkRelease, type LeakCandidate, leakKeys } from "./release/check.js";
import { DIALECTS, type QueryMatcher, type ReleaseMatcher, type Rule } from "./schema.js";
import { type Source, withSource } from "./syntax/source.js";

export interface CodeResult {
  candidates: Candidate[];
  /** The rules that did not finish, by id. */
  skipped: string[];
}

/** Runs the rules that read syntax trees. Tests are left alone: they cut these corners on purpose. */
export async function checkCode(all: readonly Rule[], subject: Subject, syntax: Syntax): Promise<CodeResult> {
  const { path, excerpt, edits, baseText } = subject;
  const language = languageOf(path);
  const dialect = DIALECTS.find((each) => each === dialectOf(path));
  if (!language || !dialect || isTestPath(path)) return { candidates: [], skipped: [] };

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
  const due = [...new Set([...queries, ...releases].map(({ rule }) => rule.id))];
  const grammar = { syntax, language, dialect };
  const parses = due.length > 0 && (await unlessOverrun(withSource(grammar, excerpt, () => true)));
  if (!parses) return { candidates: [], skipped: due };

  // Each rule is a job of its own, so one that overruns costs no other its findings.
  const skipped = new Set<string>();
  const attempt = async <T>(id: string, text: Excerpt, check: (source: Source) => T[]): Promise<T[] | undefined> => {
    const outcome = await unlessOverrun(
      withSource(grammar, text, (source) => ({ found: check(source), incomplete: source.incomplete })),
    );
    if (!outcome || outcome.incomplete) skipped.add(id);
    return outcome?.found;
  };

  const found: Candidate[][] = [];
  for (const [id, own] of groupBy(queries, ({ rule }) => [rule.id])) {
    const matches = await attempt(id, excerpt, (source) =>
      own.flatMap(({ rule, matcher }) => checkQuery(rule, matcher, source, edits)),
    );
    found.push(matches ?? []);
  }
  for (const [id, own] of groupBy(releases, ({ rule }) => [rule.id])) {
    const leaks = await attempt(id, excerpt, (source) =>
      own.flatMap(({ rule, matcher }) => checkRelease(rule, matcher, source, edits)),
    );
    // A leak whose acquisition the change did not write is the change's doing only if the base did not have it.
    const inDoubt = ({ acquisitionAdded }: LeakCandidate): boolean => !acquisitionAdded;
    const keys =
      baseText !== undefined && leaks?.some(inDoubt)
        ? await attempt(id, { text: baseText, firstLine: 1, whole: true }, (source) =>
            own.flatMap(({ matcher }) => leakKeys(matcher, source)),
          )
        : [];
    const before = keys && new Set(keys);
    found.push(leaks?.filter((leak) => !inDoubt(leak) || before?.has(leak.key) === false) ?? []);
  }
  return { candidates: found.flat(), skipped: [...skipped] };
}
