// What can be said against a reproduction before it runs.
import { basename, extname } from "node:path/posix";
import { languageOf } from "../../domain/paths/language.js";
import { isSensitivePath } from "../../domain/paths/sensitive.js";
import type { Reproduction } from "../../domain/report/proof.js";
import { plural, splitLines } from "../../domain/text/lines.js";
import { tidyPath } from "../../repository/reader.js";

/** A reproduction has to fit in a comment, and in that comment's marker. */
const MAX_FILES = 4;
const MAX_CHARS = 8000;
const MAX_LINE_CHARS = 500;
const MIN_EXPECT_CHARS = 3;

/** Files that are loaded without being asked for, and so can stand in for the repository's code. */
const LOADED_UNASKED = /(^|\/)(node_modules|site-packages|__mocks__)\/|(^|\/)(site|user)customize\.py$|\.pth$/i;
const READS_TEXT = /readFile|read_text|read_bytes|\bopen\(|\b(grep|cat|sed|awk|cmp|diff|cksum|md5sum|sha\d+sum) /i;

export interface Refusal {
  /** The part of the policy that decided. */
  rule: "size" | "paths" | "source";
  reason: string;
}

function withoutExtension(path: string): string {
  return path.slice(0, path.length - extname(path).length);
}

/** A path and the folders above it. */
function lineageOf(path: string): string[] {
  return path.split("/").map((_, index, parts) => parts.slice(0, index + 1).join("/"));
}

export function refusalOfForm({ files, command, expect }: Reproduction): Refusal | undefined {
  const size = (reason: string): Refusal => ({ rule: "size", reason });
  if (files.length > MAX_FILES || files.reduce((sum, { content }) => sum + content.length, 0) > MAX_CHARS)
    return size(`A reproduction has at most ${plural(MAX_FILES, "file")} and ${plural(MAX_CHARS, "character")}.`);
  if (command.trim() === "" || command.length > MAX_LINE_CHARS || /\p{Cc}/u.test(command))
    return size(`The command must be one line of at most ${MAX_LINE_CHARS} characters.`);
  if (expect.trim().length < MIN_EXPECT_CHARS || expect.length > MAX_LINE_CHARS)
    return size(`The expected text must have ${MIN_EXPECT_CHARS} to ${MAX_LINE_CHARS} characters.`);
  const stray = files.find(
    ({ path }) =>
      path !== tidyPath(path) ||
      /^(\/|\.\.?(\/|$))|[\p{C}\\:]/u.test(path) ||
      path.length > 200 ||
      isSensitivePath(path),
  );
  return (
    stray && { rule: "paths", reason: `${JSON.stringify(stray.path)} is not a path for a test in the repository.` }
  );
}

/** `existing` has every path of both sides. `subject` is the file that the finding is about. */
export function refusalOf(test: Reproduction, existing: readonly string[], subject: string): Refusal | undefined {
  return refusalOfForm(test) ?? refusalOfPaths(test, existing) ?? refusalOfReading(test, subject);
}

function refusalOfPaths({ files }: Reproduction, existing: readonly string[]): Refusal | undefined {
  // The host's file system may ignore case.
  const taken = new Set(existing.map((path) => path.toLowerCase()));
  const folders = new Set([...taken].flatMap((path) => lineageOf(path).slice(0, -1)));
  const modules = new Set([...taken].filter(languageOf).map(withoutExtension));
  for (const { path } of files) {
    const own = path.toLowerCase();
    const lineage = lineageOf(own);
    if (folders.has(own) || lineage.some((part) => taken.has(part)))
      return { rule: "paths", reason: `A reproduction may only add files, and ${path} would replace one.` };
    // An import of `pay` can find pay.js before pay.ts or pay/index.js, and pay/__init__.py before pay.py.
    const name = withoutExtension(own);
    const hides =
      (languageOf(own) !== undefined && [name, `${name}/index`].some((module) => modules.has(module))) ||
      lineage.slice(0, -1).some((folder) => modules.has(folder) && !folders.has(folder));
    if (hides || LOADED_UNASKED.test(path))
      return { rule: "paths", reason: `${path} could be loaded in place of the repository's own code.` };
    taken.add(own);
    for (const folder of lineage.slice(0, -1)) folders.add(folder);
  }
  return undefined;
}

/** A test that only reads the source is caught when it runs. This catches one that loads it as well. */
function refusalOfReading({ files, command }: Reproduction, subject: string): Refusal | undefined {
  if (languageOf(subject) === undefined) return undefined;
  const namesSubject = (text: string): boolean => text.split(/[^\w.-]+/).includes(basename(subject));
  const reads = [command, ...files.flatMap(({ content }) => splitLines(content))].some(
    (line) => /\bgetsource(lines)?\(/.test(line) || (namesSubject(line) && READS_TEXT.test(line)),
  );
  return reads
    ? { rule: "source", reason: `The test reads the text of ${subject}, and must run it instead.` }
    : undefined;
}
