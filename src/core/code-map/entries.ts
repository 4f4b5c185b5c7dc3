import type { Tree } from "../ports.js";
import { isTestPath } from "../repository/language.js";
import { clip } from "../text/lines.js";
import { estimateTokens } from "../text/tokens.js";
import { ownName } from "./declaration.js";
import { factsOf } from "./languages.js";
import type { Outliner } from "./outline.js";
import type { RelatedFile, Tie } from "./rank.js";

/** A weaker tie helps to rank a file, but may well be another thing of the same name, and is not shown. */
const MIN_STRENGTH = 0.25;
const MAX_LINES_PER_FILE = 4;
const MAX_PARSED_FILES = 6;
const MAX_QUOTE_CHARS = 120;

interface Entry {
  path: string;
  text: string;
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

/** A line that stops in the middle of its parameters is completed from the file's outline. */
async function completed(tie: Tie, head: Tree, outliner: Outliner): Promise<string> {
  const content = await head.read(tie.path);
  const declarations = content.kind === "text" ? await outliner.outline(tie.path, content.text) : [];
  return declarations.findLast((found) => found.line <= tie.line && ownName(found) === tie.name)?.signature ?? tie.text;
}

async function entriesOf(files: readonly RelatedFile[], head: Tree, outliner: Outliner): Promise<Entry[]> {
  const entries: Entry[] = [];
  const parsed = new Set<string>();
  for (const file of files) {
    const { path, namesake, score } = file;
    const ties = worthShowing(file);
    if (ties.length === 0 && namesake !== undefined) entries.push({ path, text: "", worth: score });
    for (const [at, tie] of ties.entries()) {
      const unfinished = tie.declares && /[(,<]\s*(?:(?:#|\/\/).*)?$/.test(tie.text) && factsOf(path) !== undefined;
      const parse = unfinished && (parsed.has(path) || parsed.size < MAX_PARSED_FILES);
      if (parse) parsed.add(path);
      const code = (parse ? await completed(tie, head, outliner) : tie.text).replace(/\s+/g, " ");
      const quote = clip(code.trim().replace(/ ?[{:;]$/, ""), MAX_QUOTE_CHARS);
      entries.push({ path, text: `  ${tie.line} ${labelOf(tie)}: ${quote}\n`, worth: score - at });
    }
  }
  return entries;
}

/** The best entries that fit in `maxTokens`, under a heading for each file. */
export async function describeFiles(
  files: readonly RelatedFile[],
  { head, outliner }: { head: Tree; outliner: Outliner },
  otherChanged: ReadonlySet<string>,
  maxTokens: number,
): Promise<string> {
  const sections = new Map<string, string>();
  let left = maxTokens;
  for (const { path, text } of (await entriesOf(files, head, outliner)).sort((a, b) => b.worth - a.worth)) {
    const notes = [isTestPath(path) && "test", otherChanged.has(path) && "also changed, outside this batch"];
    const note = notes.filter(Boolean).join("; ");
    const shown = /\p{C}/u.test(path) ? JSON.stringify(path) : path;
    const addition = (sections.has(path) ? "" : `${shown}${note && ` (${note})`}\n`) + text;
    if (estimateTokens(addition) > left) continue;
    left -= estimateTokens(addition);
    sections.set(path, (sections.get(path) ?? "") + addition);
  }
  return [...sections.values()].join("").trimEnd();
}
