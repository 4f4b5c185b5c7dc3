import { basePath, type ChangedFile, changedLines, type DiffLine } from "../../domain/diff/change.js";
import { isTestPath, languageOf } from "../../domain/paths/language.js";
import { splitLines } from "../../domain/text/lines.js";
import { unlessOverrun } from "../../model/time-limit.js";
import type { Tree } from "../../ports/repository.js";
import type { Syntax, SyntaxNode } from "../../ports/syntax.js";
import { readText } from "../read-text.js";
import { type Declaration, holding, ownName } from "./declaration.js";
import { hasHeadings } from "./headings.js";
import { importsOn } from "./imports.js";
import type { Outliner } from "./outline.js";
import { declares, isComment, isCompound, wordsOf } from "./source-lines.js";

/** How the change touches a name, and how much the name's other places then matter. */
export const STAKES = {
  /** Its declaration is gone, or its first line changed. */
  redeclared: 3,
  /** Its body changed. */
  changed: 1.5,
  /** One of its members changed. */
  container: 0.7,
  /** Removed lines use it, and no added line does. */
  dropped: 1.5,
  used: 1,
};

export type Touch = keyof typeof STAKES;

/** A changed file, and the names that lead from it to others. */
export interface Subject {
  path: string;
  previousPath: string;
  imports: string[];
  names: Map<string, Touch>;
  /** Every name that the file declares, changed or not. */
  declared: Set<string>;
}

export interface Sources {
  base: Tree;
  head: Tree;
  outliner: Outliner;
  syntax: Syntax;
}

/** A longer file is split over many batches, and would be parsed again for each. Its lines are read as plain text. */
const MAX_PARSED_CHARS = 150_000;
const IDENTIFIER = /identifier$|^(?:name|constant)$/;

function identifiersOn(root: SyntaxNode, rows: readonly number[]): Set<string> {
  const names = new Set<string>();
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const [first, last] = [node.startPosition.row, node.endPosition.row];
    if (!rows.some((row) => row >= first && row <= last)) continue;
    const children = node.namedChildren;
    if (children.length === 0 && IDENTIFIER.test(node.type)) names.add(node.text);
    for (const child of children) pending.push(child);
  }
  return names;
}

/** Leaves out what is most likely a local variable or a word of prose. `inCode` is what the parser saw as names. */
function namesOn(lines: readonly DiffLine[], inCode?: ReadonlySet<string>): Set<string> {
  const names = new Set<string>();
  for (const { text } of lines) {
    if (isComment(text)) continue;
    for (const { 0: name, index } of wordsOf(text)) {
      const called = text.charAt(index + name.length) === "(";
      const shared = called || /^[A-Z]/.test(name) || /[.:>]/.test(text.charAt(index - 1));
      if (isCompound(name) || (inCode ? inCode.has(name) && shared : called)) names.add(name);
    }
  }
  return names;
}

function declaredOn(path: string, lines: readonly DiffLine[]): string[] {
  return lines.flatMap(({ text }) =>
    isComment(text)
      ? []
      : wordsOf(text).flatMap(({ 0: name, index }) => (declares(path, text, name, index) ? name : [])),
  );
}

/** The declarations around a changed line, outermost first. A removed line lies between two lines of the head. */
function around(declarations: readonly Declaration[], { kind, newLine }: DiffLine): Declaration[] {
  return holding(declarations, newLine).filter(({ line }) => kind !== "removed" || line < newLine);
}

export async function subjectOf(file: ChangedFile, { base, head, outliner, syntax }: Sources): Promise<Subject> {
  const { path } = file;
  const lines = changedLines(file.hunks).filter((line) => line.text.trim() !== "");
  const added = lines.filter((line) => line.kind === "added");
  const removed = lines.filter((line) => line.kind === "removed");
  const language = languageOf(path);
  const text = (language ?? hasHeadings(path)) && file.status !== "deleted" ? await readText(head, path) : "";
  const declarations = await outliner.outline(path, text);
  const rows = added.map((line) => line.newLine - 1);
  const parsed = language && text !== "" && rows.length > 0 && text.length <= MAX_PARSED_CHARS;
  const inCode = parsed
    ? await unlessOverrun(syntax.parse(language, text, ({ root }) => identifiersOn(root, rows)))
    : undefined;

  const names = new Map<string, Touch>();
  const note = (name: string, touch: Touch): void => {
    const known = names.get(name);
    if (!known || known === "used" || (known !== "redeclared" && touch !== "container")) names.set(name, touch);
  };
  for (const name of namesOn(removed)) names.set(name, "dropped");
  for (const name of namesOn(added, inCode)) names.set(name, "used");
  for (const line of lines) {
    const chain = around(declarations, line);
    // Nothing outside a function can call what is declared inside it.
    const visible = chain.slice(0, chain.findIndex(({ kind }) => kind !== "type") + 1 || chain.length);
    for (const found of visible) note(ownName(found), found === visible.at(-1) ? "changed" : "container");
  }

  let redeclared = declaredOn(path, removed);
  if (language && redeclared.length > 0) {
    const before = await outliner.outline(path, await readText(base, basePath(file)));
    const real = new Set(before.map(ownName));
    if (before.length > 0) redeclared = redeclared.filter((name) => real.has(name));
  }
  if (!language) for (const name of declaredOn(path, added)) note(name, "changed");
  for (const name of redeclared) note(name, "redeclared");

  // A test's own name leads nowhere.
  if (isTestPath(path)) for (const name of names.keys()) if (/^(?:test|benchmark)/i.test(name)) names.delete(name);
  const imports = [...splitLines(text), ...removed.map((line) => line.text)].flatMap((line) => importsOn(path, line));
  return { path, previousPath: basePath(file), imports, names, declared: new Set(declarations.map(ownName)) };
}
