// `ignore` matches each name of a path. The names are put together here, because its regular expression for a whole
// path takes exponential time on a chain of `**`.
import ignore from "ignore";
import { memoise, once } from "../text/memoise.js";
import { looseReadings, ordinaryReadings, type Reading, tokensOf } from "./glob-readings.js";

export type PathMatcher = (path: string) => boolean;

/** In a list that withholds, a `!pattern` after this entry takes back nothing that stands before it. */
export const NEXT_LAYER = "# next layer";

const ANY_FOLDERS = "**";
const REMEMBERED_CHARS = 8_000_000;

type NameMatcher = (name: string) => boolean;

interface Glob {
  steps: (NameMatcher | typeof ANY_FOLDERS)[];
  /** What the last name must match. */
  last: NameMatcher;
  foldersOnly: boolean;
}

interface Rule {
  pattern: string;
  negated: boolean;
  readings: { globs: Glob[]; unless: Glob[] }[];
}

/** A rule that names a path or a folder above it. The root's own entries have depth 1. */
interface Hit {
  rule: Rule;
  deepest: number;
}

function nameMatcher(part: string, ignoreCase: boolean): NameMatcher {
  if (part === "*") return () => true;
  // Between slashes, a leading `!` or `#` and a trailing space are plain characters.
  const compiled = once(() => ignore({ ignoreCase }).add([`/${part}/`]));
  // Most names are ruled out by the part's plain start or end, which is many times quicker.
  const plain = tokensOf(part.toLowerCase()).map((token) => (/^[\w.-]$/.test(token) ? token : "/"));
  const pieces = plain.join("").split("/");
  const [start = "", end = ""] = [pieces[0], pieces.at(-1)];
  const onlyEnd = ignoreCase && part.toLowerCase() === `*${end}`;
  return (name) => {
    const lower = name.toLowerCase();
    if (!lower.startsWith(start) || !lower.endsWith(end)) return false;
    if (onlyEnd) return true;
    if (ignoreCase && pieces.length === 1) return lower === start;
    // An instance remembers every name that it has seen, so none is kept.
    return ignore({ ignoreCase, allowRelativePaths: true }).add(compiled()).ignores(`${name}/`);
  };
}

function partsOf(glob: string): string[] {
  const parts = [""];
  for (const token of tokensOf(glob))
    parts.push(token === "/" || token === "\\/" ? "" : `${parts.pop() ?? ""}${token}`);
  return parts.filter((part) => part !== "").map((part) => (/^\*{2,}$/.test(part) ? ANY_FOLDERS : part));
}

/** Unless it is `anchored`, the glob applies in every folder. */
function compile(glob: string, anchored: boolean, foldersOnly: boolean, ignoreCase = true): Glob[] {
  const parts = partsOf(glob);
  const name = parts.pop();
  if (name === undefined) return [];
  const folders = [...(anchored ? [] : [ANY_FOLDERS]), ...parts, ...(name === ANY_FOLDERS ? [name] : [])];
  const last = nameMatcher(name === ANY_FOLDERS ? "*" : name, ignoreCase);
  const steps = folders.map((part) => (part === ANY_FOLDERS ? ANY_FOLDERS : nameMatcher(part, ignoreCase)));
  return [{ steps: [...steps, last], last, foldersOnly }];
}

/** How many of the names the glob can cover at most, or 0. Each step looks at each name once. */
function depthOf({ steps, foldersOnly }: Glob, names: readonly string[]): number {
  const most = names.length - Number(foldersOnly);
  let depths = [0];
  for (const step of steps) {
    const [least] = depths;
    if (least === undefined) return 0;
    depths =
      step === ANY_FOLDERS
        ? Array.from({ length: most - least + 1 }, (_, more) => least + more)
        : depths.filter((depth) => depth < most && step(names[depth] ?? "")).map((depth) => depth + 1);
  }
  return depths.at(-1) ?? 0;
}

/** `loose` reads `a/` and `a/**` as naming a file `a` too. */
function ruleOf(pattern: string, loose: boolean): Rule {
  const negated = pattern.startsWith("!");
  const body = pattern.slice(Number(negated));
  const trimmed = body.replace(/(?<!\/)\/+$/, "");
  const relative = trimmed.replace(/^\.?\//, "");
  const compileAll = (globs: readonly string[]): Glob[] =>
    globs
      // An alternative that leaves a name empty, as in `{,a}/**`, names nothing.
      .filter((glob) => (loose && !negated) || !(loose ? /^\/|\/\/|\/$/ : /^\/|\/\//).test(glob))
      .flatMap((glob) => (loose && !negated ? [...new Set([glob, glob.replace(/(?:\/\*\*)+\/?$/, "")])] : [glob]))
      .flatMap((glob) => compile(glob, trimmed.includes("/"), !loose && trimmed !== body));
  const readings: Reading[] = loose ? looseReadings(relative, !negated) : ordinaryReadings(relative);
  return {
    pattern: body,
    negated,
    readings: readings.map(({ globs, unless }) => ({ globs: compileAll(globs), unless: compileAll(unless) })),
  };
}

/** The rules that bear on a path, in their order. */
function hitsOf(patterns: readonly string[], loose: boolean): (path: string) => Hit[] {
  const rules = patterns.map((pattern) => ruleOf(pattern, loose));
  // A repository has far fewer names than paths, and most names end no pattern.
  const rulesEndingIn = memoise(REMEMBERED_CHARS, (name) =>
    rules.filter(({ readings }) => readings.some(({ globs }) => globs.some(({ last }) => last(name)))),
  );
  return (path) => {
    const names = path.split("/").filter((name) => name !== "");
    const candidates = new Set(names.flatMap(rulesEndingIn));
    if (candidates.size === 0) return [];
    const reach = (globs: readonly Glob[]): number => Math.max(0, ...globs.map((glob) => depthOf(glob, names)));
    return rules
      .filter((rule) => candidates.has(rule))
      .map((rule) => ({
        rule,
        deepest: Math.max(...rule.readings.map(({ globs, unless }) => (reach(unless) > 0 ? 0 : reach(globs)))),
      }))
      .filter(({ deepest }) => deepest > 0);
  };
}

function lastDecides(hits: readonly Hit[]): boolean {
  return hits.at(-1)?.rule.negated === false;
}

/** As in git, taking back a folder does not take back what another pattern names inside it, such as `*.csv`. */
function outlastsTakeBacks(hits: readonly Hit[]): boolean {
  const lifts = (later: Hit, hit: Hit): boolean =>
    later.rule.negated &&
    (later.deepest >= hit.deepest || (hit.rule.pattern.endsWith("/**") && !/\*\/*$/.test(later.rule.pattern)));
  return hits.some((hit, at) => !hit.rule.negated && !hits.slice(at + 1).some((later) => lifts(later, hit)));
}

/** macOS writes an accent as a character of its own, and keyboards do not. */
function composed(text: string): string {
  return text.normalize("NFC");
}

/**
 * Patterns mean what they do in .gitignore. Beyond that, letter case is ignored, `{a,b}` is either, and a later
 * `!pattern` takes back all that it names, even inside a matched folder. A malformed pattern throws.
 */
export function matcherOf(patterns: readonly string[]): PathMatcher {
  const hits = hitsOf(patterns.map(composed), false);
  return (path) => lastDecides(hits(composed(path)));
}

/** Like `matcherOf`, for a list that withholds: where it can be read in two ways, a path that fits either matches. */
export function withholderOf(patterns: readonly string[]): PathMatcher {
  const layers: string[][] = [[]];
  for (const pattern of patterns) {
    if (pattern === NEXT_LAYER) layers.push([]);
    else layers.at(-1)?.push(pattern);
  }
  const matchers = layers
    .filter((layer) => layer.length > 0)
    .map((layer): PathMatcher => {
      const [ordinary, loose] = [hitsOf(layer.map(composed), false), hitsOf(layer, true)];
      return (path) =>
        outlastsTakeBacks(ordinary(composed(path))) || lastDecides(loose(path.replace(/[\r\n\u2028\u2029]/g, " ")));
    });
  return (path) => matchers.some((matches) => matches(path));
}

/** A pattern of .gitattributes: letter case counts, and one that matches a folder says nothing of the files in it. */
export function attributeMatcherOf(pattern: string): PathMatcher {
  const globs = compile(pattern, pattern.includes("/"), pattern.endsWith("/"), false);
  return (path) => {
    const names = path.split("/");
    return globs.some((glob) => glob.last(names.at(-1) ?? "") && depthOf(glob, names) === names.length);
  };
}
