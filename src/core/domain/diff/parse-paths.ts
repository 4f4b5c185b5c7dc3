import { normalize } from "node:path/posix";

export const NO_FILE = "/dev/null";

const ESCAPES: Record<string, string | undefined> = { a: "\x07", b: "\b", t: "\t", n: "\n", v: "\v", f: "\f", r: "\r" };
const QUOTED = /^"((?:[^"\\]|\\.)*)"$/s;

/** Undoes git's quoting, in which an octal escape is one byte of UTF-8. */
export function unquote(name: string): string {
  const quoted = QUOTED.exec(name)?.[1];
  if (quoted === undefined) return name;
  const bytes = Buffer.from(quoted)
    .toString("latin1")
    .replace(/\\([0-3][0-7]{2}|.)/gs, (_, code: string) =>
      code.length === 3 ? String.fromCharCode(parseInt(code, 8)) : (ESCAPES[code] ?? code),
    );
  return Buffer.from(bytes, "latin1").toString();
}

/** The name on a `---` or `+++` line, without the time or revision that may follow it. */
export function labelName(label: string): string {
  const tab = label.indexOf("\t");
  if (tab >= 0) return unquote(label.slice(0, tab));
  const stamp = label.search(/ (\d{4}-\d\d-\d\d \d\d:\d\d|\((revision \d+|working copy|nonexistent)\)$)/);
  return unquote((stamp < 0 ? label : label.slice(0, stamp)).trimEnd());
}

/**
 * The path in `diff --git OLD NEW`, when both name the same file. A name can hold spaces and ` b/`, so the line is
 * split where its halves agree: outright when there are no prefixes, or else after their first folder.
 */
export function gitHeaderPath(names: string): string | undefined {
  const halves = splits(names, " ").map((pair) => pair.map(unquote));
  const bare = halves.find(([before, after]) => before === after);
  if (bare) return bare[0];
  return halves.map((pair) => pair.map(afterFirstFolder)).find(([before, after]) => before && before === after)?.[0];
}

/** The path of a file that two names describe, as in `diff -ru old new` or `diff -u x.orig x`. */
export function pathOfPair(before: string, after: string): string {
  if (before === NO_FILE || after === NO_FILE) return (before === NO_FILE ? after : before).replace(/^[ab]\//, "");
  const shared = sharedEnd(before, after);
  if (shared !== "") return shared;
  const prefixed = /^[aciow12]\//.test(before) && /^[bciow12]\//.test(after) && before[0] !== after[0];
  const [from, to] = prefixed ? [before.slice(2), after.slice(2)] : [before, after];
  return to.startsWith(from) ? from : to;
}

/** The path in `Binary files OLD and NEW differ`. */
export function binaryNotePath(names: string): string | undefined {
  const pairs = splits(names, " and ");
  const pair = pairs.find(([before, after]) => sharedEnd(before, after) !== "") ?? pairs[0];
  return pair && pathOfPair(unquote(pair[0]), unquote(pair[1]));
}

/** A path that cannot lead out of the root. */
export function rooted(path: string): string {
  return normalize(`/${path}`).slice(1);
}

function splits(text: string, separator: string): [string, string][] {
  const pairs: [string, string][] = [];
  for (let at = text.indexOf(separator); at >= 0; at = text.indexOf(separator, at + 1)) {
    pairs.push([text.slice(0, at), text.slice(at + separator.length)]);
  }
  return pairs;
}

function afterFirstFolder(name: string): string | undefined {
  const slash = name.indexOf("/");
  return slash < 0 ? undefined : name.slice(slash + 1);
}

function sharedEnd(first: string, second: string): string {
  const [left, right] = [first.split("/"), second.split("/")];
  let count = 0;
  while (count < left.length && left.at(-1 - count) === right.at(-1 - count)) count++;
  return left.slice(left.length - count).join("/");
}
