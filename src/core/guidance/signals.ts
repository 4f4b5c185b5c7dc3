// A skill's signals.yml: the vocabulary by which the program tells that changed code is the skill's subject.
import { extname } from "node:path/posix";
import { z } from "zod/v3";
import { type ChangedFile, changedTexts } from "../domain/diff/change.js";
import { list, text, whole } from "../domain/options/values.js";
import { isSourcePath, isTestPath } from "../domain/paths/language.js";
import { splitLines } from "../domain/text/lines.js";
import type { Tree } from "../ports/repository.js";
import { readText } from "../repository/read-text.js";

/** The most words that one term of a skill's signals can have. */
const MAX_TERM_WORDS = 3;

const NOT_CODE = new Set(".md .txt .json .yml .yaml .toml .xml .ini .cfg .conf .html .htm .css .scss".split(" "));
const COMMENT = /^\s*(?:\/\*|\*(?:\s|\/|$)|--\s)|(?:^|\s)(?:\/\/|#(?:\s|$))/;
const WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;

/** Tests, documents and settings talk about a subject without being work on it. */
export function isProductCode(path: string): boolean {
  return isSourcePath(path) && !isTestPath(path) && !NOT_CODE.has(extname(path).toLowerCase());
}

/** `WALSegments`, `wal_segment` and `wal.segment` are the same two words. */
function wordsOf(text: string): string[] {
  return (text.match(WORD) ?? []).map((word) => word.toLowerCase().replace(/(?<=[a-z]{2}[^s])s$/, ""));
}

/** Every run of up to `MAX_TERM_WORDS` words in these lines, comments aside. */
function phrasesOf(lines: readonly string[]): Set<string> {
  const phrases = new Set<string>();
  for (const line of new Set(lines)) {
    const words = wordsOf(line.slice(0, COMMENT.exec(line)?.index));
    for (let start = 0; start < words.length; start++) {
      let phrase = "";
      for (const word of words.slice(start, start + MAX_TERM_WORDS)) {
        phrase = phrase === "" ? word : `${phrase} ${word}`;
        phrases.add(phrase);
      }
    }
  }
  return phrases;
}

const STRONG = 3;
const WEAK = 1;
const IN_CHANGED_LINE = 3;
const IN_CONTEXT = 1;
const MIN_REFERENCE_SCORE = 2;

/** A term is a list of spellings, written `a | b`, and counts once however many of them occur. */
const terms = list().transform((entries, context) =>
  entries.map((entry) =>
    entry.split("|").map((spelling) => {
      const words = wordsOf(spelling);
      if (words.length === 0 || words.length > MAX_TERM_WORDS) {
        context.addIssue({ code: "custom", message: `"${spelling.trim()}" is not 1 to ${MAX_TERM_WORDS} words.` });
      }
      return words.join(" ");
    }),
  ),
);

export const signalsSchema = z
  .object({
    strong: terms,
    weak: terms.default([]),
    threshold: whole(1, 1000).default(STRONG),
    max_references: whole(0, 20).default(2),
    references: z.array(z.object({ file: text(), terms }).strict()).default([]),
  })
  .strict();

export type Signals = z.infer<typeof signalsSchema>;

/** The phrases of one changed file's code. */
export interface Vocabulary {
  changed: Set<string>;
  /** Of the hunks, context included. */
  hunks: Set<string>;
  /** Of the whole file and its removed lines. A three-line fix seldom shows by itself what it is part of. */
  file: Set<string>;
}

export async function vocabulariesOf(files: readonly ChangedFile[], head: Tree): Promise<Vocabulary[]> {
  const vocabularies: Vocabulary[] = [];
  for (const file of files.filter(({ path }) => isProductCode(path))) {
    const changed = phrasesOf(changedTexts([file]));
    if (changed.size === 0) continue;
    const shown = file.hunks.flatMap((hunk) => hunk.lines.map((line) => line.text));
    const lines = splitLines(await readText(head, file.path));
    vocabularies.push({ changed, hunks: phrasesOf(shown), file: phrasesOf([...shown, ...lines]) });
  }
  return vocabularies;
}

function count(wanted: readonly string[][], ...sets: Set<string>[]): number {
  return wanted.filter((spellings) => spellings.some((spelling) => sets.some((set) => set.has(spelling)))).length;
}

/** Weak terms give at most half of a file's score. Short of twice the threshold, the hunks must hold a term too. */
export function isSubject(signals: Signals, { file, hunks }: Vocabulary): boolean {
  const strong = count(signals.strong, file) * STRONG;
  const weak = Math.min(count(signals.weak, file) * WEAK, strong);
  const inHunks = count([...signals.strong, ...signals.weak], hunks) > 0;
  return strong + weak >= signals.threshold * (inHunks ? 1 : 2);
}

/** The references that this code calls for, best first. One far behind the best is left to `load_skill`. */
export function bestReferences(signals: Signals, vocabularies: readonly Vocabulary[]): string[] {
  const scored = signals.references.map((reference) => {
    const changed = count(reference.terms, ...vocabularies.map((vocabulary) => vocabulary.changed));
    const shown = count(reference.terms, ...vocabularies.map((vocabulary) => vocabulary.hunks));
    return { file: reference.file, score: changed * IN_CHANGED_LINE + (shown - changed) * IN_CONTEXT };
  });
  const floor = Math.max(MIN_REFERENCE_SCORE, ...scored.map(({ score }) => score / 2));
  return scored
    .filter(({ score }) => score >= floor)
    .sort((a, b) => b.score - a.score)
    .slice(0, signals.max_references)
    .map(({ file }) => file);
}
