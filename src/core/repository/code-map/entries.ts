import { oneLine } from "../../domain/text/plain-text.js";
import type { Tree } from "../../ports/repository.js";
import { isTestPath } from "../../domain/paths/language.js";
import { clip } from "../../domain/text/lines.js";
import { memoise } from "../../domain/text/memoise.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import { ownName } from "./declaration.js";
import type { Outliner } from "./outline.js";
import type { RelatedFile, Tie } from "./rank.js";
import { readText } from "../read-text.js";

/** A weaker tie helps to rank a file, but may well be another thing of the same name, and is not shown. */
const MIN_STRENGTH = 0.25;
const MAX_LINES_PER_FILE = 4;
const MAX_PARSED_FILES = 6;
const MAX_QUOTE_CHARS = 120;
/** A declaration's line that stops in the middle of its parameters. The outline has the rest. */
const UNFINISHED = /[(,<]\s*(?:(?:#|\/\/).*)?$/;

interface Entry {
  path: string;
  /** None for a file that is listed for its name alone. */
  tie?: Tie;
  worth: number;
}

function labelOf({ role, declares, name }: Tie): string {
  if (role === "definition") return "defines";
  return declares ? `also declares ${name}` : `uses ${name}`;
}

function worthShowing(file: RelatedFile): Tie[] {
  const ties = file.ties
    .filter(({ strength, ambiguous }) => strength >= MIN_STRENGTH && (!ambiguous || file.namesake !== undefined))
    .filter(({ role, touch }) => touch !== "container" && (role !== "peer" || touch === "dropped"));
  return ties.filter((tie, at) => ties.findIndex(({ line }) => line === tie.line) === at).slice(0, MAX_LINES_PER_FILE);
}

function entriesOf(file: RelatedFile): Entry[] {
  const { path, namesake, score } = file;
  const entries = worthShowing(file).map((tie, at) => ({ path, tie, worth: score - at }));
  return entries.length === 0 && namesake !== undefined ? [{ path, worth: score }] : entries;
}

function headingOf(path: string, otherChanged: ReadonlySet<string>): string {
  const notes = [isTestPath(path) && "test", otherChanged.has(path) && "also changed, outside this batch"];
  const note = notes.filter(Boolean).join("; ");
  return `${/\p{C}/u.test(path) ? JSON.stringify(path) : path}${note && ` (${note})`}\n`;
}

function lineOf(tie: Tie, code: string): string {
  const quote = oneLine(code).replace(/ ?[{:;]$/, "");
  return `  ${tie.line} ${labelOf(tie)}: ${clip(quote, MAX_QUOTE_CHARS)}\n`;
}

/** The best entries that fit in `maxTokens`, under a heading for each file. */
export async function describeFiles(
  files: readonly RelatedFile[],
  { head, outliner }: { head: Tree; outliner: Outliner },
  otherChanged: ReadonlySet<string>,
  maxTokens: number,
): Promise<string> {
  const parsed = new Set<string>();
  const textOf = memoise(Infinity, (path) => readText(head, path));

  async function codeOf({ path, line, name, declares }: Tie): Promise<string | undefined> {
    const text = await textOf(path);
    const code = text.split("\n", line)[line - 1] ?? "";
    // The name is part of a secret, and the entry's label would repeat it.
    if (!code.includes(name)) return undefined;
    if (!declares || !UNFINISHED.test(code) || (parsed.size >= MAX_PARSED_FILES && !parsed.has(path))) return code;
    parsed.add(path);
    const declarations = await outliner.outline(path, text);
    return declarations.findLast((found) => found.line <= line && ownName(found) === name)?.signature ?? code;
  }

  const sections = new Map<string, string>();
  let left = maxTokens;
  for (const { path, tie } of files.flatMap(entriesOf).sort((a, b) => b.worth - a.worth)) {
    const heading = sections.has(path) ? "" : headingOf(path, otherChanged);
    // Spares reading a file whose entry would not fit.
    if (tie && estimateTokens(heading + lineOf(tie, tie.text)) > left) continue;
    const code = tie ? await codeOf(tie) : "";
    if (code === undefined) continue;
    const addition = heading + (tie ? lineOf(tie, code) : "");
    if (estimateTokens(addition) > left) continue;
    left -= estimateTokens(addition);
    sections.set(path, (sections.get(path) ?? "") + addition);
  }
  return [...sections.values()].join("").trimEnd();
}
