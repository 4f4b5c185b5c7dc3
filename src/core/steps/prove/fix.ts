// Turns a proposed fix into files to run, and finds the existing tests that it must not break.
import { basename, dirname, extname } from "node:path/posix";
import type { ChangedFile } from "../../domain/diff/change.js";
import { dialectOf, isTestPath, languageOf } from "../../domain/paths/language.js";
import type { Finding } from "../../domain/report/finding.js";
import type { Edit, Reproduction } from "../../domain/report/proof.js";
import { splitLines } from "../../domain/text/lines.js";
import { isMasked } from "../../model/redact/redactor.js";
import type { Tree } from "../../ports/repository.js";
import type { SandboxFile } from "../../ports/sandbox.js";
import { readText } from "../../repository/read-text.js";
import { tidyPath } from "../../repository/reader.js";

const MAX_FIX_CHARS = 6000;
const MAX_NEAREST_TESTS = 3;
const MAX_MENTIONS = 500;
/** It goes into a command with no quotes. */
const PLAIN_PATH = /^\w[\w./@+-]*$/;
/** These lie among tests and hold none. */
const SUPPORT_FOLDER = /(^|\/)(fixtures?|testdata|data|support|helpers?|examples?)\/|(^|\/)(conftest|__init__)\.py$/;
const SUPPORT_FILE = /^(test[_-]?)?(helpers?|utils?|setup|common)\.\w+$/;
/** Options that pick a test by its name, which no existing test has. */
const NAME_FILTER = /\s(-[ktg]|--grep|--test-name-pattern|--testNamePattern|--filter)[ =]("[^"]*"|'[^']*'|\S+)/g;

/** As the model writes it: `old` is a text that stands once in the file. */
export interface ProposedEdit {
  path: string;
  old: string;
  new: string;
}

export interface Fix {
  edits: Edit[];
  /** The edited files, whole. */
  files: SandboxFile[];
  isReplacement: boolean;
}

const unixLines = (text: string): string => text.replaceAll("\r\n", "\n");

async function fixOf(head: Tree, edits: Edit[], isReplacement: boolean): Promise<Fix> {
  const files = [...new Set(edits.map(({ file }) => file))].map(async (path) => {
    const text = await readText(head, path);
    const lines = text.split(/\r?\n/);
    for (const { line, before, after } of edits.filter(({ file }) => file === path).sort((a, b) => b.line - a.line))
      lines.splice(line - 1, before.split("\n").length, ...(after === "" ? [] : after.split("\n")));
    return { path, text: lines.join(text.includes("\r\n") ? "\r\n" : "\n") };
  });
  return { edits, files: await Promise.all(files), isReplacement };
}

/** The finding's own one-click replacement, if it has one. */
export async function replacementFix(head: Tree, finding: Finding): Promise<Fix | undefined> {
  if (finding.kind !== "general" || finding.replacement === undefined || finding.side !== "head") return undefined;
  const { file, line, endLine, replacement } = finding;
  const before = splitLines(await readText(head, file)).slice(line - 1, endLine);
  return fixOf(head, [{ file, line, before: before.join("\n"), after: splitLines(replacement).join("\n") }], true);
}

/** The fix that came with a reproduction, or the reason why it cannot be applied. */
export async function proposedFix(
  head: Tree,
  proposed: readonly ProposedEdit[],
  subject: string,
): Promise<Fix | string> {
  const edits: Edit[] = [];
  const lastLine = ({ line, before }: Edit): number => line + before.split("\n").length - 1;
  for (const { path, ...texts } of proposed) {
    const file = tidyPath(path);
    if (isTestPath(file) && file !== subject) return `The fix may not change the test file ${file}.`;
    const text = unixLines(await readText(head, file));
    const old = unixLines(texts.old);
    const at = text.indexOf(old);
    if (old.trim() === "" || at < 0 || text.includes(old, at + 1))
      return `The old text of an edit must stand exactly once in ${file}.`;
    const start = text.slice(0, at).lastIndexOf("\n") + 1;
    const lineEnd = text.indexOf("\n", at + old.length - 1);
    const end = lineEnd < 0 ? text.length : lineEnd + 1;
    const after = text.slice(start, at) + unixLines(texts.new) + text.slice(at + old.length, end);
    const line = text.slice(0, start).split("\n").length;
    const edit = { file, line, before: text.slice(start, end).replace(/\n$/, ""), after: after.replace(/\n$/, "") };
    if (edits.some((other) => other.file === file && other.line <= lastLine(edit) && line <= lastLine(other)))
      return `Two edits of ${file} share a line. Join them.`;
    edits.push(edit);
  }
  const whole = edits.map(({ before, after }) => before + after).join("");
  if (isMasked(whole)) return "The fix touches a line that holds a secret.";
  return whole.length > MAX_FIX_CHARS ? "The fix is too long to offer." : fixOf(head, edits, false);
}

/** `pay` for src/pay.js, test_pay.py and pay.test.js. An index file goes by its folder. */
function subjectOf(path: string): string {
  const [name = ""] = basename(path).toLowerCase().split(".");
  return /^(index|__init__|mod)$/.test(name)
    ? basename(dirname(path))
    : name.replace(/^(unit)?test_|^_|_?(tests?|spec)$/g, "");
}

/** Test files by how near they are to `paths`: named for one of them, part of the change, or naming the declaration. */
export async function nearestTests(
  head: Tree,
  changed: readonly ChangedFile[],
  paths: readonly string[],
  declaration: string | undefined,
  reproduction: readonly string[] = [],
): Promise<string[]> {
  const isNamesake = (path: string): boolean => paths.some((own) => subjectOf(own) === subjectOf(path));
  const isTest = (path: string): boolean =>
    isTestPath(path) &&
    PLAIN_PATH.test(path) &&
    !SUPPORT_FOLDER.test(path) &&
    (isNamesake(path) || !SUPPORT_FILE.test(basename(path))) &&
    paths.some((own) => dialectOf(own) !== undefined && dialectOf(own) === dialectOf(path));
  const terms = declaration?.split(/\W+/).slice(-1).filter(Boolean) ?? [];
  const found =
    terms.length > 0 && (await head.search({ terms, wholeWords: true, where: isTest, limit: MAX_MENTIONS }));
  const mentions = new Set(found ? found.matches.map(({ path }) => path) : []);
  const inChange = new Set(changed.map(({ path }) => path));
  const nearness = (path: string): number =>
    4 * Number(isNamesake(path)) +
    3 * Number(inChange.has(path)) +
    2 * Number(mentions.has(path)) +
    Number(paths.some((own) => dirname(own) === dirname(path)));
  // Among equals, a file that is named as a test and lies in folders named like those of the fix or its reproduction.
  const folders = new Set([...paths, ...reproduction].flatMap((path) => dirname(path).split("/")));
  const likeness = (path: string): number =>
    Number(/test|spec/i.test(basename(path))) +
    dirname(path)
      .split("/")
      .filter((name) => folders.has(name)).length;
  const ranked = (await head.list())
    .filter(isTest)
    .map((path) => ({ path, near: nearness(path), like: likeness(path) }))
    .sort((a, b) => b.near - a.near || b.like - a.like);
  // Where none is nearer than another, any test is better than none.
  const near = ranked.filter((test) => test.near > 0);
  return (near.length > 0 ? near : ranked).slice(0, MAX_NEAREST_TESTS).map(({ path }) => path);
}

/** The reproduction's command, pointed at `target` in place of the reproduction. */
function retargeted(command: string, own: string, target: string): string | undefined {
  const asModule = (path: string): string => path.slice(0, -extname(path).length).replaceAll("/", ".");
  const parts = own.split("/");
  // The command may first change to a folder, and then name the file from there.
  for (let depth = 0; depth < parts.length; depth++) {
    const named = parts.slice(depth).join("/");
    const folder = own.slice(0, -named.length);
    const wanted = target.startsWith(folder) ? target.slice(folder.length) : `/tmp/src/${target}`;
    const forms = [[named, wanted], ...(own.endsWith(".py") ? [[asModule(named), asModule(wanted)]] : [])];
    for (const [from = "", to = ""] of forms) {
      const at = command.indexOf(from);
      // What follows the name without a space picks one test of the file.
      if (at >= 0) return command.slice(0, at) + to + command.slice(at + from.length).replace(/^[\w.:]+/, "");
    }
  }
  return undefined;
}

/** The commands that run existing test files in the way in which the reproduction is run. */
export function commandsFor(tests: readonly string[], { files, command }: Reproduction): string[] {
  const general = command.replace(NAME_FILTER, "");
  const commands = tests.map((test) => {
    if (languageOf(test) === "go") return `cd ${dirname(test)} && go test .`;
    // A command that names no file, such as `npm test`, runs the existing tests as it is.
    return files.map(({ path }) => retargeted(general, path, test)).find(Boolean) ?? general;
  });
  return [...new Set(commands)];
}
