import type { ChangedFile, DiffLine, Hunk } from "../../domain/diff/change.js";
import { isTestPath, languageOf } from "../../domain/paths/language.js";
import { plural } from "../../domain/text/lines.js";
import { hitOf, type RuleHit } from "./hit.js";
import type { RuleSet } from "./rule-set.js";
import type { RuleOf } from "./schema.js";

/** Some languages keep their tests beside the code. */
const INLINE_TEST = /#\[(cfg\(test\)|(\w+::)?test)\]|\bassert_(eq|ne)!|^\s*>>> |import\.meta\.vitest/;
const STRING_OR_COMMENT = /("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\/\*.*?(?:\*\/|$)|(?:^|\s)(?:\/\/|#).*/g;
const SHOWS_MESSAGE =
  /^(fmt\.F?[pP]rint|print\(|System\.(out|err)\.|panic\(|raise |throw |return .*\b(Errorf|errors\.New)\()/;
const TYPE_ARGUMENTS = /\.<[\w\s,.?<>[\]]+>(?=\w)/g;
const BLOCK_COMMENT_START = /^\s*(?:(\/\*)|[rR]?("""|'''))/;

/** The start of a line shows what it is, and a limit keeps the patterns quick. */
const MAX_READ = 400;

/** One side of a hunk, without its comments and docstrings. */
function codeOn(hunk: Hunk, kind: "added" | "removed"): DiffLine[] {
  const code: DiffLine[] = [];
  let closer: string | undefined;
  let previous = "";
  for (const line of hunk.lines.filter((each) => each.kind === kind || each.kind === "context")) {
    const start = BLOCK_COMMENT_START.exec(line.text);
    if (closer !== undefined) {
      if (line.text.includes(closer)) closer = undefined;
    } else if (start) {
      const end = start[2] ?? "*/";
      const rest = line.text.slice(start[0].length);
      // Quotes alone on a line open a docstring only below a signature. Elsewhere they close one that began earlier.
      const opens = start[1] !== undefined || rest.trim() !== "" || previous === "" || previous.endsWith(":");
      if (!opens) code.length = 0;
      else if (!rest.includes(end)) closer = end;
    } else if (line.kind === kind) {
      code.push({ ...line, text: line.text.slice(0, MAX_READ).replace(STRING_OR_COMMENT, "$1").trim() });
    }
    previous = line.text.trim() || previous;
  }
  return code;
}

/** What is left without layout, the wording of messages, and a Java call's type arguments. */
function essence(lines: DiffLine[]): string {
  return lines
    .map(({ text }) => (SHOWS_MESSAGE.test(text) ? text.replace(STRING_OR_COMMENT, withoutProse) : text))
    .map((text) => text.replace(TYPE_ARGUMENTS, ".").replace(/[\s,;'"(){}]/g, ""))
    .join("");
}

/** A message's placeholders still count: in Go, `%w` for `%v` changes what callers can match. */
function withoutProse(literal: string): string {
  return literal.includes(" ") ? (literal.match(/%\S|\{[^{}]*\}/g) ?? []).join("") : literal;
}

function newLogic(rule: RuleOf<"tests">, file: ChangedFile, moved: ReadonlySet<string>): DiffLine[] {
  const language = languageOf(file.path);
  if (!language || language === "terraform" || rule.skip_paths?.test(file.path)) return [];
  const sides = file.hunks.map((hunk) => ({ added: codeOn(hunk, "added"), removed: codeOn(hunk, "removed") }));
  return sides
    .flatMap(({ added, removed }) => (essence(added) === essence(removed) ? [] : added))
    .filter(({ text }) => !moved.has(text) && rule.logic.test(text) && !rule.not_logic.test(text));
}

function touchesTests(file: ChangedFile): boolean {
  if (isTestPath(file.path)) return true;
  return file.hunks.some(({ lines }) => lines.some((line) => line.kind === "added" && INLINE_TEST.test(line.text)));
}

/** One hit for the whole change, in the file with the most new logic. */
export function missingTests(rules: RuleSet, files: readonly ChangedFile[]): (RuleHit & { file: string }) | undefined {
  const rule = rules.enabled().find((each) => each.check === "tests");
  if (!rule || files.some(touchesTests)) return undefined;
  const removed = files.flatMap(({ hunks }) => hunks.flatMap((hunk) => codeOn(hunk, "removed")));
  const moved = new Set(removed.map(({ text }) => text));
  const changed = files
    .map((file) => ({ path: file.path, logic: newLogic(rule, file, moved) }))
    .filter(({ logic }) => logic.length > 0)
    .sort((a, b) => b.logic.length - a.logic.length);
  const line = changed[0]?.logic[0]?.newLine;
  if (!changed[0] || line === undefined) return undefined;
  const detail = `The change alters logic in ${plural(changed.length, "file")} and touches no test.`;
  return { ...hitOf(rule, { line, endLine: line }, rule.confidence, detail), file: changed[0].path };
}
