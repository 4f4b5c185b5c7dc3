import { proseOf } from "./prose.js";

/** In the order written, each once. Skill and role names are in lower case, and need not exist. */
export interface Directives {
  skills: string[];
  files: string[];
  roles: string[];
}

/** Chinese has no spaces, so only a Latin letter or a digit before the @ makes it part of an address. */
const OPENING =
  /(?<![\p{Script=Latin}\d@\\]|[\p{Script=Latin}\d][_+])(?:[@＠](?<kind>skills?|files?|principal)[:：] ?|(?<scheme>skill):\/\/|[@＠])/giu;
const NAME = /[a-z\d]+(?:[-_][a-z\d]+)*/iy;
/** After a bare name, what makes it a domain, a team or a package. */
const CONTINUATION = /[./][a-z\d]|[@\p{Script=Latin}]/iuy;
/** An @ can be part of a path (`packages/@scope`, `logo@2x.png`), but after Chinese it starts the next directive. */
const PATH =
  /"(?<quoted>[^"\n]{1,1024})"|(?:(?<=[\w/:])@|[^\s\p{Cc}@＠,;!?"'<>|*，。、；：！？（）【】《》「」『』“”‘’…—])+/uy;

const CJK = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]`;
const EXTENSION_BEFORE_CJK = new RegExp(String.raw`\.[a-z\d]{1,20}(?=${CJK})`, "iu");
const NAME_BEFORE_CJK = new RegExp(String.raw`[a-z\d](?=${CJK}[^./]*$)`, "iu");
const MAX_PATH_CHARS = 1024;

/** Finds the directives in Markdown, outside its code, block quotes, comments and addresses. */
export function parseDirectives(text: string, installedSkillNames: readonly string[]): Directives {
  const prose = proseOf(text);
  const found = { skills: new Set<string>(), files: new Set<string>(), roles: new Set<string>() };
  let end = 0;
  for (const opening of prose.matchAll(OPENING)) {
    if (opening.index < end) continue;
    const kind = (opening.groups?.kind ?? opening.groups?.scheme)?.toLowerCase();
    const takesPaths = kind === "file" || kind === "files";
    const list = valuesAt(prose, opening.index + opening[0].length, takesPaths ? PATH : NAME, kind?.endsWith("s"));
    end = list.end;
    for (const value of list.values) {
      const name = value[0].toLowerCase();
      if (takesPaths) found.files.add(value.groups?.quoted ?? pathOf(value[0]));
      else if (kind === "principal") found.roles.add(name);
      else if (kind !== undefined) found.skills.add(name);
      else if (installedSkillNames.includes(name) && !matchAt(prose, end, CONTINUATION)) found.skills.add(name);
    }
  }
  found.files.delete("");
  return { skills: [...found.skills], files: [...found.files], roles: [...found.roles] };
}

function matchAt(text: string, index: number, sticky: RegExp): RegExpExecArray | null {
  sticky.lastIndex = index;
  return sticky.exec(text);
}

/** A plural directive takes more values after commas, up to the next directive. */
function valuesAt(
  text: string,
  start: number,
  value: RegExp,
  plural = false,
): { values: RegExpExecArray[]; end: number } {
  const values: RegExpExecArray[] = [];
  let end = start;
  let match = matchAt(text, start, value);
  while (match) {
    values.push(match);
    end = match.index + match[0].length;
    const more = plural && /^,(?!@|skill:)/i.test(text.slice(end, end + 7));
    match = more ? matchAt(text, end + 1, value) : null;
  }
  return { values, end };
}

/** Takes away the sentence that runs on from a path: a closing bracket, Chinese words, a line number, a full stop. */
function pathOf(written: string): string {
  const path = upToUnopenedBracket(written.slice(0, MAX_PATH_CHARS));
  const last = EXTENSION_BEFORE_CJK.exec(path) ?? NAME_BEFORE_CJK.exec(path);
  return (last ? path.slice(0, last.index + last[0].length) : path)
    .replace(/(?<=[^./\\])[.:]+$/, "")
    .replace(/(?::|#L)\d[\dL:-]*$/, "");
}

/** Brackets in pairs belong to the path, as in `app/(shop)/[id]/page.tsx`. */
function upToUnopenedBracket(path: string): string {
  let depth = 0;
  for (const bracket of path.matchAll(/[()[\]{}]/g)) {
    depth += "([{".includes(bracket[0]) ? 1 : -1;
    if (depth < 0) return path.slice(0, bracket.index);
  }
  return path;
}
