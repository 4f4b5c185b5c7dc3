import type { SearchMatch, Tree } from "../../ports/repository.js";
import { isSourcePath, isTestPath } from "../../domain/paths/language.js";
import { clip } from "../../domain/text/lines.js";
import { MAX_SIGNATURE_CHARS, ownName } from "./declaration.js";
import { hasHeadings } from "./headings.js";
import { factsOf } from "./languages.js";
import { isNoisePath } from "./noise.js";
import type { Outliner } from "./outline.js";
import { readText } from "../read-text.js";
import { declares, isComment, MAX_CODE_LINE_CHARS } from "./source-lines.js";

export interface Definition {
  /** As the outline qualifies it. */
  name: string;
  path: string;
  line: number;
  endLine: number;
  signature: string;
}

const SEARCH_LIMIT = 5_000;
const MAX_PARSED_FILES = 24;
/** When no line looks like a declaration, a few files are parsed all the same. */
const MAX_UNLIKELY_FILES = 6;
const MAX_DEFINITIONS = 20;
/** What stands before a name that is being declared. For a name so common that its uses fill a search. */
const DECLARING = "func ) def fn function class struct interface enum trait type const void".split(" ");

function looksDeclared({ path, text }: SearchMatch, name: string): boolean {
  if (text.length > MAX_CODE_LINE_CHARS || isComment(text)) return false;
  return Array.from(text.matchAll(/[\p{L}\p{N}_$]+[?!]?/gu)).some(
    ({ 0: word, index }) => (word === name || word.replace(/[?!]$/, "") === name) && declares(path, text, name, index),
  );
}

async function definedIn(
  path: string,
  name: string,
  likely: readonly SearchMatch[],
  { head, outliner }: { head: Tree; outliner: Outliner },
): Promise<Definition[]> {
  if (!factsOf(path)) {
    const blocks = hasHeadings(path) ? await outliner.outline(path, await readText(head, path)) : [];
    return likely
      .filter((match) => match.path === path)
      .map(({ line, text }) => ({
        path,
        name,
        line,
        endLine: line,
        signature: clip(text.trim(), MAX_SIGNATURE_CHARS),
        ...blocks.find((block) => block.line === line),
      }));
  }
  return (await outliner.outline(path, await readText(head, path)))
    .filter((found) => ownName(found) === name || ownName(found).replace(/^#|[?!=]$/, "") === name)
    .map((found) => ({ ...found, path }));
}

/** The qualifier may be a container, or a package or module. If it is neither, it is a variable, and says nothing. */
function qualifiedBy(owner: string, name: string, candidates: Definition[]): Definition[] {
  const members = candidates.filter((found) => `.${found.name}`.endsWith(`.${owner}.${name}`));
  const inModule = candidates.filter((found) => found.path.split(/[/.]/).includes(owner));
  return [members, inModule].find((found) => found.length > 0) ?? candidates;
}

/** Where `Foo`, `Foo.bar` or `Foo::bar` is declared: the project's own code first, then tests, then vendored code. */
export async function findDefinitions(
  symbol: string,
  sources: { head: Tree; outliner: Outliner },
): Promise<{ definitions: Definition[]; truncated: boolean }> {
  const parts = symbol.replace(/(?<=\w)\(.*/s, "").match(/[\p{L}\p{N}_$]+[?!]?/gu) ?? [];
  const [name, owner] = [parts.at(-1), parts.at(-2)];
  if (name === undefined) return { definitions: [], truncated: false };

  const query = { wholeWords: true, where: isSourcePath, limit: SEARCH_LIMIT };
  const uses = await sources.head.search({ ...query, terms: [name] });
  const terms = DECLARING.map((word) => `${word} ${name}`);
  const more = uses.truncated ? await sources.head.search({ ...query, terms, wholeWords: false }) : undefined;
  const lines = new Map([...uses.matches, ...(more?.matches ?? [])].map((at) => [`${at.line} ${at.path}`, at]));
  const likely = [...lines.values()].filter((match) => looksDeclared(match, name));

  const hint = owner?.toLowerCase();
  const hinted = new Set(
    likely.filter(({ path, text }) => hint && `${path} ${text}`.toLowerCase().includes(hint)).map(({ path }) => path),
  );
  const distance = (path: string): number =>
    4 * Number(!hinted.has(path)) + 2 * Number(isNoisePath(path)) + Number(isTestPath(path));
  const filesOf = (matches: readonly SearchMatch[]): string[] =>
    [...new Set(matches.map(({ path }) => path))].sort((a, b) => distance(a) - distance(b));
  const readAll = async (paths: readonly string[]): Promise<Definition[]> =>
    (await Promise.all(paths.map((path) => definedIn(path, name, likely, sources)))).flat();

  let paths = filesOf(likely);
  let maxFiles = MAX_PARSED_FILES;
  let candidates = await readAll(paths.slice(0, maxFiles));
  if (candidates.length === 0 && paths.length <= maxFiles) {
    paths = filesOf(uses.matches).filter((path) => factsOf(path));
    maxFiles = MAX_UNLIKELY_FILES;
    candidates = await readAll(paths.slice(0, maxFiles));
  }
  const found = owner === undefined ? candidates : qualifiedBy(owner, name, candidates);
  return {
    definitions: found.slice(0, MAX_DEFINITIONS),
    truncated: uses.truncated || paths.length > maxFiles || found.length > MAX_DEFINITIONS,
  };
}
