// Turns the shorthands that .gitignore lacks into lists of plain .gitignore patterns.

/** An escaped character, a bracket expression, or any other single character. */
const TOKEN = /\\[^]|\[[!^]?\]?(?:\[:\w+:\]|\\[^]|[^\]\\])*\]|[^]/g;
const RANGE = /^\w+\.\.\w+$/;
/** Web frameworks name folders `[id]` and `[...slug]`. A pattern with many brackets spells letters, as in `[Bb][Ii][Nn]`. */
const BRACKETED_NAME = /^\[(?:\[?\.{3})?[^-*+?.^${}(|)[\]\\/]+\]$/;
const MAX_BRACKETED_NAMES = 5;
const MAX_ALTERNATIVES = 1_000;
const MAX_PATTERN_CHARS = 4_096;

/** A path fits a reading if it matches one of `globs` and none of `unless`. */
export interface Reading {
  globs: string[];
  unless: string[];
}

export function tokensOf(pattern: string): string[] {
  if (pattern.length > MAX_PATTERN_CHARS) throw new Error(`It is longer than ${MAX_PATTERN_CHARS} characters`);
  return pattern.match(TOKEN) ?? [];
}

/** The members of the group that opens at `start`, and where it closes. */
function groupAt(tokens: readonly string[], start: number): { members: string[][]; end: number } | undefined {
  const [open, separator, close] = tokens[start] === "{" ? ["{", ",", "}"] : ["(", "|", ")"];
  const members: string[][] = [[]];
  let depth = 0;
  for (let end = start + 1; end < tokens.length; end++) {
    const token = tokens[end] ?? "";
    if (depth === 0 && token === close) return { members, end };
    depth += Number(token === open) - Number(token === close);
    if (depth === 0 && token === separator) members.push([]);
    else members.at(-1)?.push(token);
  }
  return undefined;
}

interface Dialect {
  /** Which of `(a|b)` and `(a)` are groups, and not part of a name. */
  groups: "none" | "choices" | "all";
  /** What cannot be spelled out, such as a repeat, is read as matching more rather than less. */
  wide?: boolean;
  /** `!(a)` is read as `a`, which gives the paths that the pattern leaves out. */
  inverted?: boolean;
}

/** What may stand for the piece that starts at `start`, and where that piece ends. */
function choicesAt(tokens: readonly string[], start: number, dialect: Dialect): { choices: string[]; end: number } {
  const token = tokens[start] ?? "";
  if (token === "[") throw new Error('Missing closing: "]"');
  if (token === "{") {
    const group = groupAt(tokens, start);
    if (!group) throw new Error('Missing closing: "}"');
    const choices = group.members.flatMap((member) => expand(member, dialect));
    if (group.members.length > 1) return { choices, end: group.end };
    const spelled = (only: string): string =>
      RANGE.test(only) ? `[${only.split("..").sort().join("-")}]` : `{${only}}`;
    return { choices: choices.map(spelled), end: group.end };
  }

  const operator = "@?+*!".includes(token) && tokens[start + 1] === "(" ? token : "";
  const group = dialect.groups !== "none" && (operator || token === "(") && groupAt(tokens, start + operator.length);
  if (group && (operator || group.members.length > 1 || dialect.groups === "all")) {
    const { end } = group;
    const once = group.members.flatMap((member) => expand(member, dialect));
    if (operator === "!") return { choices: dialect.inverted ? once : ["*"], end };
    const repeats = dialect.wide && /[+*]/.test(operator) ? once.map((member) => `${member}?*`) : [];
    const optional = /[?*]/.test(operator) || (dialect.groups === "all" && tokens[end + 1] === "?");
    return { choices: [...(optional ? [""] : []), ...once, ...repeats], end };
  }

  if (dialect.groups === "all") {
    if (token.startsWith("[!")) return { choices: [`[\\${token.slice(1)}`], end: start };
    if (token === "?" && tokens[start - 1] === ")") return { choices: [""], end: start };
    if (token === "+" && /[\])}]$/.test(tokens[start - 1] ?? ""))
      return { choices: ["+", dialect.wide ? "*" : ""], end: start };
  }
  const named = BRACKETED_NAME.test(token) && (dialect.groups !== "all" || !token.includes("."));
  if (named && tokens.filter((each) => BRACKETED_NAME.test(each)).length <= MAX_BRACKETED_NAMES)
    return { choices: [token, token.replaceAll("[", "\\[")], end: start };
  return { choices: [token], end: start };
}

function expand(tokens: readonly string[], dialect: Dialect): string[] {
  let globs = [""];
  for (let at = 0; at < tokens.length; at++) {
    const { choices, end } = choicesAt(tokens, at, dialect);
    if (globs.length * choices.length > MAX_ALTERNATIVES)
      throw new Error(`It has more than ${MAX_ALTERNATIVES} alternatives`);
    globs = globs.flatMap((glob) => choices.map((choice) => glob + choice));
    at = end;
  }
  return globs;
}

function readingOf(pattern: string, dialect: Dialect): Reading {
  const tokens = tokensOf(pattern);
  const inverts = dialect.groups !== "none" && tokens.some((token, at) => token === "!" && tokens[at + 1] === "(");
  return { globs: expand(tokens, dialect), unless: inverts ? expand(tokens, { ...dialect, inverted: true }) : [] };
}

/** The pattern as git reads it, and with its `{a,b}` and `@(a|b)` spelled out. */
export function ordinaryReadings(pattern: string): Reading[] {
  const globs = [...new Set([pattern, ...expand(tokensOf(pattern), { groups: "none" })])];
  return [{ globs, unless: [] }, ...(pattern.includes("(") ? [readingOf(pattern, { groups: "choices" })] : [])];
}

/** The pattern as one who thinks in regular expressions may mean it: `(a)` is `a`, and `a|b` is either. */
export function looseReadings(pattern: string, wide: boolean): Reading[] {
  const sides = groupAt(["(", ...tokensOf(pattern), ")"], 0)?.members.map((side) => side.join("")) ?? [];
  const whole = [pattern, ...(wide ? [...sides, pattern.replaceAll('"', "")] : [])];
  const literal = wide && /[([{]/.test(pattern) ? [{ globs: [pattern.replace(/[*?[\\]/g, "\\$&")], unless: [] }] : [];
  return [...[...new Set(whole)].map((each) => readingOf(each, { groups: "all", wide })), ...literal];
}
