import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  skillName
} from "./chunk-ET4NFZQP.js";
import {
  ROLES,
  didYouMean
} from "./chunk-7MOSKWCQ.js";
import {
  clip
} from "./chunk-GO6VYOLI.js";

// src/core/guidance/prose.ts
var FENCE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?(`{3,}(?=[^`]*$)|~{3,})/;
var QUOTE = /^[ \t]*(?:(?:[-*+]|\d{1,9}[.)]) +)?>/;
var LIST_ITEM = /^[ \t]*(?:[-*+]|\d{1,9}[.)])[ \t]/;
var HEADING = /^ {0,3}#{1,6}[ \t]/;
var INDENTED = /^(?: {4}|\t)/;
var INLINE = /\\[\\`<]|`+|<!--|<(?:code|pre|blockquote)(?=[\s>])|https?:\/\/[!#-;=?-_a-~]+/gi;
function proseOf(markdown) {
  return withoutSpans(withoutBlocks(markdown.replace(/^\uFEFF/, "").split(/\r\n?|\n/)).join("\n"));
}
function withoutBlocks(lines) {
  let fence;
  let within = "nothing";
  let inList = false;
  return lines.map((line) => {
    const trimmed = line.trim();
    if (fence !== void 0) {
      if (trimmed.startsWith(fence) && /^(`+|~+)$/.test(trimmed)) fence = void 0;
      return "";
    }
    if (within === "nothing" && !inList && INDENTED.test(line)) return "";
    if (within === "comment" || trimmed.startsWith("<!--")) {
      within = line.lastIndexOf("-->") > line.lastIndexOf("<!--") ? "nothing" : "comment";
      return line;
    }
    fence = FENCE.exec(line)?.[1];
    if (fence !== void 0 || trimmed === "") {
      within = "nothing";
      return "";
    }
    const item = LIST_ITEM.test(line);
    inList = item || inList && (within !== "nothing" || /^\s/.test(line));
    const continued = within === "quote" && !item && !HEADING.test(line);
    if (QUOTE.test(line) || continued) {
      within = /^[>\s]+$/.test(line) ? "nothing" : "quote";
      return line.includes("-->") ? "-->" : "";
    }
    within = HEADING.test(line) ? "nothing" : "paragraph";
    return line;
  });
}
function withoutSpans(text) {
  const codeEnds = codeSpanEnds(text);
  const kept = [];
  let from = 0;
  for (const { 0: opener, index } of text.matchAll(INLINE)) {
    if (index < from || opener.startsWith("\\")) continue;
    const end = opener.startsWith("`") ? codeEnds.get(index) : endOf(text, opener, index);
    if (end === void 0) continue;
    kept.push(text.slice(from, index));
    from = end;
  }
  return [...kept, text.slice(from)].join("\n");
}
function endOf(text, opener, start) {
  if (!opener.startsWith("<")) return start + opener.length;
  const closer = new RegExp(opener === "<!--" ? "-->" : `</${opener.slice(1)}>`, "gi");
  closer.lastIndex = start;
  return closer.test(text) ? closer.lastIndex : text.length;
}
function codeSpanEnds(text) {
  const ends = /* @__PURE__ */ new Map();
  const lastStart = /* @__PURE__ */ new Map();
  for (const { 0: run, index } of text.matchAll(/`+|\n\n/g)) {
    if (run === "\n\n") {
      lastStart.clear();
      continue;
    }
    const start = lastStart.get(run);
    if (start !== void 0) ends.set(start, index + run.length);
    lastStart.set(run, index);
  }
  return ends;
}

// src/core/guidance/directives.ts
var OPENING = /(?<![\p{Script=Latin}\d@\\]|[\p{Script=Latin}\d][_+])(?:[@＠](?<kind>skills?|files?|principal)[:：] ?|(?<scheme>skill):\/\/|[@＠])/giu;
var NAME = /[a-z\d]+(?:[-_][a-z\d]+)*/iy;
var CONTINUATION = /[./][a-z\d]|[@\p{Script=Latin}]/iuy;
var PATH = /"(?<quoted>[^"\n]{1,1024})"|(?:(?<=[\w/:])@|[^\s\p{Cc}@＠,;!?"'<>|*，。、；：！？（）【】《》「」『』“”‘’…—])+/uy;
var CJK = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]`;
var EXTENSION_BEFORE_CJK = new RegExp(String.raw`\.[a-z\d]{1,20}(?=${CJK})`, "iu");
var NAME_BEFORE_CJK = new RegExp(String.raw`[a-z\d](?=${CJK}[^./]*$)`, "iu");
var MAX_PATH_CHARS = 1024;
function parseDirectives(text, installedSkillNames) {
  const prose = proseOf(text);
  const found = { skills: /* @__PURE__ */ new Set(), files: /* @__PURE__ */ new Set(), roles: /* @__PURE__ */ new Set() };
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
      else if (kind !== void 0) found.skills.add(name);
      else if (installedSkillNames.includes(name) && !matchAt(prose, end, CONTINUATION)) found.skills.add(name);
    }
  }
  found.files.delete("");
  return { skills: [...found.skills], files: [...found.files], roles: [...found.roles] };
}
function matchAt(text, index, sticky) {
  sticky.lastIndex = index;
  return sticky.exec(text);
}
function valuesAt(text, start, value, plural = false) {
  const values = [];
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
function pathOf(written) {
  const path = upToUnopenedBracket(written.slice(0, MAX_PATH_CHARS));
  const last = EXTENSION_BEFORE_CJK.exec(path) ?? NAME_BEFORE_CJK.exec(path);
  return (last ? path.slice(0, last.index + last[0].length) : path).replace(/(?<=[^./\\])[.:]+$/, "").replace(/(?::|#L)\d[\dL:-]*$/, "");
}
function upToUnopenedBracket(path) {
  let depth = 0;
  for (const bracket of path.matchAll(/[()[\]{}]/g)) {
    depth += "([{".includes(bracket[0]) ? 1 : -1;
    if (depth < 0) return path.slice(0, bracket.index);
  }
  return path;
}

// src/core/guidance/choices.ts
var MAX_UNKNOWN_NAMES = 10;
function choicesOf(change, request, skills) {
  const { options } = request;
  const installed = skills.map((skill) => skill.name);
  const parse = (text = "") => parseDirectives(text, installed);
  const author = fromAuthor([parse(change.title), parse(change.body)], request);
  const sources = [parse(options.instructions), ...author.directives, parse(request.command)];
  const named = [...options.skills.map(skillName), ...sources.flatMap((source) => source.skills)];
  const perPath = options.paths.flatMap((rule) => rule.skills ?? []).map(skillName);
  const roles = sources.flatMap((source) => source.roles);
  return {
    role: roles.findLast((name) => ROLES.some((role) => role === name)) ?? options.role,
    skills: installed.filter((name) => named.includes(name)).sort(),
    files: sources.flatMap((source) => source.files),
    notices: [
      ...author.notices,
      ...unknownNames("SKILL_NOT_FOUND", "installed skill", [...named, ...perPath], installed),
      ...unknownNames("ROLE_NOT_FOUND", "role", roles, ROLES)
    ]
  };
}
function fromAuthor(written, request) {
  const ignored = (message) => [{ code: "DIRECTIVES_IGNORED", level: "info", message }];
  if (!request.authorTrusted) {
    const any = written.some(({ skills, files, roles }) => skills.length + files.length + roles.length > 0);
    const message = "Directives in the title and body were ignored: their author is not known to have write permission.";
    return { directives: [], notices: any ? ignored(message) : [] };
  }
  if (!request.options.self_dismiss && written.some(({ roles }) => roles.length > 0)) {
    return {
      directives: written.map((directives) => ({ ...directives, roles: [] })),
      notices: ignored(
        "The role in the title or body was ignored: with self_dismiss off, the author cannot choose it."
      )
    };
  }
  return { directives: written, notices: [] };
}
function unknownNames(code, noun, typed, valid) {
  return [...new Set(typed)].filter((name) => !valid.includes(name)).slice(0, MAX_UNKNOWN_NAMES).map((name) => clip(name, 80)).map((name) => ({
    code,
    level: "warning",
    message: `No ${noun} is named "${name}". ${didYouMean(name, valid) ?? ""}`.trim()
  }));
}

export {
  proseOf,
  choicesOf,
  unknownNames
};
