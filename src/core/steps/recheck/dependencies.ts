import { basename } from "node:path/posix";
import { ownName } from "../../repository/code-map/declaration.js";
import { importsFile, importsOn } from "../../repository/code-map/imports.js";
import type { Outliner } from "../../repository/code-map/index.js";
import { languageOf } from "../../domain/paths/language.js";
import type { Documents } from "../../repository/documents.js";
import { splitLines } from "../../domain/text/lines.js";

/** What ties a file to others. It covers both sides of the change, since removing a call can be a fix too. */
export interface Ties {
  path: string;
  text: string;
  words: ReadonlySet<string>;
  /** The names by which other files can refer to what is in it. */
  declares: ReadonlySet<string>;
  imports: readonly string[];
  /** A grammar found its declarations. Otherwise any of its words may be one. */
  parsed: boolean;
}

const WORD = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
const PROSE = /\.(md|mdx|rst|adoc)$/i;
/** Two files can share these, and words of one or two letters, without having anything to do with each other. */
const KEYWORDS = new Set(
  `and class const def else end export false for from fun func function import let new nil not null private public
   return self static string the this true val var void while`.split(/\s+/),
);

export async function tiesOf(path: string, documents: Documents, outliner: Outliner): Promise<Ties> {
  const sides = [await documents.openForReport(path, "base"), await documents.openForReport(path, "head")];
  const texts = PROSE.test(path) ? [] : sides.map(({ lines }) => lines.join("\n"));
  const text = texts.join("\n");
  const words = new Set(text.match(WORD));
  const parsed = languageOf(path) !== undefined;
  const declarations = (await Promise.all(texts.map((side) => outliner.outline(path, side)))).flat();
  const names = parsed
    ? declarations.map(ownName)
    : [...words].filter((word) => word.length > 2 && !KEYWORDS.has(word));
  const imports = splitLines(text).flatMap((line) => importsOn(path, line));
  return { path, text, words, declares: new Set(names), imports, parsed };
}

/** Whether `user` imports `used`, names its file, or uses a name that it declares. Doubt counts as yes. */
export function dependsOn(user: Ties, used: Ties): boolean {
  if (importsFile(user.imports, used.path) || user.text.includes(basename(used.path))) return true;
  // A name that a file declares for itself is taken to mean its own declaration.
  return [...used.declares].some((name) => user.words.has(name) && !(user.parsed && user.declares.has(name)));
}
