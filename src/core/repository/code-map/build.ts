import { basename } from "node:path/posix";
import { type ChangedFile, changedTexts } from "../../domain/diff/change.js";
import { isSourcePath, isTestPath } from "../../domain/paths/language.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import { describeFiles } from "./entries.js";
import { moduleOf } from "./imports.js";
import { factsOf } from "./languages.js";
import { findMentions } from "./mentions.js";
import { isNoisePath } from "./noise.js";
import { rankFiles } from "./rank.js";
import { isCompound } from "./source-lines.js";
import { type Sources, STAKES, type Subject, subjectOf } from "./subjects.js";

export interface CodeMapInput extends Sources {
  /** The batch. A file's hunks may be only some of them. */
  files: readonly ChangedFile[];
  /** The paths of the rest of the change. */
  otherChanged: readonly string[];
}

export interface CodeMap {
  /** Empty when there is nothing to say. */
  text: string;
  /** The related files, best first, and none of the batch's own. */
  paths: string[];
}

const MAX_TOKENS = 1_000;
/** A small change gets room for a few entries, and half a token more for each token of its changed lines. */
const MIN_TOKENS = 100;
const MAX_PATHS = 16;
const MAX_NAMES = 60;
const MAX_MODULES = 10;

/** Keywords that stand before a bracket, and names that every program has. */
const EVERYWHERE = new Set(
  `for while switch catch return function func sizeof typeof super this self new len make append str int print string
   String Object Error error None True False Some Self get set add map push length size init main __init__ constructor
   toString toBe toEqual expect describe test assert assertEquals assertThat assertTrue Override Test Errorf Fatal`.split(
    /\s+/,
  ),
);

/** The names most worth a search, and the changed modules' own, which find the files that import them. */
function termsOf(subjects: readonly Subject[]): string[] {
  const promise = new Map<string, number>();
  for (const { names } of subjects) {
    for (const [name, touch] of names) {
      if (name.length < 3 || EVERYWHERE.has(name)) continue;
      const rarity = (isCompound(name) ? 2 : 1) * Math.log(name.length);
      promise.set(name, Math.max(promise.get(name) ?? 0, STAKES[touch] * rarity));
    }
  }
  const names = [...promise].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const modules = subjects
    .filter(({ path }) => factsOf(path) && !isTestPath(path))
    .map(({ previousPath }) => basename(moduleOf(previousPath)))
    .filter((module) => module.length >= 2);
  return [...new Set([...names.slice(0, MAX_NAMES), ...[...new Set(modules)].slice(0, MAX_MODULES)])];
}

/** What the rest of the repository has to do with a batch: definitions that it uses, its callers and its tests. */
export async function buildCodeMap(input: CodeMapInput): Promise<CodeMap> {
  const { files, head } = input;
  const subjects = await Promise.all(
    files.filter((file) => file.kind === "text").map((file) => subjectOf(file, input)),
  );
  const own = new Set(files.map((file) => file.path));
  const paths = (await head.list()).filter((path) => !own.has(path) && isSourcePath(path) && !isNoisePath(path));
  const mentions = await findMentions(head, termsOf(subjects), paths);
  const otherChanged = new Set(input.otherChanged);
  const related = rankFiles(subjects, mentions, paths, otherChanged).slice(0, MAX_PATHS);

  const maxTokens = Math.min(MAX_TOKENS, MIN_TOKENS + estimateTokens(changedTexts(files).join("\n")) / 2);
  return {
    text: await describeFiles(related, input, otherChanged, maxTokens),
    paths: related.map(({ path }) => path),
  };
}
