import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  chunksOf,
  groupBy
} from "./chunk-RTKR4MFQ.js";
import {
  Overrun,
  unlessOverrun
} from "./chunk-LQFNJ5A3.js";
import {
  holds,
  searchTexts
} from "./chunk-7F25CWQ5.js";
import {
  MAX_LINE_CHARS,
  addedLines,
  basePath,
  changedTexts,
  compareTexts,
  lineOn,
  pLimit,
  readText
} from "./chunk-7W6MS7KO.js";
import {
  MASK
} from "./chunk-VBYEP5JW.js";
import {
  dialectOf,
  isSourcePath,
  isTestPath,
  languageOf
} from "./chunk-ZHWHMGGP.js";
import {
  showPath,
  untrusted,
  withoutHiddenText
} from "./chunk-KVIQEPFA.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  CATEGORIES,
  ROLES,
  SEVERITIES,
  didYouMean,
  flag,
  globs,
  list,
  matcherOf,
  nearMiss,
  require_dist,
  text,
  whole,
  withholderOf
} from "./chunk-SULKHGNP.js";
import {
  clip,
  once,
  oncePerKey,
  plural,
  splitLines
} from "./chunk-GO6VYOLI.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError,
  messageOf
} from "./chunk-RLXYQE3T.js";
import {
  __toESM
} from "./chunk-GH4YIYQX.js";

// src/core/guidance/skill.ts
import { basename } from "node:path/posix";

// src/core/guidance/signals.ts
import { extname } from "node:path/posix";
var MAX_TERM_WORDS = 3;
var NOT_CODE = new Set(".md .txt .json .yml .yaml .toml .xml .ini .cfg .conf .html .htm .css .scss".split(" "));
var COMMENT = /^\s*(?:\/\*|\*(?:\s|\/|$)|--\s)|(?:^|\s)(?:\/\/|#(?:\s|$))/;
var WORD = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
function isProductCode(path) {
  return isSourcePath(path) && !isTestPath(path) && !NOT_CODE.has(extname(path).toLowerCase());
}
function wordsOf(text3) {
  return (text3.match(WORD) ?? []).map((word) => word.toLowerCase().replace(/(?<=[a-z]{2}[^s])s$/, ""));
}
function phrasesOf(lines) {
  const phrases = /* @__PURE__ */ new Set();
  for (const line of new Set(lines)) {
    const words = wordsOf(line.slice(0, COMMENT.exec(line)?.index));
    for (let start = 0; start < words.length; start++) {
      let phrase = "";
      for (const word of words.slice(start, start + MAX_TERM_WORDS)) {
        phrase = phrase === "" ? word : `${phrase} ${word}`;
        phrases.add(phrase);
      }
    }
  }
  return phrases;
}
var STRONG = 3;
var WEAK = 1;
var IN_CHANGED_LINE = 3;
var IN_CONTEXT = 1;
var MIN_REFERENCE_SCORE = 2;
var terms = list().transform(
  (entries, context) => entries.map(
    (entry) => entry.split("|").map((spelling) => {
      const words = wordsOf(spelling);
      if (words.length === 0 || words.length > MAX_TERM_WORDS) {
        context.addIssue({ code: "custom", message: `"${spelling.trim()}" is not 1 to ${MAX_TERM_WORDS} words.` });
      }
      return words.join(" ");
    })
  )
);
var signalsSchema = external_exports.object({
  strong: terms,
  weak: terms.default([]),
  threshold: whole(1, 1e3).default(STRONG),
  max_references: whole(0, 20).default(2),
  references: external_exports.array(external_exports.object({ file: text(), terms }).strict()).default([])
}).strict();
async function vocabulariesOf(files, head) {
  const vocabularies = [];
  for (const file of files.filter(({ path }) => isProductCode(path))) {
    const changed = phrasesOf(changedTexts([file]));
    if (changed.size === 0) continue;
    const shown = file.hunks.flatMap((hunk) => hunk.lines.map((line) => line.text));
    const lines = splitLines(await readText(head, file.path));
    vocabularies.push({ changed, hunks: phrasesOf(shown), file: phrasesOf([...shown, ...lines]) });
  }
  return vocabularies;
}
function count(wanted, ...sets) {
  return wanted.filter((spellings2) => spellings2.some((spelling) => sets.some((set) => set.has(spelling)))).length;
}
function isSubject(signals, { file, hunks }) {
  const strong = count(signals.strong, file) * STRONG;
  const weak = Math.min(count(signals.weak, file) * WEAK, strong);
  const inHunks = count([...signals.strong, ...signals.weak], hunks) > 0;
  return strong + weak >= signals.threshold * (inHunks ? 1 : 2);
}
function bestReferences(signals, vocabularies) {
  const scored = signals.references.map((reference) => {
    const changed = count(reference.terms, ...vocabularies.map((vocabulary) => vocabulary.changed));
    const shown = count(reference.terms, ...vocabularies.map((vocabulary) => vocabulary.hunks));
    return { file: reference.file, score: changed * IN_CHANGED_LINE + (shown - changed) * IN_CONTEXT };
  });
  const floor = Math.max(MIN_REFERENCE_SCORE, ...scored.map(({ score }) => score / 2));
  return scored.filter(({ score }) => score >= floor).sort((a, b) => b.score - a.score).slice(0, signals.max_references).map(({ file }) => file);
}

// src/core/guidance/skill-yaml.ts
var import_yaml = __toESM(require_dist(), 1);
var SkillProblem = class extends Error {
  constructor(file, problem) {
    super(problem);
    this.file = file;
  }
  file;
};
var FRONT_MATTER = /^\s*---[ \t]*\n((?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
function parseYaml(file, yaml) {
  try {
    return (0, import_yaml.parse)(yaml, { logLevel: "error" });
  } catch (error) {
    const cause = messageOf(error).replace(/:?\n.*/s, "");
    throw new SkillProblem(file, `it is not valid YAML (${cause}). Quote any value that holds ": " or starts with *.`);
  }
}
function parseMapping(file, yaml, schema) {
  const value = parseYaml(file, yaml) ?? {};
  if (typeof value !== "object" || Array.isArray(value)) throw new SkillProblem(file, "use lines of `key: value`.");
  const entries = Object.entries(value).map(([key, item]) => [key.toLowerCase(), item]);
  const result = schema.safeParse(Object.fromEntries(entries));
  if (result.success) return result.data;
  const problems = result.error.issues.map(({ path, message }) => [path.join("."), message].filter(Boolean).join(": "));
  throw new SkillProblem(file, problems.slice(0, 3).join(" "));
}

// src/core/guidance/skill.ts
var NAME = /^[a-z\d]+(?:[-_][a-z\d]+)*$/;
var MAX_NAME_CHARS = 64;
var frontMatterSchema = external_exports.object({
  name: text().nullish(),
  description: text(external_exports.string({ message: "Say in a sentence when the skill applies." }).min(1, "It is empty.")),
  paths: globs().nullish(),
  "disable-model-invocation": flag().default(false)
});
function skillName(typed) {
  return typed.trim().toLowerCase().replace(/\s+/g, "-");
}
function parseSkill(origin, folder, entry, texts) {
  const source = texts.get(entry) ?? "";
  const match = FRONT_MATTER.exec(source);
  if (!match) {
    throw new SkillProblem(entry, "it has no front matter. Put name and description between two lines of ---.");
  }
  const front = parseMapping(entry, match[0].slice(0, match[0].lastIndexOf("---")), frontMatterSchema);
  const name = skillName(front.name ?? basename(folder));
  if (name.length > MAX_NAME_CHARS || !NAME.test(name)) {
    throw new SkillProblem(entry, `name: Use up to ${MAX_NAME_CHARS} letters, digits and hyphens.`);
  }
  return {
    name,
    description: front.description.replace(/\s+/g, " "),
    origin,
    folder,
    body: source.slice(match[0].length).trim(),
    files: [...texts.keys()],
    read: (path) => texts.get(path),
    offered: !front["disable-model-invocation"],
    paths: front.paths?.length ? matcherOf(front.paths) : void 0,
    signals: signalsOf(texts),
    digest: digest([...texts])
  };
}
function signalsOf(texts) {
  const [file, yaml] = [...texts].find(([path]) => /^signals\.ya?ml$/i.test(path)) ?? [];
  if (file === void 0 || yaml === void 0) return void 0;
  const signals = parseMapping(file, yaml, signalsSchema);
  const absent = signals.references.find((reference) => !texts.has(reference.file));
  if (absent) throw new SkillProblem(file, `references: The skill has no file ${absent.file}.`);
  return signals;
}
function referencesOf(skill) {
  return skill.files.filter((path) => /^references?\/|^(?!(skill|readme)\.md$)[^/]+\.md$/i.test(path));
}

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
function withoutSpans(text3) {
  const codeEnds = codeSpanEnds(text3);
  const kept = [];
  let from = 0;
  for (const { 0: opener, index } of text3.matchAll(INLINE)) {
    if (index < from || opener.startsWith("\\")) continue;
    const end = opener.startsWith("`") ? codeEnds.get(index) : endOf(text3, opener, index);
    if (end === void 0) continue;
    kept.push(text3.slice(from, index));
    from = end;
  }
  return [...kept, text3.slice(from)].join("\n");
}
function endOf(text3, opener, start) {
  if (!opener.startsWith("<")) return start + opener.length;
  const closer = new RegExp(opener === "<!--" ? "-->" : `</${opener.slice(1)}>`, "gi");
  closer.lastIndex = start;
  return closer.test(text3) ? closer.lastIndex : text3.length;
}
function codeSpanEnds(text3) {
  const ends = /* @__PURE__ */ new Map();
  const lastStart = /* @__PURE__ */ new Map();
  for (const { 0: run, index } of text3.matchAll(/`+|\n\n/g)) {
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
var NAME2 = /[a-z\d]+(?:[-_][a-z\d]+)*/iy;
var CONTINUATION = /[./][a-z\d]|[@\p{Script=Latin}]/iuy;
var PATH = /"(?<quoted>[^"\n]{1,1024})"|(?:(?<=[\w/:])@|[^\s\p{Cc}@＠,;!?"'<>|*，。、；：！？（）【】《》「」『』“”‘’…—])+/uy;
var CJK = String.raw`[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Hangul}]`;
var EXTENSION_BEFORE_CJK = new RegExp(String.raw`\.[a-z\d]{1,20}(?=${CJK})`, "iu");
var NAME_BEFORE_CJK = new RegExp(String.raw`[a-z\d](?=${CJK}[^./]*$)`, "iu");
var MAX_PATH_CHARS = 1024;
function parseDirectives(text3, installedSkillNames) {
  const prose = proseOf(text3);
  const found = { skills: /* @__PURE__ */ new Set(), files: /* @__PURE__ */ new Set(), roles: /* @__PURE__ */ new Set() };
  let end = 0;
  for (const opening of prose.matchAll(OPENING)) {
    if (opening.index < end) continue;
    const kind = (opening.groups?.kind ?? opening.groups?.scheme)?.toLowerCase();
    const takesPaths = kind === "file" || kind === "files";
    const list2 = valuesAt(prose, opening.index + opening[0].length, takesPaths ? PATH : NAME2, kind?.endsWith("s"));
    end = list2.end;
    for (const value of list2.values) {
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
function matchAt(text3, index, sticky) {
  sticky.lastIndex = index;
  return sticky.exec(text3);
}
function valuesAt(text3, start, value, plural2 = false) {
  const values = [];
  let end = start;
  let match = matchAt(text3, start, value);
  while (match) {
    values.push(match);
    end = match.index + match[0].length;
    const more = plural2 && /^,(?!@|skill:)/i.test(text3.slice(end, end + 7));
    match = more ? matchAt(text3, end + 1, value) : null;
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
  const parse3 = (text3 = "") => parseDirectives(text3, installed);
  const author = fromAuthor([parse3(change.title), parse3(change.body)], request);
  const sources = [parse3(options.instructions), ...author.directives, parse3(request.command)];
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

// src/core/repository/listing.ts
var NUL_SIGN = "\u2400";
function numbered(line, text3, marker = " ") {
  return `${line}${marker} ${clip(text3, MAX_LINE_CHARS).replaceAll("\0", NUL_SIGN)}`.trimEnd();
}
function excerpt(lines, from, to, maxChars) {
  const shown = [];
  let chars = 0;
  let last = Math.max(from, 1) - 1;
  while (last < Math.min(to, lines.length)) {
    const text3 = lines[last];
    const row = text3 === void 0 ? "" : `${numbered(last + 1, text3)}
`;
    if (chars + row.length > maxChars) break;
    shown.push(row);
    chars += row.length;
    last++;
  }
  return { text: shown.join("").trimEnd(), last };
}
function collapsePaths(paths, maxEntries) {
  if (paths.length <= maxEntries) return [...paths];
  const byFolder = (depth, most = maxEntries) => {
    const groups = /* @__PURE__ */ new Map();
    for (const path of paths) {
      const folder = path.split("/").slice(0, -1).slice(0, depth).join("/") || ".";
      const { first, count: count2 } = groups.get(folder) ?? { first: path, count: 0 };
      groups.set(folder, { first, count: count2 + 1 });
      if (groups.size > most) return void 0;
    }
    return [...groups].map(([folder, { first, count: count2 }]) => count2 === 1 ? first : `${folder}/ (${count2} files)`);
  };
  const entries = byFolder(Infinity) ?? byFolder(4) ?? byFolder(3) ?? byFolder(2) ?? byFolder(1, Infinity) ?? [];
  const rest = entries.length - maxEntries;
  return rest > 0 ? [...entries.slice(0, maxEntries), `\u2026 and ${rest} more`] : entries;
}

// src/core/repository/reader.ts
import { normalize } from "node:path/posix";

// src/core/domain/paths/sensitive.ts
var isSensitivePath = withholderOf([
  ".env",
  ".env.*",
  "*.env",
  ".envrc",
  "!.env.{example,sample,template,dist}",
  "*.{pem,key,p12,pfx,jks,keystore,ppk,kdbx,tfstate,tfstate.backup}",
  "id_{rsa,dsa,ecdsa,ed25519}",
  ".{git,ssh,aws,gnupg}",
  ".{netrc,npmrc,pypirc,pgpass,htpasswd,git-credentials}",
  // What google-github-actions/auth leaves in the workspace.
  "gha-creds-*.json",
  "**/.docker/config.json",
  "**/.kube/config",
  "{credentials,secrets}.{json,yml,yaml}"
]);

// src/core/repository/code-map/languages.ts
var AFTER_A_TYPE = /^(?!.*\b(?:return|new|await|throw|else|case|yield|in)\b)[\w\s<>[\],.?*&:@]*[\w>\]?][\s*&]+(?:\w+::)*§(?:<[\w, ]+>)?\s*\(/;
var JAVASCRIPT = {
  family: "javascript",
  functions: ["function_declaration", "generator_function_declaration", "method_definition"],
  types: ["class_declaration"],
  bindings: ["variable_declarator", "field_definition", "assignment_expression", "pair"],
  closures: ["arrow_function", "function_expression", "generator_function"],
  wrappers: ["export_statement"],
  declares: [
    /\b(?:function\*?|class|interface|enum|namespace) §|\btype §(?:<| =)|^(?:export )?(?:declare )?(?:const|let|var) §/,
    /^\s+(?:(?:public|private|protected|static|async|get|set|override|abstract|readonly) )*[#*]?§(?:<.*>)?\((?:[^"'`]*\)(?::.*| \{.*)|)$/,
    /^\s+(?:\w+ )*#?§(?:: [^=]+)?(?: =|:) (?:async )?(?:function\b|[(<].*=>|[(<]$)|(?:exports|prototype)\.§ =/
  ]
};
var TYPESCRIPT = {
  ...JAVASCRIPT,
  functions: [...JAVASCRIPT.functions, "function_signature", "method_signature", "abstract_method_signature"],
  types: [
    ...JAVASCRIPT.types,
    ...["abstract_class_declaration", "interface_declaration", "type_alias_declaration", "enum_declaration"],
    "internal_module"
  ],
  bindings: ["variable_declarator", "public_field_definition", "assignment_expression", "pair"]
};
function terraformNames({ type, parent, namedChildren }) {
  const holder = parent?.parent;
  if (type === "attribute") return holder?.namedChildren[0]?.text === "locals" ? [namedChildren[0]] : [];
  if (holder?.type !== "config_file" || namedChildren[0]?.text === "locals") return [];
  const [keyword, ...labels] = namedChildren.filter((child) => ["identifier", "string_lit"].includes(child.type));
  return labels.length > 0 ? labels.map((label) => label.namedChildren[1] ?? label) : [keyword];
}
var FACTS = {
  javascript: JAVASCRIPT,
  typescript: TYPESCRIPT,
  tsx: TYPESCRIPT,
  go: {
    family: "go",
    functions: ["function_declaration", "method_declaration", "method_elem"],
    types: ["type_spec", "type_alias"],
    bindings: ["const_spec", "var_spec"],
    closures: ["func_literal"],
    folderIsPackage: true,
    declares: [
      /^(?:func (?:\([^)]*\) )?|type |var |const )§|^\t§ (?:[\w.]+ )?= (?:[\d"`]|iota|errors\.New)|^\t§ +(?:struct|interface) \{/
    ]
  },
  python: {
    family: "python",
    functions: ["function_definition"],
    types: ["class_definition"],
    bindings: ["assignment"],
    closures: ["lambda"],
    wrappers: ["decorated_definition"],
    declares: [/^\s*(?:async )?(?:def|class) §|^§(?::[^=]+)? = /]
  },
  java: {
    family: "java",
    functions: ["method_declaration", "constructor_declaration", "compact_constructor_declaration"],
    types: ["class", "interface", "enum", "record", "annotation_type"].map((type) => `${type}_declaration`),
    bindings: ["variable_declarator", "enum_constant"],
    closures: ["lambda_expression", "static_initializer"],
    folderIsPackage: true,
    declares: [/\b(?:class|interface|enum|record) §|\bstatic [^=(]* § =/, AFTER_A_TYPE]
  },
  rust: {
    family: "rust",
    functions: ["function_item", "function_signature_item", "macro_definition"],
    types: ["struct_item", "enum_item", "union_item", "trait_item", "type_item", "impl_item", "mod_item"],
    bindings: ["const_item", "static_item"],
    closures: [],
    needBody: ["mod_item"],
    declares: [/\b(?:fn|struct|enum|union|trait|type|macro_rules!) §|\b(?:const|static) §:/]
  },
  cpp: {
    family: "cpp",
    functions: ["function_definition", "preproc_function_def"],
    types: ["class", "struct", "union", "enum"].map((type) => `${type}_specifier`).concat("type_definition", "alias_declaration"),
    bindings: ["declaration", "field_declaration", "preproc_def"],
    closures: ["lambda_expression"],
    wrappers: ["template_declaration"],
    needBody: ["class_specifier", "struct_specifier", "union_specifier", "enum_specifier"],
    declares: [
      /\b(?:class|struct|union|enum) §\s*(?:[{:]|final|$)|^#\s*define §|^(?:typedef .*|\} ?)§;|\busing § =|^(?:\w+::)*§\(/,
      AFTER_A_TYPE
    ]
  },
  "c-sharp": {
    family: "c-sharp",
    functions: ["method", "constructor", "destructor", "property"].map((type) => `${type}_declaration`).concat("local_function_statement"),
    types: ["class", "struct", "interface", "enum", "record", "delegate"].map((type) => `${type}_declaration`),
    bindings: ["variable_declarator"],
    closures: ["lambda_expression"],
    folderIsPackage: true,
    declares: [
      /\b(?:class|struct|interface|enum|record) §|^\s*(?:public|internal|protected) [^=(]* §\s*(?:[{=]|$)/,
      AFTER_A_TYPE
    ]
  },
  php: {
    family: "php",
    functions: ["function_definition", "method_declaration"],
    types: ["class", "interface", "trait", "enum"].map((type) => `${type}_declaration`),
    bindings: ["const_element"],
    closures: ["anonymous_function", "arrow_function"],
    folderIsPackage: true,
    declares: [/\b(?:function &?|(?:class|interface|trait|enum|const) )§/]
  },
  ruby: {
    family: "ruby",
    functions: ["method", "singleton_method"],
    types: ["class", "module"],
    bindings: ["assignment"],
    closures: ["lambda", "block", "do_block"],
    declares: [/^\s*(?:\w+ )?(?:def (?:self\.)?|(?:class|module) (?:\w+::)*)§|^\s{0,4}§ = /]
  },
  kotlin: {
    // Java and Kotlin call each other.
    family: "java",
    functions: ["function_declaration"],
    types: ["class_declaration", "object_declaration", "type_alias"],
    bindings: ["property_declaration"],
    closures: ["lambda_literal", "anonymous_function", "anonymous_initializer", "secondary_constructor"],
    namesOf: (node) => [
      node.childForFieldName(node.type === "type_alias" ? "type" : "name") ?? node.namedChildren.find((child) => child.type === "variable_declaration")?.namedChildren[0]
    ],
    folderIsPackage: true,
    declares: [
      /\bfun (?:<[^(]*> )?(?:[\w<>?, .]+\.)?§\(|\b(?:class|interface|object|typealias|const val) §|^(?:\w+ )*va[lr] §/
    ]
  },
  terraform: {
    family: "terraform",
    functions: ["block", "attribute"],
    types: [],
    bindings: [],
    closures: [],
    namesOf: terraformNames,
    quotesNames: true,
    folderIsPackage: true,
    declares: [/^(?:(?:resource|data) "[^"]+"|variable|module|output) "§"/]
  }
};
var DECLARES_IN_ANY_LANGUAGE = [
  /\b(?:func?|fn|defp?|function|sub|proc|class|struct|enum|interface|trait|object|protocol|defmodule|message|service|rpc) (?:[\w.]+[.:])?§/,
  /^\s*§ ?\(\) ?\{|^(?:export |readonly |const |val |let )?§ ?[:?]?=/,
  /^\s*create [a-z ]{4,40} ["`]?(?:\w+\.)?§/i
];
function factsOf(path) {
  const language = languageOf(path);
  return language && FACTS[language];
}

// src/core/repository/code-map/source-lines.ts
var MAX_CODE_LINE_CHARS = 300;
var WORD2 = /[A-Za-z_]\w*/g;
function wordsOf2(line) {
  return line.length > MAX_CODE_LINE_CHARS ? [] : [...line.matchAll(WORD2)];
}
function isCompound(name) {
  return /[a-z\d][A-Z]|[A-Z]{2}[a-z]{2}|[A-Za-z\d]_[A-Za-z\d]/.test(name);
}
function isComment(line) {
  return /^\s*(?:\/\/|\/\*|\*(?:[ /]|$)|#(?:[ !]|$)|-- |<!--)/.test(line);
}
function inString(line, index) {
  return line.slice(0, index).split('"').length % 2 === 0;
}
function declares(path, line, name, index) {
  const marked = `${line.slice(0, index)}\xA7${line.slice(index + name.length)}`.replace(/(?<=\S)\s+/g, " ").trimEnd();
  return (factsOf(path)?.declares ?? DECLARES_IN_ANY_LANGUAGE).some((pattern2) => pattern2.test(marked));
}

// src/core/repository/copies.ts
var READS_AT_ONCE = 16;
var MIN_SHARED_CHARS = 200;
var COPIED_SHARE = 0.5;
var MOVED_SHARE = 0.2;
var MAX_SOURCES_OF_LINE = 8;
var SAMPLED_LINES = 10;
var MAX_SAMPLES = 2e3;
var MAX_SAMPLE_CHARS = 200;
var MAX_SAMPLE_MATCHES = 1e5;
var IMPORT = /^(?:import|from|package|use|using|#include)\s/;
function tellingLines(path, lines) {
  const code = languageOf(path) !== void 0;
  return [...new Set(lines.map((line) => line.trim()))].filter(
    (line) => /[\p{L}\p{N}]/u.test(line) && !(code && (isComment(line) || IMPORT.test(line)))
  );
}
function charsOf(lines) {
  return lines.reduce((sum, line) => sum + line.length, 0);
}
function addedBy(file) {
  const added = addedLines(file.hunks).map((line) => line.text);
  return tellingLines(file.path, added);
}
async function findCopies({ change, base }, isWithheld) {
  const copies = /* @__PURE__ */ new Map();
  const files = change.files.filter((file) => file.additions > 0 && ![file.path, basePath(file)].some(isWithheld));
  if (files.length === 0) return copies;
  const touched = change.files.filter((file) => file.status !== "added").map(basePath);
  const withheld = (base.metered ? touched : await base.list()).filter(isWithheld);
  if (withheld.length === 0) return copies;
  const added = new Map(files.map((file) => [file, addedBy(file)]));
  const wanted = new Set([...added.values()].flat());
  const sourcesOf = /* @__PURE__ */ new Map();
  const large = /* @__PURE__ */ new Set();
  for (const paths of chunksOf(withheld, READS_AT_ONCE)) {
    const reading = paths.map(async (path) => ({ path, content: await base.read(path) }));
    for (const { path, content } of await Promise.all(reading)) {
      if (content.kind === "too_large") large.add(path);
      if (content.kind !== "text") continue;
      const lines = tellingLines(path, splitLines(content.text));
      const source = { path, chars: charsOf(lines) };
      for (const line of lines.filter((each) => wanted.has(each))) {
        const sources = sourcesOf.get(line) ?? [];
        if (sources.length < MAX_SOURCES_OF_LINE) sourcesOf.set(line, [...sources, source]);
      }
    }
  }
  const deleted = new Set(change.files.filter((file) => file.status === "deleted").map((file) => file.path));
  for (const [file, lines] of added) {
    const shared = /* @__PURE__ */ new Map();
    for (const line of lines) {
      for (const source2 of sourcesOf.get(line) ?? []) shared.set(source2, (shared.get(source2) ?? 0) + line.length);
    }
    const own = charsOf(lines);
    const [source] = [...shared].find(
      ([{ path, chars }, common]) => common < MIN_SHARED_CHARS ? file.status === "added" && common >= COPIED_SHARE * Math.max(own, chars) : common >= (deleted.has(path) ? MOVED_SHARE : COPIED_SHARE) * Math.min(own, chars)
    ) ?? [];
    if (source) copies.set(file.path, source.path);
  }
  return large.size === 0 ? copies : new Map([...await copiesOfLarge(base, large, added), ...copies]);
}
async function copiesOfLarge(base, large, added) {
  const samples = [...added].map(([{ path }, lines]) => ({ path, lines, chars: charsOf(lines) })).filter(({ chars }) => chars >= MIN_SHARED_CHARS).sort((a, b) => b.chars - a.chars).slice(0, MAX_SAMPLES / SAMPLED_LINES).map(({ path, lines }) => {
    const stride = Math.ceil(lines.length / SAMPLED_LINES);
    return { path, lines: lines.filter((_, index) => index % stride === 0) };
  });
  const terms2 = samples.flatMap(({ lines }) => lines.map((line) => line.slice(0, MAX_SAMPLE_CHARS)));
  const { matches } = await base.search({ terms: terms2, where: (path) => large.has(path), limit: MAX_SAMPLE_MATCHES });
  const sourceOf2 = new Map(matches.map(({ path, text: text3 }) => [text3.trim(), path]));
  return samples.flatMap(({ path, lines }) => {
    const sources = lines.flatMap((line) => sourceOf2.get(line) ?? []);
    return sources[0] !== void 0 && sources.length >= COPIED_SHARE * lines.length ? [[path, sources[0]]] : [];
  });
}

// src/core/model/tool.ts
function optional(schema) {
  return external_exports.preprocess((value) => value ?? void 0, schema.optional());
}

// src/core/repository/history.ts
var LISTED_COMMITS = 20;
var SUBJECT_CHARS = 120;
var MESSAGE_CHARS = 1500;
var PATCH_CHARS = 6e3;
var MARKERS = { added: "+", removed: "-", context: " " };
var WITHHELD = "(Withheld: this commit also changed a never_send file.)";
var OLDEST = "The clone's history ends here, so this may be older than it seems.";
function pastOf(history, redactor, { isSecret, neverSend }) {
  return {
    blame: (path, line) => history.blame(path, line),
    async log(path) {
      const commits = await history.log(path);
      const end = commits.findIndex((commit) => [commit.path, commit.previousPath ?? commit.path].some(isSecret));
      return end < 0 ? commits : commits.slice(0, end);
    },
    async read(commit, path) {
      const content = await history.read(commit, path);
      return content.kind === "text" ? { kind: "text", text: await redactor.redact(content.text) } : content;
    },
    async message({ id, message }) {
      if (neverSend && (await history.touched(id)).some(neverSend)) return void 0;
      return redactor.redact(withoutHiddenText(message));
    }
  };
}
function heading({ id, date }) {
  return `${id.slice(0, 10)} ${date}`;
}
async function patchOf(past, commit, around) {
  const { id, parent, path, previousPath = path } = commit;
  const sides = [parent === void 0 ? void 0 : await past.read(parent, previousPath), await past.read(id, path)];
  if (sides.some((side) => side && side.kind !== "text" && side.kind !== "missing")) return "(It is not text.)";
  const [before, after] = sides.map((side) => side?.kind === "text" ? side.text : void 0);
  const rows = compareTexts(path, before, after).hunks.flatMap(({ lines }) => [
    ...lines.map(
      (line) => numbered(lineOn(line.kind === "removed" ? "base" : "head", line), line.text, MARKERS[line.kind])
    ),
    "\u2026"
  ]);
  const patch = rows.join("\n");
  const blamed = around === void 0 ? 0 : patch.indexOf(`+ ${around.trimEnd()}`);
  const from = patch.length <= PATCH_CHARS ? 0 : patch.lastIndexOf("\n", blamed - PATCH_CHARS / 2) + 1;
  return `## ${showPath(path)}
${from > 0 ? "\u2026\n" : ""}${clip(patch.slice(from), PATCH_CHARS)}`;
}
async function showCommit(past, commit, around) {
  if (commit.shallow) return { text: `It was already so at ${heading(commit)}. ${OLDEST}` };
  const message = await past.message(commit);
  if (message === void 0) return { text: `${heading(commit)} ${WITHHELD}` };
  return {
    text: untrusted(`${heading(commit)}
${clip(message, MESSAGE_CHARS)}

${await patchOf(past, commit, around)}`)
  };
}
async function listCommits(past, commits) {
  const listed2 = commits.slice(0, LISTED_COMMITS);
  const rows = [];
  for (const commit of listed2) {
    const [subject = ""] = splitLines(await past.message(commit) ?? WITHHELD);
    rows.push(`${heading(commit)} ${commit.shallow ? OLDEST : clip(subject, SUBJECT_CHARS)}`);
  }
  const cut = listed2.length < commits.length ? ` These are the last ${listed2.length}; a line finds older ones.` : "";
  return { text: `${untrusted(rows.join("\n"))}
Give a commit to see what it changed here.${cut}` };
}
var input = external_exports.object({ path: external_exports.string(), line: optional(external_exports.number().int()), commit: optional(external_exports.string()) });
function historyTool(past, readBase) {
  const failed = (text3) => ({ text: text3, isError: true });
  return {
    name: "history",
    description: "A file's earlier commits, or the one that wrote a line (old number).",
    input,
    async run({ path: typed, line, commit }) {
      const file = await readBase(typed);
      if ("text" in file) return file;
      const { path, lines } = file;
      if (line !== void 0 && (line < 1 || line > lines.length))
        return failed(`Before the change, the file had ${lines.length} lines.`);
      const commits = await past.log(path);
      const wanted = commit?.trim() || (line === void 0 ? void 0 : await past.blame(path, line));
      if (wanted === void 0)
        return commits.length > 0 ? listCommits(past, commits) : { text: "It has no history that you may see." };
      const found = commits.find(({ id }) => id.startsWith(wanted));
      if (found) return showCommit(past, found, line === void 0 ? void 0 : lines[line - 1]);
      return commit ? failed("That is not among this file's earlier commits.") : { text: "The line comes from a merge, or from a commit that cannot be shown." };
    }
  };
}

// src/core/repository/installed.ts
import { basename as basename2 } from "node:path/posix";
var MAX_SEARCHED_ENTRIES = 3e3;
var MAX_SEARCHED_CHARS = 3e7;
var COPIED_SHARE2 = 0.5;
function installedOf(dependencies, head, isSecret) {
  const hidden = async (path) => isSecret(path) || isSecret(await dependencies.realPath(path) ?? path);
  const secretPaths = once(async () => (await head.list()).filter(isSecret));
  const isCopy = async (path, text3) => {
    for (const secret of await secretPaths()) {
      if (basename2(secret) !== basename2(path)) continue;
      const own = new Set(splitLines(await readText(head, secret)));
      const lines = splitLines(text3).filter((line) => /\w/.test(line));
      if (lines.filter((line) => own.has(line)).length > COPIED_SHARE2 * lines.length) return true;
    }
    return false;
  };
  const read = async (path) => {
    if (await hidden(path)) return { kind: "ignored" };
    const content = await dependencies.read(path);
    return content.kind === "text" && await isCopy(path, content.text) ? { kind: "ignored" } : content;
  };
  const entries = async (folder) => {
    const shown = [];
    for (const name of await dependencies.entries(folder))
      if (!await hidden(`${folder}/${name.replace(/\/$/, "")}`)) shown.push(name);
    return shown;
  };
  const within = (start) => ({
    async search(query) {
      const texts = /* @__PURE__ */ new Map();
      const waiting = [start, `${start}/`];
      let chars = 0;
      for (const [index, path] of waiting.entries()) {
        if (index === MAX_SEARCHED_ENTRIES || chars > MAX_SEARCHED_CHARS)
          return { ...searchTexts(texts, query), partial: "only the top of that folder. Name one package in glob." };
        if (path.endsWith("/")) waiting.push(...(await entries(path.slice(0, -1))).map((name) => path + name));
        else if (query.where?.(path) !== false) {
          const content = await read(path);
          if (content.kind !== "text") continue;
          texts.set(path, content.text);
          chars += content.text.length;
        }
      }
      return searchTexts(texts, query);
    }
  });
  return { folders: dependencies.folders, entries, read, within };
}

// src/core/repository/pattern-search.ts
import { createContext, Script } from "node:vm";

// src/core/repository/redacted-search.ts
var READS_AT_ONCE2 = 16;
var PROPOSALS_TO_REFINE = 5e3;
function matchesOutsideMasks(line, { terms: terms2, wholeWords = false }) {
  const pieces = line.split(MASK);
  return pieces.some((piece, index) => {
    const text3 = wholeWords ? withoutWordsAtMasks(piece, index > 0, index < pieces.length - 1) : piece;
    return terms2.some((term) => holds(text3, term, wholeWords));
  });
}
function withoutWordsAtMasks(piece, maskBefore, maskAfter) {
  const rest = maskBefore ? piece.replace(/^\w*\W?/, "") : piece;
  return maskAfter ? rest.replace(/(?:^|\W)\w*$/, "") : rest;
}
async function searchRedacted(raw, read, query, refinement) {
  const matches = [];
  const done = /* @__PURE__ */ new Set();
  const where = (path) => !done.has(path) && query.where?.(path) !== false;
  for (let limit = refinement ? PROPOSALS_TO_REFINE : query.limit + 1; ; limit *= 2) {
    const { matches: proposed, truncated, ...rest } = await raw.search({ ...query, where, limit });
    const cut = truncated ? proposed.at(-1)?.path : void 0;
    for (const { path } of proposed) done.add(path);
    const candidates = proposed.filter(({ path, text: text3 }) => path === cut || refinement?.mayMatch(text3) !== false);
    const byFile = groupBy(candidates, ({ path }) => [path]);
    const confirm = async ([path, own]) => {
      const content = await read(path);
      const lines = content.kind === "text" ? splitLines(content.text) : [];
      return (path === cut ? lines.map((_, index) => index + 1) : own.map(({ line }) => line)).map((line) => ({ path, line, text: lines[line - 1] ?? "" })).filter(({ text: text3 }) => matchesOutsideMasks(text3, query));
    };
    for (const files of chunksOf([...byFile], READS_AT_ONCE2)) {
      const confirmed = (await Promise.all(files.map(confirm))).flat();
      for (const match of await refinement?.keep(confirmed) ?? confirmed) {
        if (matches.length === query.limit) return { ...rest, matches, truncated: true };
        matches.push(match);
      }
    }
    if (cut === void 0) return { ...rest, matches, truncated: false };
  }
}

// src/core/repository/pattern-search.ts
var STEP_MS = 1e3;
var SPELLED_CHARS = 5;
var TOKEN = /\\(?:u[\da-fA-F]{4}|x[\da-fA-F]{2}|c[a-zA-Z]|k<[^>]*>|\d+|.)|\[(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|<[^>]*>|[a-z-]*:))?|(?:[*+?]|\{\d+(?:,\d*)?\})\??|./gs;
var QUANTIFIER = /^(?:[*+?]|\{\d)/;
var OPTIONAL = /^(?:[*?]|\{0+[,}])/;
var PLAIN = /^(?:\\[^\da-zA-Z]|[^\\.^$\uD800-\uDFFF])$/;
function strongest(needs) {
  const strength = (need) => Math.min(...need.map((text3) => text3.length));
  return needs.toSorted((a, b) => strength(b) - strength(a))[0];
}
function needsOf(tokens) {
  let needs = [];
  const alternatives = [needs];
  let text3 = "";
  const endText = () => {
    if (text3) needs.push([text3]);
    text3 = "";
  };
  for (let token; (token = tokens.shift()) !== void 0 && token !== ")"; ) {
    if (token === "|") {
      endText();
      alternatives.push(needs = []);
      continue;
    }
    const inner = token.startsWith("(") ? needsOf(tokens) : void 0;
    const quantifier = QUANTIFIER.test(tokens[0] ?? "") ? tokens.shift() : void 0;
    const required = !OPTIONAL.test(quantifier ?? "");
    const plain = !inner && PLAIN.test(token);
    if (plain && required) text3 += token.slice(-1);
    if (!plain || quantifier) endText();
    if (inner && required && !/!|\?[a-z]/.test(token)) needs.push(...inner);
  }
  endText();
  if (alternatives.length === 1) return needs;
  const each = alternatives.map(strongest);
  return each.every((need) => need !== void 0) ? [each.flat()] : [];
}
function spellings(text3) {
  return Array.from(text3.slice(-SPELLED_CHARS)).reduce(
    (starts, char) => {
      const cases = [.../* @__PURE__ */ new Set([char, char.toLowerCase(), char.toUpperCase()])];
      return starts.flatMap((start) => cases.map((each) => start + each));
    },
    [""]
  );
}
function matcherOf2(expression) {
  const script = new Script("lines.filter(({ text }) => expression.test(text))");
  const context = createContext({ expression });
  return (lines) => {
    context.lines = lines;
    try {
      return script.runInContext(context, { timeout: STEP_MS });
    } catch (cause) {
      throw new Error("the expression takes too long. Write a simpler one, with no repetition inside another.", {
        cause
      });
    }
  };
}
async function searchPattern(raw, read, { expression, pause, ...query }) {
  const needs = needsOf(expression.source.match(TOKEN) ?? []);
  const terms2 = strongest(needs);
  if (!terms2) throw new Error("the expression must hold some plain text, in each of its alternatives.");
  const fold = (text3) => expression.ignoreCase ? text3.toUpperCase() : text3;
  const folded = needs.map((need) => need.map(fold));
  const holdsNeeds = (pieces) => folded.every((need) => need.some((text3) => pieces.some((piece) => piece.includes(text3))));
  const matching = matcherOf2(expression);
  return searchRedacted(
    raw,
    read,
    { ...query, terms: expression.ignoreCase ? terms2.flatMap(spellings) : terms2 },
    {
      mayMatch: (text3) => holdsNeeds([fold(text3)]),
      async keep(lines) {
        await pause();
        return matching(lines.filter(({ text: text3 }) => holdsNeeds(text3.split(MASK).map(fold))));
      }
    }
  );
}

// src/core/repository/reader.ts
var UNTRACKED = "git does not track it, and send_untracked is off";
var COPIED = "it repeats text of the withheld file";
function isByChoice(reason) {
  return reason !== UNTRACKED && !reason.startsWith(COPIED);
}
function tidyPath(typed) {
  return normalize(typed.trim()).replace(/\/$/, "");
}
async function createReader(pr, options, redactor) {
  const changed = new Map(pr.change.files.map((file) => [file.path, file]));
  const previous = new Set(pr.change.files.map((file) => file.previousPath));
  const renamedTo = new Map(
    pr.change.files.filter((file) => file.status === "renamed" && !changed.has(basePath(file))).map((file) => [basePath(file), file.path])
  );
  const neverSend = withholderOf(options.never_send);
  const isSecret = (path) => neverSend(path) || isSensitivePath(path);
  const copies = await findCopies(pr, isSecret);
  const decide = (path) => {
    if (path.startsWith("/") || path.split("/").includes("..")) return "it is outside the repository";
    const file = changed.get(path);
    const names = [path, file?.previousPath, renamedTo.get(path)].filter((name) => name !== void 0);
    if (names.some(neverSend)) return "it matches never_send";
    if (names.some(isSensitivePath)) return "it is a kind of file that holds credentials";
    if (file?.untracked && !options.send_untracked) return UNTRACKED;
    const source = copies.get(path);
    if (source !== void 0) return `${COPIED} ${showPath(source)}`;
    if (options.context === "changed" && !file && !previous.has(path)) return "context is limited to the changed files";
    return void 0;
  };
  const decided = /* @__PURE__ */ new Map();
  const withheld = (path) => {
    if (!decided.has(path)) decided.set(path, decide(normalize(path)));
    return decided.get(path);
  };
  const nameAtBase = (path) => {
    const file = changed.get(path);
    return file ? basePath(file) : path;
  };
  const installed = pr.dependencies && options.context !== "changed" ? installedOf(pr.dependencies, pr.head, isSecret) : void 0;
  const past = pr.history && pastOf(pr.history, redactor, { isSecret, neverSend: options.never_send.length > 0 ? neverSend : void 0 });
  const read = async (side, path) => {
    if (withheld(path) !== void 0) return { kind: "ignored" };
    let content = await pr[side].read(path);
    const untracked = ["missing", "ignored", "link"].includes(content.kind) && !changed.has(path);
    if (side === "head" && untracked && installed?.folders.some((folder) => path.startsWith(`${folder}/`)))
      content = await installed.read(path);
    return content.kind === "text" ? { kind: "text", text: await redactor.redact(content.text) } : content;
  };
  const search = (place, query) => {
    const side = place === "base" ? place : "head";
    const raw = typeof place === "string" || !installed ? pr[side] : installed.within(place.installed);
    const redacted = (path) => read(side, path);
    const where = (path) => withheld(path) === void 0 && (query.where?.(path) ?? true);
    return "terms" in query ? searchRedacted(raw, redacted, { ...query, where }) : searchPattern(raw, redacted, { ...query, where });
  };
  const scoped = (side) => ({
    revision: pr[side].revision,
    read: (path) => read(side, path),
    list: once(async () => (await pr[side].list()).filter((path) => withheld(path) === void 0)),
    search: (query) => search(side, query)
  });
  return { head: scoped("head"), base: scoped("base"), past, installed, search, withheld, nameAtBase };
}

// src/core/guidance/locations.ts
var SKILL_ROOTS = [".github/skills/", ".agents/skills/", ".claude/skills/"];
var GUIDELINE_NAMES = ["review.md", "bugbot.md", "agents.md", "claude.md", "copilot-instructions.md"];
var FORMATS = {
  cursor: /(?<=^|\/)\.cursor\/rules\/.+\.mdc?$/i,
  copilot: /(?<=^|\/)\.github\/instructions\/.+\.instructions\.md$/i,
  claude: /(?<=^|\/)\.claude\/rules\/.+\.md$/i,
  coderabbit: /^\.coderabbit\.ya?ml$/i,
  plain: /(?<=^|\/)(?:(?:(?:\.github\/|\.claude\/)?(?:review|agents|claude)|\.github\/copilot-instructions|\.cursor\/bugbot)\.md|\.cursorrules)$/i
};
var RULE_FILE_ENDING = /\.(?:mdc?|ya?ml|cursorrules)$/i;
function ruleFileAt(path) {
  if (!RULE_FILE_ENDING.test(path)) return void 0;
  const format = Object.keys(FORMATS).find((name) => FORMATS[name].test(path));
  return format && { path, format, scope: path.slice(0, path.search(FORMATS[format])) };
}
var DESIGN_HOME = /(?:^|\/)(?:(?:adrs?|rfcs?|rfds?|proposals|decisions|decision[-_]records|(?:architecture|design)s?(?:[-_](?:decisions|decision[-_]records|docs|notes))?)\/.+|design|architecture|adr[-_]?\d[^/]*)\.(?:mdx?|markdown|rst|adoc)$/i;
var NOT_OURS = /(?:^|\/)(?:node_modules|vendor|third[-_]party|testdata|fixtures)\/|(?:^|[/_-])template\.\w+$/i;
function isDesignDocument(path) {
  return DESIGN_HOME.test(path) && !NOT_OURS.test(path);
}
function skillFolderOf(path, roots = SKILL_ROOTS) {
  const root = roots.find((candidate) => path.toLowerCase().startsWith(candidate));
  const end = root === void 0 ? -1 : path.indexOf("/", root.length);
  return end < 0 ? void 0 : path.slice(0, end + 1);
}
function isSkillEntry(path) {
  return path.toLowerCase().endsWith("/skill.md");
}

// src/core/guidance/source.ts
var UNREADABLE = {
  missing: "there is no such file",
  binary: "it is not UTF-8 text",
  too_large: "it is too large to read",
  link: "it is a symbolic link, and links are never followed",
  ignored: "it is outside what the model may see"
};
var CHECKOUT_MAY_HOLD_CHANGE = ["work_tree", "staged", "range", "diff"];
var READS_AT_ONCE3 = 8;
function sourceOf(paths, treeOf) {
  const limit = pLimit(READS_AT_ONCE3);
  return {
    paths,
    async read(path) {
      const content = await limit(() => treeOf(path).read(path));
      if (content.kind !== "text") return content;
      return { kind: "text", text: content.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") };
    }
  };
}
async function trustedSource(input2) {
  const { trusted, base, change, request } = input2;
  const local = CHECKOUT_MAY_HOLD_CHANGE.includes(request.subject.source) && request.options.config_ref === void 0;
  const files = local ? change.files : [];
  const before = files.filter((file) => file.status !== "added").map(basePath);
  const changed = /* @__PURE__ */ new Set([...before, ...files.map((file) => file.path)]);
  const unchanged = (await trusted.list()).filter((path) => !changed.has(path));
  const all = [.../* @__PURE__ */ new Set([...unchanged, ...before])];
  const neverSend = withholderOf(request.options.never_send);
  const untracked = new Set(change.files.filter((file) => file.untracked).map((file) => file.path));
  const withheld = (path) => {
    if (neverSend(path)) return "it matches never_send";
    return untracked.has(path) && !request.options.send_untracked ? UNTRACKED : void 0;
  };
  const select = (fits, isWorthNotice = () => true) => {
    const fitting = all.filter((path) => fits(path) && !isSensitivePath(path)).sort();
    const notices2 = fitting.filter(isWorthNotice).flatMap((path) => {
      const why = withheld(path);
      return why ? [{ code: "GUIDANCE_WITHHELD", level: "info", message: `${path} was not used: ${why}.` }] : [];
    });
    return { paths: fitting.filter((path) => withheld(path) === void 0), notices: notices2 };
  };
  const { paths, notices } = select(
    (path) => ruleFileAt(path) !== void 0 || skillFolderOf(path) !== void 0,
    (path) => ruleFileAt(path) !== void 0 || isSkillEntry(path)
  );
  const source = sourceOf(paths, (path) => changed.has(path) ? base : trusted);
  return { ...source, notices, select, metered: trusted.metered ?? false };
}
function unmatched(option, patterns, found) {
  const idle = patterns.filter((pattern2) => !pattern2.startsWith("!") && !found.some(matcherOf([pattern2])));
  const message = `In ${option}, no file that may be sent matches ${idle.join(", ")}. Files that the change adds do not count.`;
  return idle.length > 0 ? [{ code: "GUIDANCE_NOT_FOUND", level: "warning", message }] : [];
}
function noticesFrom(repository, notices) {
  return notices.map((notice) => ({ ...notice, message: `In ${repository}: ${notice.message}` }));
}

// src/core/guidance/install.ts
var BUNDLED_ROOT = "skills/";
var MAX_SKILLS = 100;
var MAX_FILES_IN_SKILL = 200;
var ownSkills = oncePerKey(async (bundled) => {
  const source = sourceOf(await bundled.list(), () => bundled);
  return readSkills("bundled", source, [BUNDLED_ROOT]);
}, /* @__PURE__ */ new WeakMap());
async function installSkills(bundled, repository, shared) {
  const own = await ownSkills(bundled);
  const theirs = await readSkills("repository", repository, SKILL_ROOTS);
  for (const { repository: name, source } of shared) {
    const { skills: skills2, notices: notices2 } = await readSkills("repository", source, SKILL_ROOTS);
    theirs.skills.push(...skills2.map((skill) => ({ ...skill, folder: `${name}:${skill.folder}` })));
    theirs.notices.push(...noticesFrom(name, notices2));
  }
  const skills = [...own.skills];
  const notices = [...own.notices, ...theirs.notices];
  for (const skill of theirs.skills) {
    const name = own.skills.some((other) => other.name === skill.name) ? `repo-${skill.name}` : skill.name;
    const holder = skills.find((other) => other.name === name);
    if (!holder) skills.push({ ...skill, name });
    else if (holder.digest !== skill.digest) {
      const message = `The skill in ${skill.folder} was not installed: ${holder.folder} has the same name, ${name}.`;
      notices.push({ code: "SKILL_SHADOWED", level: "warning", message });
    }
  }
  return { skills, notices };
}
async function readSkills(origin, source, roots) {
  const folders = roots.flatMap((root) => [...groupBy(source.paths, (path) => [skillFolderOf(path, [root])])]);
  const found = folders.flatMap(([folder, paths]) => {
    if (folder === void 0) return [];
    const files = paths.map((path) => path.slice(folder.length));
    const entry = files.find((file) => !file.includes("/") && isSkillEntry(folder + file));
    return entry === void 0 ? [] : [{ folder, entry, files }];
  });
  const outcomes = await Promise.all(found.slice(0, MAX_SKILLS).map((place) => readSkill(origin, source, place)));
  const notices = outcomes.filter((outcome) => "code" in outcome);
  if (found.length > MAX_SKILLS) {
    const message = `Only the first ${MAX_SKILLS} of the repository's ${found.length} skills were installed.`;
    notices.push({ code: "SKILL_LIMIT", level: "warning", message });
  }
  return { skills: outcomes.filter((outcome) => "name" in outcome), notices };
}
async function readSkill(origin, source, { folder, entry, files }) {
  try {
    if (files.length > MAX_FILES_IN_SKILL) {
      throw new SkillProblem(entry, `its folder holds more than ${MAX_FILES_IN_SKILL} files.`);
    }
    const contents = await Promise.all(files.map(async (file) => [file, await source.read(folder + file)]));
    const texts = /* @__PURE__ */ new Map();
    for (const [file, content] of contents) {
      if (content.kind === "text") texts.set(file, content.text);
      else if (file === entry) throw new SkillProblem(entry, `${UNREADABLE[content.kind]}.`);
    }
    return parseSkill(origin, folder, entry, texts);
  } catch (error) {
    if (!(error instanceof SkillProblem)) throw error;
    const message = `The skill was skipped because of ${folder}${error.file}: ${error.message}`;
    return { code: "SKILL_INVALID", level: "warning", message };
  }
}

// src/core/checks/rules/rule-set.ts
var import_yaml2 = __toESM(require_dist(), 1);

// src/core/checks/rules/schema.ts
var DIALECTS = ["go", "python", "javascript", "java"];
var pattern = external_exports.string().transform((source) => new RegExp(source));
var anyCasePattern = external_exports.string().transform((source) => new RegExp(source, "i"));
var confidence = external_exports.number().min(0).max(1);
var everyMatcher = {
  language: external_exports.enum(DIALECTS),
  mentions: pattern.describe("Text without this cannot match, so it is neither parsed nor queried."),
  file: pattern.optional().describe("The file must hold this somewhere: as a rule, an import."),
  confidence: confidence.optional()
};
var queryMatcher = external_exports.object({
  ...everyMatcher,
  query: external_exports.string(),
  text: anyCasePattern.optional().describe("Stands in for the rule's `text`."),
  alias: pattern.optional().describe("@alias must be a variable that was set to this."),
  within: external_exports.literal("async").optional(),
  unless: pattern.optional().describe("Tested on the text of @finding."),
  unless_function: anyCasePattern.optional().describe("Tested on the text of the enclosing function."),
  unless_conditional: external_exports.boolean().default(false)
}).strict();
var releaseMatcher = external_exports.object({
  ...everyMatcher,
  acquire: pattern,
  release: pattern,
  holder: external_exports.enum(["result", "second_result", "receiver"]).default("result"),
  confirm: pattern.optional().describe("One of the function's calls must match, for a name that others use too."),
  wrappers: pattern.optional().describe("Calls whose result takes over the resource that they are given."),
  borrowers: pattern.optional().describe("Calls that use a resource and leave it open."),
  consumers: pattern.optional().describe("Methods that end a chain of calls on a resource that has no name."),
  through: pattern.optional().describe("Members that stand for the resource when they are handed on."),
  exhausted: pattern.optional().describe("A loop's condition that releases the resource by becoming false."),
  closed_with_receiver: external_exports.boolean().default(false),
  exceptions: external_exports.boolean().default(false).describe("A call that may throw counts as a way out.")
}).strict();
var everyRule = {
  id: external_exports.string().regex(/^[a-z]+\/[a-z-]+$/),
  title: external_exports.string(),
  reason: external_exports.string(),
  fix: external_exports.string(),
  severity: external_exports.enum(SEVERITIES),
  category: external_exports.enum(CATEGORIES),
  confidence,
  skip_paths: anyCasePattern.optional()
};
var ruleSchema = external_exports.discriminatedUnion("check", [
  external_exports.object({
    ...everyRule,
    check: external_exports.literal("query"),
    text: anyCasePattern.optional().describe("The constant parts of @built must match."),
    trusted: anyCasePattern.optional().describe("Names of values that are pieces of code, outside quotes."),
    sanitizers: anyCasePattern.optional().describe("Calls whose result is safe to build text from."),
    matchers: external_exports.array(queryMatcher)
  }).strict(),
  external_exports.object({ ...everyRule, check: external_exports.literal("release"), matchers: external_exports.array(releaseMatcher) }).strict(),
  external_exports.object({
    ...everyRule,
    check: external_exports.literal("secret"),
    kinds: anyCasePattern.describe("The scanner's kinds that this rule reports."),
    multiline: external_exports.boolean().default(false).describe("Spans on adjacent lines are one secret, below its header."),
    in_samples: confidence.optional().describe("The confidence in tests, fixtures and docs. Silent there if unset.")
  }).strict(),
  external_exports.object({ ...everyRule, check: external_exports.literal("tests"), logic: pattern, not_logic: pattern }).strict()
]);

// src/core/checks/rules/rule-set.ts
var RULE_PATH = /^skills\/code-review\/rules\/([a-z]+\/[a-z-]+)\.yml$/;
function coversRule(name, id) {
  return id === name || id.startsWith(`${name}/`);
}
function checkedName(typed, ids) {
  const name = typed.trim().toLowerCase();
  if (ids.some((id) => coversRule(name, id))) return name;
  const families = ids.map((id) => id.slice(0, id.indexOf("/")));
  const meant = ids.find((id) => id.endsWith(`/${name}`)) ?? nearMiss(name, [...families, ...ids]);
  throw new InquestError(
    "OPTION_INVALID",
    `disable_rules names ${JSON.stringify(typed)}, which is neither a rule nor a family of rules.`,
    meant === void 0 ? "docs/rules.md lists them." : `Did you mean "${meant}"?`
  );
}
async function definitionAt(bundled, id) {
  const content = await bundled.read(`skills/code-review/rules/${id}.yml`);
  if (content.kind !== "text") throw new Error(`the bundled rule ${id} is ${content.kind}`);
  return content.text.split(/^---$/m)[0] ?? "";
}
var ruleOf = oncePerKey((definition) => ruleSchema.parse((0, import_yaml2.parse)(definition)));
async function loadRules(bundled, disabled) {
  const ids = (await bundled.list()).flatMap((path) => RULE_PATH.exec(path)?.[1] ?? []);
  const off = disabled.map((typed) => checkedName(typed, ids));
  const on = ids.filter((id) => !off.some((name) => coversRule(name, id)));
  const definitions = await Promise.all(on.map((id) => definitionAt(bundled, id)));
  return { digest: digest(definitions), enabled: once(() => definitions.map(ruleOf)) };
}

// src/core/checks/rules/hit.ts
var UNSURE = 0.6;
function hitOf(rule, place, confidence2, detail) {
  return {
    ruleId: rule.id,
    ...place,
    severity: rule.severity,
    category: rule.category,
    title: rule.title,
    description: detail === void 0 ? rule.reason : `${detail} ${rule.reason}`,
    suggestion: rule.fix,
    confidence: confidence2
  };
}

// src/core/checks/rules/missing-tests.ts
var INLINE_TEST = /#\[(cfg\(test\)|(\w+::)?test)\]|\bassert_(eq|ne)!|^\s*>>> |import\.meta\.vitest/;
var STRING_OR_COMMENT = /("(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\/\*.*?(?:\*\/|$)|(?:^|\s)(?:\/\/|#).*/g;
var SHOWS_MESSAGE = /^(fmt\.F?[pP]rint|print\(|System\.(out|err)\.|panic\(|raise |throw |return .*\b(Errorf|errors\.New)\()/;
var TYPE_ARGUMENTS = /\.<[\w\s,.?<>[\]]+>(?=\w)/g;
var BLOCK_COMMENT_START = /^\s*(?:(\/\*)|[rR]?("""|'''))/;
var MAX_READ = 400;
function codeOn(hunk, kind) {
  const code = [];
  let closer;
  let previous = "";
  for (const line of hunk.lines.filter((each) => each.kind === kind || each.kind === "context")) {
    const start = BLOCK_COMMENT_START.exec(line.text);
    if (closer !== void 0) {
      if (line.text.includes(closer)) closer = void 0;
    } else if (start) {
      const end = start[2] ?? "*/";
      const rest = line.text.slice(start[0].length);
      const opens = start[1] !== void 0 || rest.trim() !== "" || previous === "" || previous.endsWith(":");
      if (!opens) code.length = 0;
      else if (!rest.includes(end)) closer = end;
    } else if (line.kind === kind) {
      code.push({ ...line, text: line.text.slice(0, MAX_READ).replace(STRING_OR_COMMENT, "$1").trim() });
    }
    previous = line.text.trim() || previous;
  }
  return code;
}
function essence(lines) {
  return lines.map(({ text: text3 }) => SHOWS_MESSAGE.test(text3) ? text3.replace(STRING_OR_COMMENT, withoutProse) : text3).map((text3) => text3.replace(TYPE_ARGUMENTS, ".").replace(/[\s,;'"(){}]/g, "")).join("");
}
function withoutProse(literal) {
  return literal.includes(" ") ? (literal.match(/%\S|\{[^{}]*\}/g) ?? []).join("") : literal;
}
function newLogic(rule, file, moved) {
  const language = languageOf(file.path);
  if (!language || language === "terraform" || rule.skip_paths?.test(file.path)) return [];
  const sides = file.hunks.map((hunk) => ({ added: codeOn(hunk, "added"), removed: codeOn(hunk, "removed") }));
  return sides.flatMap(({ added, removed }) => essence(added) === essence(removed) ? [] : added).filter(({ text: text3 }) => !moved.has(text3) && rule.logic.test(text3) && !rule.not_logic.test(text3));
}
function touchesTests(file) {
  if (isTestPath(file.path)) return true;
  return file.hunks.some(({ lines }) => lines.some((line) => line.kind === "added" && INLINE_TEST.test(line.text)));
}
function missingTests(rules, files) {
  const rule = rules.enabled().find((each) => each.check === "tests");
  if (!rule || files.some(touchesTests)) return void 0;
  const removed = files.flatMap(({ hunks }) => hunks.flatMap((hunk) => codeOn(hunk, "removed")));
  const moved = new Set(removed.map(({ text: text3 }) => text3));
  const changed = files.map((file) => ({ path: file.path, logic: newLogic(rule, file, moved) })).filter(({ logic }) => logic.length > 0).sort((a, b) => b.logic.length - a.logic.length);
  const line = changed[0]?.logic[0]?.newLine;
  if (!changed[0] || line === void 0) return void 0;
  const detail = `The change alters logic in ${plural(changed.length, "file")} and touches no test.`;
  return { ...hitOf(rule, { line, endLine: line }, rule.confidence, detail), file: changed[0].path };
}

// src/core/checks/rules/syntax/nodes.ts
function types(list2) {
  return list2.trim().split(/\s+/);
}
var FUNCTIONS = types(`
  function_declaration method_declaration func_literal function_definition lambda function_expression arrow_function
  method_definition generator_function generator_function_declaration constructor_declaration lambda_expression`);
var TRANSPARENT = types(`
  parenthesized_expression await await_expression as_expression satisfies_expression non_null_expression
  cast_expression`);
var MAX_DEPTH = 150;
function field(node, ...names) {
  for (const name of names) {
    const child = node?.childForFieldName(name);
    if (child) return child;
  }
  return void 0;
}
function parts(node) {
  return node?.namedChildren.filter((child) => !child.type.endsWith("comment")) ?? [];
}
function contains(outer, inner) {
  return outer.startIndex <= inner.startIndex && inner.endIndex <= outer.endIndex;
}
function ancestors(node, limit) {
  const found = [];
  for (let at = node.parent; at && at.id !== limit?.id; at = at.parent) {
    if (found.push(at) > MAX_DEPTH) throw new Overrun();
  }
  return found;
}
function enclosingFunction(node) {
  for (let at = node.parent, depth = 0; at; at = at.parent, depth++) {
    if (depth === MAX_DEPTH) throw new Overrun();
    if (FUNCTIONS.includes(at.type)) return at;
  }
  return void 0;
}
function functionName(fn) {
  return (field(fn, "name") ?? field(fn.parent, "name", "property", "key"))?.text ?? "";
}
function isAsync(fn) {
  return fn?.children.some(({ type }) => type === "async") ?? false;
}
function unwrapped(node) {
  let at = node;
  while (TRANSPARENT.includes(at.type)) {
    const inner = field(at, "value") ?? parts(at)[0];
    if (!inner) break;
    at = inner;
  }
  return at;
}
function wrapped(node) {
  let at = node;
  while (at.parent && TRANSPARENT.includes(at.parent.type)) at = at.parent;
  return at;
}
function compact(node, endIndex = node.endIndex) {
  const start = node.text.slice(0, Math.min(400, endIndex - node.startIndex));
  const code = node.type === "call_expression" ? start.replace(/^await\s/, "") : start;
  return code.replace(/^new\s+|\s+|[?!](?=\.)/g, (mark) => mark.startsWith("new") ? "new " : "");
}
var CALLS = types("call call_expression method_invocation new_expression object_creation_expression");
var MEMBERS = types("attribute member_expression selector_expression field_access");
function ownerOf(member) {
  return field(member, "object", "operand");
}
function memberName(member) {
  return field(member, "attribute", "property", "field", "name")?.text ?? "";
}
function asCall(node) {
  if (!node || !CALLS.includes(node.type)) return void 0;
  const list2 = field(node, "arguments");
  const args = list2?.type === "generator_expression" ? [list2] : parts(list2);
  const named = field(node, "function", "constructor", "type");
  const callee = named && unwrapped(named);
  if (callee && !MEMBERS.includes(callee.type)) return { node, name: compact(callee), receiver: void 0, args };
  return { node, name: memberName(callee ?? node), receiver: ownerOf(callee ?? node), args };
}
function callTaking(argument) {
  let list2 = argument.parent;
  if (list2?.type === "keyword_argument" || list2?.type === "pair") list2 = list2.parent;
  if (list2?.type === "object") list2 = list2.parent;
  return list2 && ["argument_list", "arguments"].includes(list2.type) ? asCall(list2.parent) : void 0;
}
function accessOn(node) {
  const { parent } = node;
  if (!parent || !(MEMBERS.includes(parent.type) || parent.type === "method_invocation")) return void 0;
  return ownerOf(parent)?.id === node.id ? parent : void 0;
}
function callOn(node) {
  const access = accessOn(node);
  const call = asCall(access) ?? asCall(access?.parent);
  return call?.receiver?.id === node.id ? call : void 0;
}
var DECLARATIONS = types("short_var_declaration var_spec const_spec variable_declarator resource");
var ASSIGNMENTS = types(`
  assignment_statement assignment augmented_assignment assignment_expression augmented_assignment_expression`);
var LOOPS = types("range_clause for_statement for_in_statement for_in_clause enhanced_for_statement");
var LISTS = types("expression_list pattern_list tuple_pattern array_pattern object_pattern");
function listed(node) {
  if (!node) return [];
  return LISTS.includes(node.type) ? parts(node) : [node];
}
function kindOf(node) {
  if (DECLARATIONS.includes(node.type)) return "declaration";
  if (LOOPS.includes(node.type)) return "loop";
  if (!ASSIGNMENTS.includes(node.type)) return void 0;
  return field(node, "operator")?.text === "+=" ? "addition" : "assignment";
}
function asBinding(node) {
  const kind = node ? kindOf(node) : void 0;
  if (!node || !kind) return void 0;
  const targets = [...node.childrenForFieldName("left"), ...node.childrenForFieldName("name")].filter(({ type }) => type !== ",").flatMap(listed);
  return { node, kind, targets, values: listed(field(node, "right", "value")) };
}
function bindingsIn(scope) {
  return scope.descendantsOfType([...DECLARATIONS, ...ASSIGNMENTS, ...LOOPS]).flatMap((node) => asBinding(node) ?? []);
}
function binds(binding, name) {
  return binding.targets.some(({ text: text3 }) => text3 === name);
}
function parameterOf(fn, name) {
  const single = field(fn, "parameter");
  return (single ? [single] : parts(field(fn, "parameters"))).find(
    (parameter) => parameter.descendantsOfType(["identifier", "shorthand_property_identifier_pattern"]).some(({ text: text3 }) => text3 === name)
  );
}

// src/core/checks/rules/query/piece.ts
var text2 = (value) => [{ kind: "text", text: value }];
function joined(at, pieces) {
  return pieces.map((piece) => piece.kind === "value" ? { ...piece, joinedAt: piece.joinedAt ?? at } : piece);
}
function isConstant(pieces) {
  return pieces.every(({ kind }) => kind === "text");
}

// src/core/checks/rules/query/text-calls.ts
var FORMATS2 = /^(Sprintf|format|formatted)$/;
var JOINS = /^(join|Join|concat|append|replace|replaceAll)$/;
var NUMERIC = /^(int|float|len|bool|Number|parse(Int|Long|Float|Double)|Parse(Int|Uint|Float|Bool)|Atoi|Itoa|Format(Int|Uint)|size|length|ordinal|floor|round|min|max)$/;
var RESHAPES = /^(str|String|toString|valueOf|text|dedent|strip|trim|TrimSpace|Trim(Suffix|Right)|lower|upper|to(Lower|Upper)Case|To(Lower|Upper)|collect|stream|toList|substring|slice|Rebind|String(Builder|Buffer|Joiner)|ArrayList<.*|of|asList|keys|items|values)$/;
var NAMESPACES = /^(strings|fmt|String|Collections|List|Set|Arrays|Object|textwrap|sa|sqlalchemy|util|MessageFormat)$/;
var PLACEHOLDER = /%(?:\(\w+\))?[-+ #\d.]{0,8}[a-zA-Z%]|\{\w{0,40}\}/g;
function argumentFor(placeholder, args, position) {
  const key = /^\{(\w+)\}$/.exec(placeholder)?.[1];
  if (key === void 0) return args[position];
  return args[Number(key)] ?? args.find((argument) => field(argument, "name")?.text === key);
}
var TextCalls = class {
  constructor(trace, sanitizers) {
    this.trace = trace;
    this.sanitizers = sanitizers;
  }
  trace;
  sanitizers;
  all(nodes) {
    return nodes.flatMap((node) => this.trace(node));
  }
  /** Puts each argument where its placeholder is. A numeric placeholder takes no text. */
  format(at, template, args) {
    const unused = new Set(args);
    let position = 0;
    const pieces = this.trace(template).flatMap((piece) => {
      if (piece.kind === "value") return [piece];
      const placeholders = piece.text.match(PLACEHOLDER) ?? [];
      return piece.text.split(PLACEHOLDER).flatMap((between, index) => {
        const placeholder = placeholders[index];
        if (placeholder === void 0 || placeholder === "%%") return text2(between + (placeholder ? "%" : ""));
        const argument = argumentFor(placeholder, args, position++);
        unused.delete(argument);
        return [...text2(between), .../^%.*[dfxt]$/.test(placeholder) ? [] : this.trace(argument)];
      });
    });
    return joined(at, [...pieces, ...this.all([...unused])]);
  }
  call({ node, name, receiver, args }) {
    const tagged = field(node, "arguments")?.type === "template_string";
    const names = receiver?.type === "identifier" ? [name, `${receiver.text}.${name}`] : [name];
    if (tagged || NUMERIC.test(name) || names.some((each) => this.sanitizers?.test(each))) return text2(" ");
    const subject = receiver && !NAMESPACES.test(compact(receiver)) ? receiver : void 0;
    if (FORMATS2.test(name))
      return subject ? this.format(node, subject, args) : this.format(node, args[0], args.slice(1));
    if (name === "map" && args[0]) return this.mapped(subject, args[0]);
    if (/^([rR]epeat|fill|nCopies)$/.test(name)) return text2(" ");
    if (JOINS.test(name)) return joined(node, this.all([subject, ...args]));
    if (name === "make") return [];
    if (RESHAPES.test(name)) {
      const pieces = this.all(subject && !/^(text|Rebind)$/.test(name) ? [subject] : args);
      if (pieces.length > 0 || !subject) return pieces;
    }
    if (/^get(OrDefault)?$/.test(name) && subject && isConstant(this.all([subject, args[1]]))) return text2(" ");
    return [{ kind: "value", node, names: [name] }];
  }
  mapped(list2, mapper) {
    const body = field(mapper, "body");
    if (!body) return this.sanitizers?.test(mapper.text) || NUMERIC.test(mapper.text) ? text2(" ") : this.trace(list2);
    const index = parts(field(mapper, "parameters"))[1]?.text;
    const pieces = this.trace(body).filter((piece) => piece.kind === "text" || piece.node.text !== index);
    return isConstant(this.trace(list2)) ? pieces.filter(({ kind }) => kind === "text") : pieces;
  }
};

// src/core/checks/rules/query/variables.ts
var APPENDS = /^(append|push|add|extend|unshift|WriteString|write)$/;
var BLOCKS = types("block statement_block statement_list expression_case switch_case module program source_file");
var GUARDS = types(
  "if_statement ternary_expression conditional_expression assert_statement expression_switch_statement switch_statement switch_expression"
);
var CANNOT_HOLD_TEXT = /^:?\s*(u?int\d*|float\d*|long|short|double|number|bigint|bool(ean)?|Integer|Long|Double|Boolean|BigDecimal|(uuid\.)?UUID|Literal\[.*|(["']\w+["'][\s|]*)+)$/;
var CHECKS = /^(includes|has|[cC]ontains(Key)?|test|(full)?match(es|er)?|MatchString|is_?[a-zA-Z]+)$/;
var VALIDATES = /^(validate|assert|ensure|check|require|verify)/i;
function valueIn(binding, name) {
  const index = binding.targets.findIndex(({ text: text3 }) => text3 === name);
  if (binding.node.type === "range_clause" && index === 0 && /^(i|j|idx|index)$/.test(name)) return [];
  const value = binding.values[index] ?? binding.values[0];
  return value ? [{ kind: binding.kind === "addition" ? "added" : "set", value, at: binding.node }] : [];
}
function appendsTo(name, call) {
  if (call.name === "Fprintf" && call.args[0]?.text.replace("&", "") === name) return [{ kind: "printed", call }];
  const origins = [];
  let link = call.receiver?.text === name ? call : void 0;
  for (; link && APPENDS.test(link.name); link = callOn(link.node)) {
    for (const value of link.args) origins.push({ kind: "added", value, at: link.node });
  }
  return origins;
}
function alwaysPrecedes(binding, use) {
  if (binding.kind === "loop") return contains(binding.node.parent ?? binding.node, use);
  const block = ancestors(binding.node).find(({ type }) => BLOCKS.includes(type) || type === "if_statement");
  return binding.kind !== "addition" && !!block && block.type !== "if_statement" && contains(block, use);
}
function originsIn(scope, use, source) {
  const name = use.text;
  const isLocal2 = contains(enclosingFunction(use) ?? source.tree.root, scope);
  const precedes = ({ kind, node, values }) => kind === "loop" ? !values.some((value) => contains(value, use)) : !isLocal2 || node.endIndex <= use.startIndex;
  const bindings = source.bindingsIn(scope).filter((binding) => binds(binding, name) && precedes(binding)).filter(({ kind, node }) => kind !== "loop" || contains(node.parent ?? node, use)).filter(({ node }) => (enclosingFunction(node) ?? source.tree.root).id === scope.id);
  const last = bindings.findLastIndex((binding) => alwaysPrecedes(binding, use));
  const reaching = bindings.slice(Math.max(last, 0));
  const from = reaching[0]?.node.startIndex ?? scope.startIndex;
  const appended = isLocal2 ? source.callsIn(scope).filter(({ node }) => node.startIndex > from && node.endIndex <= use.startIndex).flatMap((call) => appendsTo(name, call)) : [];
  const complete = last >= 0 || bindings.length > 0 && !parameterOf(scope, name);
  const unset = !isLocal2 && reaching.some(({ values }) => values.length === 0) ? [{ kind: "outside" }] : [];
  return { origins: [...unset, ...reaching.flatMap((binding) => valueIn(binding, name)), ...appended], complete };
}
function originsOf(use, source) {
  const found = [];
  for (const scope of [...ancestors(use).filter(({ type }) => FUNCTIONS.includes(type)), source.tree.root]) {
    const { origins, complete } = originsIn(scope, use, source);
    found.unshift(...origins);
    if (complete) return found;
    if (parameterOf(scope, use.text)) break;
  }
  return [{ kind: "outside" }, ...found];
}
function hasSafeType(use, fn, source) {
  const declared = source.bindingsIn(fn).find((binding) => binds(binding, use.text))?.node;
  const typed = [
    parameterOf(fn, use.text),
    declared,
    declared?.type === "variable_declarator" ? declared.parent : null
  ];
  return typed.some((node) => CANNOT_HOLD_TEXT.test(field(node, "type")?.text.slice(0, 200) ?? ""));
}
function checks(condition, name) {
  const tested = condition.descendantsOfType([...CALLS, "comparison_operator", "index_expression"]);
  return tested.some((node) => {
    const call = asCall(node);
    if (!call)
      return field(node, "index")?.text === name || [" in ", " not in "].some((op) => node.text.startsWith(name + op));
    const asReceiver = call.receiver?.text === name && /^(match|is)/.test(call.name) && !/Empty|Blank/.test(call.name);
    return CHECKS.test(call.name) && (asReceiver || call.args.some(({ text: text3 }) => text3 === name));
  });
}
function isVetted(use, source) {
  const fn = enclosingFunction(use);
  if (!fn) return false;
  if (hasSafeType(use, fn, source)) return true;
  return fn.descendantsOfType([...GUARDS, ...CALLS]).some((node) => {
    if (node.startIndex > use.startIndex) return false;
    const call = asCall(node);
    if (call)
      return !contains(node, use) && VALIDATES.test(call.name) && !/null|empty/i.test(call.name) && call.args.some(({ text: text3 }) => text3 === use.text);
    const subject = field(node, "condition", "value") ?? node;
    if (node.type.includes("switch")) return compact(subject).replace(/[()]/g, "") === use.text;
    return [subject, field(node, "initializer")].some((part) => part && checks(part, use.text));
  });
}

// src/core/checks/rules/query/text-flow.ts
var STRINGS = types("string template_string interpreted_string_literal raw_string_literal string_literal");
var SCALAR = /^(number|integer|float|true|false|null|none|nil|undefined|escape_sequence)$|^(?!composite|func)\w+_literal$/;
var NUMBER = /^(number|integer|(decimal_integer|int)_literal)$/;
var COLLECTIONS = types(`
  list tuple set array dictionary object literal_value literal_element array_initializer expression_list
  spread_element list_splat dictionary_splat variadic_argument`);
var CHOICES = types("conditional_expression ternary_expression");
var LOOKUPS = types("subscript subscript_expression index_expression array_access");
var COMPREHENSIONS = types("list_comprehension generator_expression");
var CONSTANT_NAME = /^_*[A-Z][A-Z\d_]+$|^__(dirname|filename|file__|name__)$/;
var MAX_STEPS = 400;
function receiverName(node) {
  const method = ancestors(node).find(({ type }) => type === "method_declaration");
  return field(parts(field(method, "receiver"))[0], "name")?.text;
}
var Tracer = class {
  constructor(source, sanitizers) {
    this.source = source;
    this.calls = new TextCalls((node) => this.trace(node), sanitizers);
  }
  source;
  steps = 0;
  calls;
  trace(expression) {
    if (!expression) return [];
    if (++this.steps > MAX_STEPS) {
      this.source.incomplete = true;
      return [];
    }
    const node = unwrapped(expression);
    const { type } = node;
    const call = asCall(node);
    if (call) return this.calls.call(call);
    if (STRINGS.includes(type)) return this.string(node);
    if (SCALAR.test(type)) return text2(" ");
    if (type === "identifier") return this.variable(node);
    if (type === "concatenated_string") return joined(node, this.all(parts(node)));
    if (COLLECTIONS.includes(type)) return this.all(parts(node));
    if (["pair", "keyword_argument"].includes(type)) return this.trace(field(node, "value"));
    if (["composite_literal", "keyed_element"].includes(type)) return this.trace(parts(node).at(-1));
    if (COMPREHENSIONS.includes(type)) return this.trace(field(node, "body"));
    if (CHOICES.includes(type)) {
      const [first, second, last] = parts(node);
      return this.all([type === "ternary_expression" ? second : first, last]);
    }
    if (["binary_expression", "binary_operator", "boolean_operator"].includes(type)) return this.operation(node);
    if (LOOKUPS.includes(type) && isConstant(this.trace(parts(node)[0]))) return text2(" ");
    return MEMBERS.includes(type) ? this.member(node) : [{ kind: "value", node, names: [] }];
  }
  all(nodes) {
    return nodes.flatMap((node) => this.trace(node));
  }
  string(node) {
    const pieces = parts(node).flatMap((part) => {
      if (["interpolation", "template_substitution"].includes(part.type)) return this.trace(parts(part)[0]);
      if (["string_start", "string_end"].includes(part.type)) return [];
      return text2(part.type === "escape_sequence" ? " " : part.text);
    });
    return joined(node, pieces);
  }
  operation(node) {
    const [left, right] = [field(node, "left"), field(node, "right")];
    const operator = field(node, "operator")?.text ?? "";
    if (operator === "+" && NUMBER.test(right?.type ?? "") && left?.type !== node.type) return text2(" ");
    if (operator === "+") return joined(node, this.all([left, right]));
    if (["||", "??", "or"].includes(operator)) return this.all([left, right]);
    if (operator === "%" && right) {
      const values = unwrapped(right);
      return this.calls.format(node, left, values.type === "tuple" ? parts(values) : [values]);
    }
    return this.trace(left).filter(({ kind }) => kind === "text");
  }
  /** An object's own fields are its configuration; what varies comes in through parameters. */
  member(node) {
    const name = memberName(node);
    const owner = ownerOf(node)?.text ?? "";
    const isOwn = /^(this|self|cls|config|settings|cfg)$/.test(owner) || owner === receiverName(node);
    const isConstantName = CONSTANT_NAME.test(name) && !/^(ID|URL|GET|POST)$/.test(name);
    if (isOwn || isConstantName || name === "length" || CONSTANT_NAME.test(owner)) return text2(" ");
    return [{ kind: "value", node, names: [name] }];
  }
  variable(node) {
    const name = node.text;
    if (!this.source.mayRead(enclosingFunction(node) ?? this.source.tree.root)) return [];
    if (isVetted(node, this.source)) return text2(" ");
    const pieces = originsOf(node, this.source).flatMap((origin) => {
      switch (origin.kind) {
        case "outside":
          return CONSTANT_NAME.test(name) ? text2(" ") : [{ kind: "value", node, names: [] }];
        case "set":
          return this.trace(origin.value);
        case "added":
          return joined(origin.at, this.trace(origin.value));
        case "printed":
          return this.calls.format(origin.call.node, origin.call.args[1], origin.call.args.slice(2));
      }
    });
    if (CONSTANT_NAME.test(name)) return pieces.filter(({ kind }) => kind === "text");
    return pieces.map(
      (piece) => piece.kind === "value" && !piece.joinedAt ? { ...piece, names: [...piece.names, name] } : piece
    );
  }
};
function piecesOf(node, source, sanitizers) {
  return new Tracer(source, sanitizers).trace(node);
}

// src/core/checks/rules/query/check.ts
var SCOPES = [...FUNCTIONS, ...types("class_definition class_body object")];
var HARMLESS_DECORATOR = /^@(staticmethod|classmethod|(typing\.)?override)$/;
function scopeOf(fn) {
  return ancestors(fn).find(({ type }) => SCOPES.includes(type));
}
function isDecorated(fn) {
  if (fn.parent?.type !== "decorated_definition") return false;
  return parts(fn.parent).some(({ type, text: text3 }) => type === "decorator" && !HARMLESS_DECORATOR.test(text3));
}
function catchesAll(fn) {
  return parts(field(fn, "body")).some((statement) => {
    const handler = field(statement, "handler");
    return handler?.descendantsOfType("throw_statement").length === 0;
  });
}
function namesAsyncFunction(callee, source) {
  const isMethod = MEMBERS.includes(callee.type);
  if (isMethod && !["this", "self", "cls"].includes(ownerOf(callee)?.text ?? "")) return false;
  const name = isMethod ? memberName(callee) : callee.text;
  if (!isMethod && ancestors(callee).some((fn) => FUNCTIONS.includes(fn.type) && parameterOf(fn, name))) return false;
  const visible = source.functionsNamed(name).filter((fn) => {
    const scope = scopeOf(fn);
    const inClass = !!scope && !FUNCTIONS.includes(scope.type);
    return inClass === isMethod && (!scope || contains(scope, callee));
  });
  return visible.length > 0 && visible.every((fn) => isAsync(fn) && !isDecorated(fn) && !catchesAll(fn));
}
var BEFORE_DATA = /['%=]\s?$/;
var BEFORE_OPERAND = /[<>,(]\s?$/;
var FROM_OUTSIDE = /\b(req|request|argv|params|FormValue|URL|getParameter)\b|\.(Default)?(Query|PostForm|Param)\("\w+"/;
function injectedValues({ text: text3, trusted, sanitizers }, node, source) {
  const pieces = piecesOf(node, source, sanitizers);
  const constant = pieces.map((piece) => piece.kind === "text" ? piece.text : " ").join("");
  if (text3 && !text3.test(constant)) return [];
  return pieces.flatMap((piece, index) => {
    if (piece.kind === "text" || !piece.joinedAt) return [];
    const previous = pieces[index - 1];
    const before = previous?.kind === "text" ? previous.text.slice(-2) : "";
    const isTrusted = piece.names.some((name) => trusted?.test(name));
    const origin = isTrusted ? piece.node.text.replace(/\((?!")[^]*/, "") : piece.node.text;
    const evident = BEFORE_DATA.test(before) || FROM_OUTSIDE.test(origin);
    const injection = { at: piece.joinedAt, evident };
    if (evident || !trusted) return injection;
    const isComposed = CALLS.includes(piece.node.type) && !BEFORE_OPERAND.test(before);
    return isComposed || isTrusted ? [] : injection;
  });
}
var CONDITIONALS = types("if_statement conditional_expression ternary_expression expression_case switch_case");
function followsValues(matcher) {
  return matcher.query.includes("@built");
}
function captured(match, name) {
  return match.captures.find((capture) => capture.name === name)?.node;
}
function scopesOf(matcher, source, edits) {
  return source.tree.root.namedChildren.filter(
    (node) => edits.addedIn(source.placeOf(node)) && matcher.mentions.test(node.text)
  );
}
function isExempt(matcher, finding, fn) {
  if (matcher.within === "async" && !isAsync(fn)) return true;
  if (matcher.unless?.test(finding.text) || fn && matcher.unless_function?.test(fn.text)) return true;
  return matcher.unless_conditional && ancestors(finding, fn).some(({ type }) => CONDITIONALS.includes(type));
}
function isAlias({ alias }, name, source) {
  if (!source.mayRead(enclosingFunction(name) ?? name)) return false;
  return originsOf(name, source).some((origin) => origin.kind === "set" && alias?.test(compact(origin.value)));
}
function checkQuery(rule, matcher, source, edits) {
  const full = matcher.confidence ?? rule.confidence;
  const importShown = matcher.file?.test(source.excerpt.text) !== false;
  const judge = (match) => {
    const finding = captured(match, "finding");
    if (!finding) return [];
    const place = source.placeOf(finding);
    if (!followsValues(matcher) && !edits.addedIn(place)) return [];
    const fn = enclosingFunction(finding);
    if (isExempt(matcher, finding, fn)) return [];
    const alias = captured(match, "alias");
    if (alias && !isAlias(matcher, alias, source)) return [];
    const built = captured(match, "built");
    const confidence2 = (needsFunction) => source.confidence(full, importShown && (!needsFunction || source.showsStartOf(fn)));
    if (built) {
      const injections = injectedValues({ ...rule, text: matcher.text ?? rule.text }, built, source);
      const joins = injections.map((injection) => source.placeOf(injection.at));
      const at2 = [...joins, source.placeOf(built)].map((each) => edits.addedIn(each)).find(Boolean);
      if (joins.length === 0 || !at2) return [];
      const apart = at2.endLine < place.line ? `The text that is built here is run at line ${place.line}.` : void 0;
      return [
        { hit: hitOf(rule, at2, confidence2(!injections.some(({ evident }) => evident)), apart), related: [place.line] }
      ];
    }
    const at = edits.addedIn(place);
    const variable = captured(match, "variable");
    const callee = captured(match, "async");
    if (!at || callee && !namesAsyncFunction(callee, source)) return [];
    if (variable && isConstant(piecesOf(variable, source, rule.sanitizers))) return [];
    return [{ hit: hitOf(rule, at, confidence2(variable !== void 0)), related: [place.line] }];
  };
  return scopesOf(matcher, source, edits).flatMap((scope) => source.tree.query(matcher.query, scope).flatMap(judge));
}

// src/core/checks/rules/release/endings.ts
var RELEASING_NAME = /close|release|clean_?up|dispose|destroy|commit|rollback|finish|unlock|shutdown|putconn|cancel/i;
var INSPECTIONS = types(`
  binary_expression comparison_operator not_operator boolean_operator if_statement while_statement for_statement
  for_in_statement for_in_clause enhanced_for_statement interpolation template_substitution assert_statement
  expression_statement`);
function relativeTo(holder, code) {
  return code.startsWith(holder) && !/\w/.test(code.charAt(holder.length)) ? `@${code.slice(holder.length)}` : code;
}
function releasesIn({ fn, holder, matcher }) {
  return fn.descendantsOfType([...CALLS, ...MEMBERS, "method_reference"]).filter((node) => {
    if (CALLS.includes(node.type)) return matcher.release.test(relativeTo(holder, compact(node)));
    const isCallee = field(node.parent, "function")?.id === node.id;
    return !isCallee && matcher.release.test(`${relativeTo(holder, compact(node).replace("::", "."))}(`);
  });
}
function isHandover(reference, resource, releases) {
  const { matcher, fn } = resource;
  const closure = ancestors(reference, fn).findLast(({ type }) => FUNCTIONS.includes(type));
  if (closure && !callTaking(closure)) return true;
  let value = wrapped(reference);
  const access = accessOn(value);
  if (access) {
    if (!matcher.through?.test(memberName(access))) return false;
    const call = callOn(value);
    if (call) return wrapped(call.node).parent?.type === "return_statement";
    if (accessOn(access)) return false;
    value = access;
  }
  const taker = callTaking(value);
  if (taker) {
    if (RELEASING_NAME.test(taker.name) || taker.node.parent?.type === "go_statement") return true;
    if (matcher.borrowers?.test(compact(taker.node))) return false;
    if (matcher.wrappers?.test(compact(taker.node))) return true;
    return !releases.some((release) => release.startIndex > reference.startIndex);
  }
  const { parent } = value;
  if (!parent || INSPECTIONS.includes(parent.type) || field(parent, "name")?.id === value.id) return false;
  if (parent.type === "unary_expression") return field(parent, "operator")?.text === "&";
  if (MEMBERS.includes(parent.type) || field(parent, "function")?.id === value.id) return false;
  const binding = asBinding(parent.type === "expression_list" ? parent.parent : parent);
  return !binding?.targets.some(({ id }) => id === value.id);
}
function endingsOf(resource) {
  const { fn, holder, acquisition } = resource;
  const releases = releasesIn(resource);
  const handovers = fn.descendantsOfType(["identifier", "shorthand_property_identifier", ...MEMBERS]).filter((node) => node.endIndex - node.startIndex === holder.length && node.text === holder).filter((node) => !contains(acquisition, node) && isHandover(node, resource, releases));
  return { releases, handovers };
}
function isSettledBefore({ fn, acquisition, matcher }, { releases }, first) {
  return releases.some((release) => {
    if (release.startIndex > acquisition.startIndex) return false;
    if (enclosingFunction(release)?.id !== fn.id) return true;
    return matcher.holder === "receiver" && (first || release.parent?.type === "defer_statement");
  });
}

// src/core/checks/rules/release/acquisition.ts
function isReleasedByScope({ type, parent }) {
  return type === "resource" || parent?.type === "using_declaration" || /^(final )?@Cleanup\b/.test(parent?.text ?? "");
}
function isLocal(name, fn, source) {
  if (source.dialect === "python") {
    const shared = fn.descendantsOfType(["global_statement", "nonlocal_statement"]).flatMap(parts);
    return !shared.some(({ text: text3 }) => text3 === name);
  }
  const isNamedResult = field(fn, "result")?.descendantsOfType("identifier").some(({ text: text3 }) => text3 === name);
  const declared = source.bindingsIn(fn).find((binding) => binding.kind === "declaration" && binds(binding, name));
  return !isNamedResult && !!declared && !isReleasedByScope(declared.node);
}
function withWrappers(node, matcher) {
  let value = wrapped(node);
  for (let outer = callTaking(value); outer && matcher.wrappers?.test(compact(outer.node)); outer = callTaking(value)) {
    value = wrapped(outer.node);
  }
  return value;
}
function isConsumed(value, matcher) {
  if (!matcher.consumers) return false;
  let last = callOn(value);
  for (let next = last; next; next = callOn(next.node)) last = next;
  const taker = callTaking(value);
  return last ? matcher.consumers.test(last.name) : !!taker && !!matcher.borrowers?.test(compact(taker.node));
}
function goesWithReceiver({ receiver }, fn, source) {
  if (receiver?.type !== "identifier") return !!receiver && receiver.text.endsWith(")");
  const name = receiver.text;
  const managed = fn.descendantsOfType("as_pattern_target").some(({ text: text3 }) => text3 === name);
  const made = !parameterOf(fn, name) && source.bindingsIn(fn).some((binding) => binds(binding, name));
  return managed || made || fn.text.includes(`${name}.close(`);
}
function acquiredBy(call, matcher, fn, source) {
  const held = (holder, error) => ({
    kind: "held",
    resource: { matcher, fn, acquisition: call.node, holder, error }
  });
  const value = withWrappers(call.node, matcher);
  const isStatement = value.parent?.type === "expression_statement";
  if (matcher.holder === "receiver")
    return isStatement && call.receiver ? held(compact(call.receiver)) : { kind: "not_ours" };
  if (matcher.closed_with_receiver && goesWithReceiver(call, fn, source)) return { kind: "not_ours" };
  if (isConsumed(value, matcher)) return { kind: "dropped" };
  const binding = asBinding(value.parent?.type === "expression_list" ? value.parent.parent : value.parent);
  if (!binding || binding.kind === "loop" || binding.values.length !== 1) return { kind: "not_ours" };
  if (asBinding(binding.node.parent)?.values.some(({ id }) => id === binding.node.id)) return { kind: "not_ours" };
  const { targets } = binding;
  const isGo = source.dialect === "go";
  const target = targets[matcher.holder === "second_result" ? 1 : 0];
  if (!target || targets.length !== (isGo ? 2 : 1)) return { kind: "not_ours" };
  if (isGo && target.text === "_")
    return { kind: matcher.confirm?.test(compact(call.node)) === false ? "not_ours" : "dropped" };
  if (target.type !== "identifier" || !isLocal(target.text, fn, source)) return { kind: "not_ours" };
  return held(target.text, isGo && matcher.holder === "result" ? targets[1]?.text : void 0);
}

// src/core/checks/rules/release/effects.ts
var NOTHING = /^(nil|null|None|undefined)$/;
function assumptions({ acquisition, fn }) {
  const known = /* @__PURE__ */ new Map();
  for (const node of ancestors(acquisition, fn)) {
    const [condition, consequence] = [field(node, "condition"), field(node, "consequence")];
    if (!condition || !consequence || acquisition.startIndex < consequence.startIndex) continue;
    known.set(compact(unwrapped(condition)), contains(consequence, acquisition));
  }
  return known;
}
function conditionsWhileHeld(resource) {
  const known = assumptions(resource);
  const evaluate = (condition, fresh, depth) => {
    if (!condition || depth > MAX_DEPTH) return void 0;
    const node = unwrapped(condition);
    const text3 = compact(node);
    const isError = (each) => (
      // Go's rows close themselves when they fail.
      !!each && (fresh && each.text === resource.error || each.text === `${resource.holder}.Err()`)
    );
    if (text3 === resource.holder) return true;
    const namesError = resource.error !== void 0 && text3.includes(resource.error);
    if (!namesError && known.has(text3)) return known.get(text3);
    if (asCall(node)?.args.some(isError)) return false;
    const [left, right] = parts(node);
    const operator = node.children.find(({ id }) => id !== left?.id && id !== right?.id)?.type ?? "";
    const of = (operand) => evaluate(operand, fresh, depth + 1);
    if (["!", "not"].includes(operator)) {
      const operand = of(left);
      return operand === void 0 ? void 0 : !operand;
    }
    if (["&&", "and", "||", "or"].includes(operator)) {
      const decisive = operator === "||" || operator === "or";
      const sides = [of(left), of(right)];
      if (sides.includes(decisive)) return decisive;
      return sides.includes(void 0) ? void 0 : !decisive;
    }
    if (!/^([=!]==?|is|is not)$/.test(operator)) return void 0;
    const equal = /^(=|is$)/.test(operator);
    const withNothing = [left, right].some((side) => NOTHING.test(side?.text ?? ""));
    if (isError(left) || isError(right)) return equal === withNothing;
    return withNothing && [left, right].some((side) => side?.text === resource.holder) ? !equal : void 0;
  };
  return (condition, fresh) => evaluate(condition, fresh, 0);
}
var SELDOM_THROWS = /^(len|print|str|isinstance|(log|logger|logging|LOG|LOGGER|System\.out)\.\w+|[\w.]+\.(append|add|put|get|size|isEmpty|clear|time|\w+Millis))\(|^new \w+(<>)?\(\)$/;
var FLAG = /^(!|not )?[\w.]+$/;
var Effects = class {
  constructor(resource, { releases, handovers }, source) {
    this.resource = resource;
    this.source = source;
    const { fn, error } = resource;
    this.endings = [...releases, ...handovers];
    this.errorAssignments = source.bindingsIn(fn).flatMap((each) => error && binds(each, error) ? each.node : []);
    this.truthOf = conditionsWhileHeld(resource);
  }
  resource;
  source;
  endings;
  errorAssignments;
  truthOf;
  ends(node) {
    return this.endings.some((ending) => contains(node, ending));
  }
  mayThrow(node) {
    const { dialect } = this.source;
    if (dialect === "go" || FUNCTIONS.includes(node.type)) return false;
    const risks = node.descendantsOfType(dialect === "javascript" ? "await_expression" : CALLS);
    return risks.some((risk) => !SELDOM_THROWS.test(compact(risk)));
  }
  /** Code with no control flow of its own. */
  step(node, states) {
    if (contains(node, this.resource.acquisition)) return { next: ["fresh"], jumps: [] };
    if (this.ends(node)) return { next: ["free"], jumps: [] };
    const stale = this.errorAssignments.some((assignment) => contains(node, assignment));
    return {
      next: states.map((state) => stale && state === "fresh" ? "held" : state),
      jumps: this.mayThrow(node) ? states.map((state) => ({ kind: "exception", node, state })) : []
    };
  }
  /** The states in which a condition can have this value. */
  when(condition, value, states) {
    if (!condition) return states;
    const possible = states.filter(
      (state) => state === "free" || this.truthOf(condition, state === "fresh") !== !value
    );
    const errorIsNil = compact(condition) === `${this.resource.error ?? ""}${value ? "==" : "!="}nil`;
    return errorIsNil ? [...new Set(possible.map((state) => state === "held" ? "fresh" : state))] : possible;
  }
  /** `if (!done) release()`: the author keeps track of something that these states do not. */
  isGuardedRelease(node, condition, taken) {
    if (!this.ends(node) || contains(node, this.resource.acquisition) || !taken.next.includes("free")) return false;
    const { text: text3 } = unwrapped(condition);
    const inCleanUp = ancestors(node, this.resource.fn).some(({ type }) => type === "finally_clause");
    return inCleanUp || FLAG.test(text3) || text3.split(/[^\w.]+/).some((word) => relativeTo(this.resource.holder, word).startsWith("@"));
  }
};

// src/core/checks/rules/release/flow.ts
var NOWHERE = { next: [], jumps: [] };
function merge(flows) {
  return { next: [...new Set(flows.flatMap(({ next }) => next))], jumps: flows.flatMap(({ jumps }) => jumps) };
}
function statesOf(jumps, ...kinds) {
  return [...new Set(jumps.filter(({ kind }) => kinds.includes(kind)).map(({ state }) => state))];
}
function without(jumps, ...kinds) {
  return jumps.filter(({ kind }) => !kinds.includes(kind));
}

// src/core/checks/rules/release/paths.ts
var SEQUENCES = types(`
  block statement_block statement_list constructor_body else_clause finally_clause with_statement labeled_statement
  synchronized_statement`);
var LOOPS2 = types("for_statement for_in_statement while_statement do_statement enhanced_for_statement");
var SWITCHES = types(`
  expression_switch_statement type_switch_statement select_statement switch_statement switch_expression match_statement`);
var CASES = types(`
  expression_case type_case communication_case default_case switch_case switch_default switch_block_statement_group
  switch_rule case_clause`);
var FALLS_THROUGH = types("switch_case switch_default switch_block_statement_group");
var JUMPS = {
  return_statement: "return",
  throw_statement: "throw",
  raise_statement: "throw",
  break_statement: "break",
  continue_statement: "continue"
};
var NEVER_RETURNS = /^(panic|(os|sys|process|System)\.[eE]xit|[\w.]+\.(Fatal|Panic)(f|ln)?)\(/;
var MAX_STEPS2 = 2e4;
var Walk = class {
  constructor(resource, effects, source) {
    this.resource = resource;
    this.effects = effects;
    this.source = source;
  }
  resource;
  effects;
  source;
  steps = 0;
  depth = 0;
  giveUp() {
    this.source.incomplete = true;
    return NOWHERE;
  }
  run(node, states) {
    if (!node || states.length === 0) return { next: states, jumps: [] };
    if (++this.steps > MAX_STEPS2 || this.depth > MAX_DEPTH) return this.giveUp();
    this.depth++;
    const flow = this.statement(node, states);
    this.depth--;
    return flow;
  }
  statement(node, states) {
    const { type } = node;
    if (SEQUENCES.includes(type)) return this.sequence(parts(node), states);
    if (type === "if_statement") return this.branch(node, node.childrenForFieldName("alternative"), states);
    if (LOOPS2.includes(type)) return this.loop(node, states);
    if (SWITCHES.includes(type)) return this.choice(node, states);
    if (type.startsWith("try_")) return this.attempt(node, states);
    const kind = JUMPS[type];
    const isLabelled = (kind === "break" || kind === "continue") && parts(node).length > 0;
    if (isLabelled || /^(goto|fallthrough)_/.test(type) || NEVER_RETURNS.test(compact(node))) return NOWHERE;
    const flow = this.effects.step(node, states);
    return kind ? { next: [], jumps: [...flow.jumps, ...flow.next.map((state) => ({ kind, node, state }))] } : flow;
  }
  sequence(nodes, states) {
    const flow = { next: states, jumps: [] };
    for (const node of nodes) {
      const { next, jumps } = this.run(node, flow.next);
      flow.next = next;
      flow.jumps.push(...jumps);
    }
    return flow;
  }
  branch(node, [alternative, ...later], states) {
    if (later.length > MAX_DEPTH) return this.giveUp();
    const condition = field(node, "condition");
    const head = this.sequence([field(node, "initializer"), condition], states);
    const taken = this.run(field(node, "consequence"), this.effects.when(condition, true, head.next));
    const rest = this.effects.when(condition, false, head.next);
    const other = alternative?.type === "elif_clause" ? this.branch(alternative, later, rest) : this.run(alternative, rest);
    const flow = merge([{ next: [], jumps: head.jumps }, taken, other]);
    return condition && !alternative && this.effects.isGuardedRelease(node, condition, taken) ? { ...flow, next: ["free"] } : flow;
  }
  loop(node, states) {
    const { acquisition, holder, matcher } = this.resource;
    const body = field(node, "body");
    const header = parts(node).filter(({ id, type }) => id !== body?.id && type !== "else_clause");
    const head = this.sequence(header, states);
    const turn = this.run(body, head.next);
    let again = [.../* @__PURE__ */ new Set([...turn.next, ...statesOf(turn.jumps, "continue")])];
    const jumps = [...head.jumps, ...without(turn.jumps, "break", "continue")];
    if (body && contains(body, acquisition) && again.some((state) => state !== "free")) {
      const releasedElsewhere = this.effects.endings.some(
        (ending) => ending.startIndex > node.endIndex || contains(body, ending) && ending.endIndex < acquisition.startIndex
      );
      const skip = turn.jumps.find(({ kind, state }) => kind === "continue" && state !== "free");
      if (!releasedElsewhere) jumps.push({ kind: "repeat", node: skip?.node ?? node, state: "held" });
      again = ["free"];
    }
    const conditions = header.map((part) => compact(unwrapped(part)));
    const endless = conditions.every((text3) => /^(true|True|1|;)$/.test(text3));
    const exhausts = conditions.some((text3) => matcher.exhausted?.test(relativeTo(holder, text3)));
    const finished = endless ? [] : exhausts ? ["free"] : [...head.next, ...again];
    const otherwise = this.run(field(node, "alternative"), finished);
    return merge([otherwise, { next: statesOf(turn.jumps, "break"), jumps }]);
  }
  choice(node, states) {
    const subject = field(node, "value", "condition", "subject");
    const head = this.sequence([field(node, "initializer"), subject], states);
    if (subject && subject.text === this.resource.error) return NOWHERE;
    const cases = parts(field(node, "body") ?? node).filter(({ type }) => CASES.includes(type));
    const flows = [{ next: [], jumps: head.jumps }];
    let untaken = head.next;
    let falling = [];
    for (const each of cases) {
      const test = subject ? void 0 : parts(field(each, "value"))[0];
      const flow2 = this.sequence(parts(each), [.../* @__PURE__ */ new Set([...this.effects.when(test, true, untaken), ...falling])]);
      untaken = this.effects.when(test, false, untaken);
      falling = FALLS_THROUGH.includes(each.type) ? flow2.next : [];
      flows.push(falling.length > 0 ? { ...flow2, next: [] } : flow2);
    }
    const complete = cases.some(({ text: text3 }) => /^(default|case _:)/.test(text3)) || cases.every((each) => this.effects.ends(each));
    const flow = merge([
      ...flows,
      { next: complete || node.type === "select_statement" ? falling : [...falling, ...untaken], jumps: [] }
    ]);
    if (node.type === "match_statement") return flow;
    return merge([
      { next: statesOf(flow.jumps, "break"), jumps: [] },
      { ...flow, jumps: without(flow.jumps, "break") }
    ]);
  }
  attempt(node, states) {
    const clauses = (...kinds) => parts(node).filter(({ type }) => kinds.includes(type));
    const handlers = clauses("catch_clause", "except_clause");
    const body = this.sequence([field(node, "resources"), field(node, "body")], states);
    const thrown = statesOf(body.jumps, "throw", "exception");
    const caught = handlers.map((handler) => this.run(parts(handler).at(-1), [.../* @__PURE__ */ new Set([...thrown, "free"])]));
    const uncaught = handlers.length > 0 ? without(body.jumps, "throw", "exception") : body.jumps;
    const flow = merge([{ next: [], jumps: uncaught }, this.run(clauses("else_clause")[0], body.next), ...caught]);
    const [finalizer] = clauses("finally_clause");
    if (!finalizer) return flow;
    const reached = /* @__PURE__ */ new Set([...flow.next, ...flow.jumps.map(({ state }) => state)]);
    const after = new Map([...reached].map((state) => [state, this.run(finalizer, [state]).next]));
    return {
      next: [...new Set(flow.next.flatMap((state) => after.get(state) ?? []))],
      jumps: flow.jumps.flatMap((jump) => (after.get(jump.state) ?? []).map((state) => ({ ...jump, state })))
    };
  }
};
function exitsWhileHeld(resource, endings, source) {
  const { fn, matcher } = resource;
  const walk = new Walk(resource, new Effects(resource, endings, source), source);
  const { next, jumps } = walk.run(field(fn, "body"), ["free"]);
  const exits = [...jumps, ...next.map((state) => ({ kind: "end", node: fn, state }))].filter(
    ({ state }) => state !== "free"
  );
  const guards = matcher.exceptions && endings.releases.some((release) => enclosingFunction(release)?.id === fn.id);
  return [...without(exits, "exception"), ...exits.filter(({ kind }) => kind === "exception" && guards)];
}

// src/core/checks/rules/release/leaks.ts
var TAKES_FOR_CALLER = /^_*(try_?)?([rw]?lock(?!ed)|acquire|begin|a?enter_|start_?t(x|ransaction)|set_?up)/i;
function isCallOf(pattern2, node) {
  const match = pattern2.exec(compact(node));
  const args = match && field(node, "arguments");
  if (!args) return false;
  const opening = compact(node, args.startIndex).length;
  return match.index < opening && match.index + match[0].length > opening;
}
function hasCounterpart({ fn, holder, matcher }, source) {
  const lastName = holder.slice(holder.lastIndexOf(".") + 1);
  return source.functions().some((other) => {
    if (other.id === fn.id || !other.text.includes(lastName)) return false;
    if (!source.mayRead(other)) return true;
    if (enclosingFunction(other)) return false;
    const calls = source.callsIn(other).map(({ node }) => compact(node)).filter((code) => code.includes(`${lastName}.`));
    const released = calls.some(
      (code) => matcher.release.test(`@${code.slice(code.indexOf(`${lastName}.`) + lastName.length)}`)
    );
    return released && !calls.some((code) => matcher.acquire.test(code) || /\.try_?r?lock/i.test(code));
  });
}
function leakOf(resource, isFirst, source) {
  const { fn, acquisition, holder, matcher } = resource;
  const { confirm } = matcher;
  if (confirm && !fn.descendantsOfType(CALLS).some((call) => confirm.test(relativeTo(holder, compact(call))))) return;
  const endings = endingsOf(resource);
  if (isSettledBefore(resource, endings, isFirst)) return void 0;
  const exits = exitsWhileHeld(resource, endings, source);
  if (exits.length === 0) return void 0;
  if (matcher.holder === "receiver" && (TAKES_FOR_CALLER.test(functionName(fn)) || hasCounterpart(resource, source)))
    return void 0;
  return { fn, acquisition, holder, everReleased: endings.releases.length > 0, exits };
}
function leaksIn(fn, matcher, source) {
  if (fn.hasError || !matcher.mentions.test(fn.text) || !source.mayRead(fn)) return [];
  const holders = /* @__PURE__ */ new Set();
  return source.callsIn(fn).filter(({ node }) => isCallOf(matcher.acquire, node) && enclosingFunction(node)?.id === fn.id).flatMap((call) => {
    if (!source.mayRead(fn)) return [];
    const acquired = acquiredBy(call, matcher, fn, source);
    if (acquired.kind === "not_ours") return [];
    if (acquired.kind === "dropped") return { fn, acquisition: call.node, everReleased: false, exits: [] };
    const isFirst = !holders.has(acquired.resource.holder);
    holders.add(acquired.resource.holder);
    return leakOf(acquired.resource, isFirst, source) ?? [];
  });
}

// src/core/checks/rules/release/check.ts
function keyOf({ fn, holder }, matcher) {
  return JSON.stringify([matcher.acquire.source, functionName(fn), holder]);
}
function leakKeys(matcher, source) {
  return source.functions().flatMap((fn) => leaksIn(fn, matcher, source).map((leak) => keyOf(leak, matcher)));
}
function wayOut({ kind, node }, source) {
  const { line } = source.placeOf(node);
  if (kind === "end") return "on a path that reaches the end of the function";
  if (kind === "repeat") return `when the loop goes on from line ${line}`;
  return kind === "return" ? `when line ${line} returns` : `${kind === "throw" ? "when" : "if"} line ${line} throws`;
}
function describe({ holder, everReleased, acquisition }, exit, source) {
  if (holder === void 0 || !exit) return "The result is not kept, so nothing can release it.";
  const name = /^[\w.]{1,60}$/.test(holder) ? `\`${holder}\`` : "the object";
  const taken = `What line ${source.placeOf(acquisition).line} acquires through ${name}`;
  return everReleased ? `${taken} is still held ${wayOut(exit, source)}.` : `${taken} is neither released nor handed on.`;
}
function removesCleanUp({ fn, holder }, matcher, source, edits) {
  if (holder === void 0) return false;
  return edits.removedFrom(source.placeOf(fn)).some(({ text: text3 }) => {
    const code = text3.replace(/\s+/g, "");
    const fromHolder = code.split(holder).slice(1);
    const releases = fromHolder.some((rest) => matcher.release.test(relativeTo(holder, holder + rest)));
    return releases || fromHolder.length > 0 && /^(defer|with|try\()|close|release/i.test(code);
  });
}
function checkRelease(rule, matcher, source, edits) {
  const importShown = matcher.file?.test(source.excerpt.text) !== false;
  return source.functions().filter((fn) => edits.touches(source.placeOf(fn))).flatMap((fn) => leaksIn(fn, matcher, source)).flatMap((leak) => {
    const acquired = source.placeOf(leak.acquisition);
    const added = edits.addedIn(acquired);
    const newExit = leak.exits.find(({ kind, node }) => kind !== "end" && edits.added.has(source.placeOf(node).line));
    const exitLine = newExit && source.placeOf(newExit.node).line;
    const removed = removesCleanUp(leak, matcher, source, edits) ? acquired : void 0;
    const place = added ?? removed ?? (exitLine === void 0 ? void 0 : { line: exitLine, endLine: exitLine });
    if (!place) return [];
    const full = Math.min(matcher.confidence ?? rule.confidence, functionName(leak.fn) === "main" ? UNSURE : 1);
    const confidence2 = source.confidence(full, importShown && (!leak.holder || source.showsAllOf(leak.fn)));
    const detail = describe(leak, newExit ?? leak.exits[0], source);
    return {
      hit: hitOf(rule, place, confidence2, !added && removed ? `The change removes clean-up. ${detail}` : detail),
      related: [acquired.line],
      key: keyOf(leak, matcher),
      acquisitionAdded: added !== void 0
    };
  });
}

// src/core/checks/rules/syntax/source.ts
var OPENINGS = {
  go: ["func _() {", ""],
  javascript: ["function _() {", "class _ {", "class _ { _() {"],
  java: ["class C {", "class C { void m() {"]
};
var TOKENS = /"(?:[^"\\\n]|\\.)*"?|'(?:[^'\\\n]|\\.)*'?|`[^`]*`?|\/\/.*|[{}()[\]]/g;
var CLOSERS = { "{": "}", "(": ")", "[": "]" };
function imbalance(text3) {
  const open = [];
  let closed = 0;
  for (const [token] of text3.matchAll(TOKENS)) {
    const closer = CLOSERS[token];
    if (closer) open.push(closer);
    else if (token === open.at(-1)) open.pop();
    else if (token === "}") closed++;
  }
  return { closed, closers: open.reverse().join("") };
}
function completions(dialect, text3) {
  if (dialect === "python") return [`${/^[\r\n]*[ \t]/.test(text3) ? "def _():" : ""}
${text3}`];
  const { closed, closers } = imbalance(text3);
  const openings = /^[\r\n]*[ \t}]/.test(text3) ? OPENINGS[dialect] : ["", ...OPENINGS[dialect]];
  return openings.map((opening) => {
    const depth = opening.split("{").length - 1;
    const before = opening + " {".repeat(Math.max(0, closed - depth));
    return `${before}
${text3}${closers}${"}".repeat(Math.max(0, depth - closed))}
`;
  });
}
var PATCH_DISCOUNT = 0.05;
var READING_BUDGET = 3e6;
var Source = class {
  constructor(tree, dialect, excerpt2, padding) {
    this.tree = tree;
    this.dialect = dialect;
    this.excerpt = excerpt2;
    this.padding = padding;
  }
  tree;
  dialect;
  excerpt;
  padding;
  /** Some code was too large or too deep to follow, so a finding may have been missed. */
  incomplete = false;
  bindings = /* @__PURE__ */ new Map();
  calls = /* @__PURE__ */ new Map();
  budget = READING_BUDGET;
  byName = once(() => groupBy(this.functions(), (fn) => [functionName(fn)]));
  knownLastLine;
  get lastLine() {
    return this.knownLastLine ??= this.excerpt.firstLine + this.excerpt.text.trimEnd().split("\n").length - 1;
  }
  placeOf(node) {
    const first = this.excerpt.firstLine - this.padding;
    return { line: first + node.startPosition.row, endLine: first + node.endPosition.row };
  }
  // Python's `lambda` keyword has the type of the expression that it starts.
  functions = once(() => this.tree.root.descendantsOfType(FUNCTIONS).filter((fn) => fn.children.length > 0));
  functionsNamed(name) {
    return this.byName().get(name) ?? [];
  }
  bindingsIn(scope) {
    const found = this.bindings.get(scope.id) ?? bindingsIn(scope);
    this.bindings.set(scope.id, found);
    return found;
  }
  callsIn(scope) {
    const found = this.calls.get(scope.id) ?? scope.descendantsOfType(CALLS).flatMap((node) => asCall(node) ?? []);
    this.calls.set(scope.id, found);
    return found;
  }
  /** Charges one reading of a node to the budget. */
  mayRead(node) {
    this.budget -= node.endIndex - node.startIndex;
    this.incomplete ||= this.budget < 0;
    return this.budget >= 0;
  }
  showsStartOf(node) {
    return this.excerpt.whole || !!node && this.placeOf(node).line >= this.excerpt.firstLine;
  }
  /** In Python only the code that follows shows that a block has ended. */
  showsAllOf(node) {
    const end = this.placeOf(node).endLine + (this.dialect === "python" ? 1 : 0);
    return this.excerpt.whole || this.showsStartOf(node) && end <= this.lastLine;
  }
  /** `shown` says whether the excerpt holds all the code on which the answer depends. */
  confidence(full, shown) {
    if (this.excerpt.whole) return full;
    return shown ? Math.round((full - PATCH_DISCOUNT) * 100) / 100 : Math.min(full, UNSURE);
  }
};
async function withSource({ syntax, language, dialect }, excerpt2, use) {
  for (const text3 of excerpt2.whole ? [] : completions(dialect, excerpt2.text)) {
    const outcome = await syntax.parse(
      language,
      text3,
      (tree) => tree.root.hasError ? void 0 : { value: use(new Source(tree, dialect, excerpt2, 1)) }
    );
    if (outcome) return outcome.value;
  }
  return syntax.parse(language, excerpt2.text, (tree) => use(new Source(tree, dialect, excerpt2, 0)));
}

// src/core/checks/rules/code.ts
async function checkCode(all, subject, syntax) {
  const { path, excerpt: excerpt2, edits, baseText } = subject;
  const language = languageOf(path);
  const dialect = DIALECTS.find((each) => each === dialectOf(path));
  if (!language || !dialect || isTestPath(path)) return { candidates: [], skipped: [] };
  const mayMatch = (matcher, text3) => matcher.language === dialect && matcher.mentions.test(text3) && (!excerpt2.whole || matcher.file?.test(excerpt2.text) !== false);
  const rules = all.filter((rule) => !rule.skip_paths?.test(path));
  const queries = rules.filter((rule) => rule.check === "query").flatMap((rule) => rule.matchers.map((matcher) => ({ rule, matcher }))).filter(
    ({ matcher }) => edits.added.size > 0 && mayMatch(matcher, followsValues(matcher) ? excerpt2.text : edits.shown)
  );
  const releases = rules.filter((rule) => rule.check === "release").flatMap((rule) => rule.matchers.map((matcher) => ({ rule, matcher }))).filter(({ matcher }) => mayMatch(matcher, excerpt2.text));
  const due = [...new Set([...queries, ...releases].map(({ rule }) => rule.id))];
  const grammar = { syntax, language, dialect };
  const parses = due.length > 0 && await unlessOverrun(withSource(grammar, excerpt2, () => true));
  if (!parses) return { candidates: [], skipped: due };
  const skipped = /* @__PURE__ */ new Set();
  const attempt = async (id, text3, check) => {
    const outcome = await unlessOverrun(
      withSource(grammar, text3, (source) => ({ found: check(source), incomplete: source.incomplete }))
    );
    if (!outcome || outcome.incomplete) skipped.add(id);
    return outcome?.found;
  };
  const found = [];
  for (const [id, own] of groupBy(queries, ({ rule }) => [rule.id])) {
    const matches = await attempt(
      id,
      excerpt2,
      (source) => own.flatMap(({ rule, matcher }) => checkQuery(rule, matcher, source, edits))
    );
    found.push(matches ?? []);
  }
  for (const [id, own] of groupBy(releases, ({ rule }) => [rule.id])) {
    const leaks = await attempt(
      id,
      excerpt2,
      (source) => own.flatMap(({ rule, matcher }) => checkRelease(rule, matcher, source, edits))
    );
    const inDoubt = ({ acquisitionAdded }) => !acquisitionAdded;
    const keys = baseText !== void 0 && leaks?.some(inDoubt) ? await attempt(
      id,
      { text: baseText, firstLine: 1, whole: true },
      (source) => own.flatMap(({ matcher }) => leakKeys(matcher, source))
    ) : [];
    const before = keys && new Set(keys);
    found.push(leaks?.filter((leak) => !inDoubt(leak) || before?.has(leak.key) === false) ?? []);
  }
  return { candidates: found.flat(), skipped: [...skipped] };
}

// src/core/checks/rules/excerpt.ts
function excerptsOf(file, headText) {
  if (headText !== void 0) return [{ text: headText, firstLine: 1, whole: true }];
  return file.hunks.flatMap((hunk) => {
    const lines = hunk.lines.filter((line) => line.kind !== "removed");
    if (!lines[0]) return [];
    const whole2 = file.status === "added" && lines.length === file.additions;
    return { text: lines.map((line) => `${line.text}
`).join(""), firstLine: lines[0].newLine, whole: whole2 };
  });
}
var Edits = class {
  added = /* @__PURE__ */ new Set();
  removed = [];
  /** The text of the hunks, context included. */
  shown;
  touched = /* @__PURE__ */ new Set();
  constructor(file) {
    const lines = file.hunks.flatMap((hunk) => hunk.lines);
    for (const line of lines) {
      if (line.kind === "added") this.added.add(line.newLine);
      if (line.kind === "removed") this.removed.push(line);
      if (line.kind !== "context") this.touched.add(line.newLine);
    }
    this.shown = lines.map((line) => line.text).join("\n");
  }
  /** A removal just past the last line counts: in Python that is where a function's end was. */
  touches({ line, endLine }) {
    for (let at = line; at <= endLine + 1; at++) if (this.touched.has(at)) return true;
    return false;
  }
  removedFrom({ line, endLine }) {
    return this.removed.filter(({ newLine }) => newLine >= line && newLine <= endLine + 1);
  }
  /** The first run of added lines in a place. */
  addedIn({ line, endLine }) {
    let first = line;
    while (first <= endLine && !this.added.has(first)) first++;
    if (first > endLine) return void 0;
    let last = first;
    while (last < endLine && this.added.has(last + 1)) last++;
    return { line: first, endLine: last };
  }
};

// src/core/checks/rules/secrets.ts
var isSamplePath = matcherOf([
  "{doc,docs,example,examples,sample,samples,fixture,fixtures,__fixtures__,mocks,__mocks__,benchmarks}",
  "*.{md,mdx,rst,adoc,snap,example,sample,template,dist}"
]);
function lineCounter(text3, firstLine) {
  let line = firstLine;
  let lineEnd = text3.indexOf("\n");
  return (offset) => {
    for (; lineEnd >= 0 && lineEnd < offset; lineEnd = text3.indexOf("\n", lineEnd + 1)) line++;
    return line;
  };
}
async function checkSecrets(all, { path, excerpt: excerpt2, edits }, scanner) {
  const rules = all.filter((rule) => rule.check === "secret");
  if (rules.length === 0 || edits.added.size === 0) return [];
  const sample = isTestPath(path) || isSamplePath(path);
  const lineAt = lineCounter(excerpt2.text, excerpt2.firstLine);
  const spans = (await scanner.scan(excerpt2.text)).toSorted((a, b) => a.start - b.start);
  const byLine = /* @__PURE__ */ new Map();
  for (const { start, end, kind } of spans) {
    const rule = rules.find(({ kinds }) => kinds.test(kind));
    const confidence2 = sample ? rule?.in_samples : rule?.confidence;
    if (!rule || confidence2 === void 0 || rule.skip_paths?.test(path)) continue;
    const line = lineAt(start);
    const place = edits.addedIn({ line, endLine: line + excerpt2.text.slice(start, end - 1).split("\n").length - 1 });
    if (!place) continue;
    const above = byLine.get(place.line - 1);
    if (rule.multiline && above?.hit.ruleId === rule.id) {
      above.hit.endLine = place.endLine;
      byLine.set(place.endLine, above);
      continue;
    }
    if ((byLine.get(place.line)?.hit.confidence ?? 0) >= confidence2) continue;
    const detail = `The change adds what looks like a secret (${kind}).`;
    byLine.set(place.line, { hit: hitOf(rule, place, confidence2, detail), related: rule.multiline ? [line - 1] : [] });
  }
  return [...new Set(byLine.values())];
}

// src/core/checks/rules/suppression.ts
var MARKER = /\binquest-ignore:?[ \t]+([\w/-]+(?:[ \t]*,[ \t]*[\w/-]+)*)/i;
var STRING_OR_COMMENT2 = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'|`[^`]*`|(\/\/|\/\*|#|<!--|--\s|^\s*[*;])/g;
function commentIn(line) {
  if (!MARKER.test(line)) return void 0;
  const start = [...line.matchAll(STRING_OR_COMMENT2)].find((token) => token[1] !== void 0)?.index;
  const list2 = start === void 0 ? void 0 : MARKER.exec(line.slice(start))?.[1];
  if (list2 === void 0) return void 0;
  return { rules: list2.toLowerCase().split(/\s*,\s*/), alone: /^[\s{]*$/.test(line.slice(0, start)) };
}
function suppressionsIn({ excerpt: excerpt2, edits, baseText }) {
  const lines = splitLines(excerpt2.text);
  const textAt = (line) => lines[line - excerpt2.firstLine] ?? "";
  const isNew = (line) => edits.added.has(line) || baseText?.includes(textAt(line)) === false;
  return ({ hit, related }) => {
    const suppresses = (line, mustBeAlone) => {
      const comment = commentIn(textAt(line));
      return !!comment && (comment.alone || !mustBeAlone) && comment.rules.some((name) => coversRule(name, hit.ruleId));
    };
    const comments = [hit.line, hit.endLine, ...related].flatMap((line) => [
      ...suppresses(line, false) ? [line] : [],
      ...suppresses(line - 1, true) ? [line - 1] : []
    ]);
    if (comments.length === 0) return "none";
    return comments.every(isNew) ? "new" : "old";
  };
}

// src/core/checks/rules/run.ts
function onePerRuleAndLine(candidates) {
  const surestLast = candidates.toSorted((a, b) => a.hit.confidence - b.hit.confidence);
  const unique = new Map(surestLast.map((candidate) => [`${candidate.hit.ruleId}:${candidate.hit.line}`, candidate]));
  return [...unique.values()].sort((a, b) => a.hit.line - b.hit.line || a.hit.ruleId.localeCompare(b.hit.ruleId, "en"));
}
async function runRules(rules, { file, headText, baseText, honourNewSuppressions }, ports) {
  const result = { hits: [], suppressed: [], skipped: [] };
  if (file.status === "deleted" || file.kind !== "text" || file.hunks.length === 0) return result;
  const edits = new Edits(file);
  for (const excerpt2 of excerptsOf(file, headText)) {
    const subject = { path: file.path, excerpt: excerpt2, edits, baseText };
    const secrets = await checkSecrets(rules.enabled(), subject, ports.secrets);
    const code = await checkCode(rules.enabled(), subject, ports.syntax);
    result.skipped = [.../* @__PURE__ */ new Set([...result.skipped, ...code.skipped])];
    const candidates = [...secrets, ...code.candidates];
    if (candidates.length === 0) continue;
    const suppressionOf = suppressionsIn(subject);
    for (const candidate of onePerRuleAndLine(candidates)) {
      const suppression = suppressionOf(candidate);
      if (suppression === "none" || suppression === "new" && !honourNewSuppressions) result.hits.push(candidate.hit);
      else result.suppressed.push({ ...candidate.hit, addedByChange: suppression === "new" });
    }
  }
  return result;
}

export {
  proseOf,
  vocabulariesOf,
  isSubject,
  bestReferences,
  SkillProblem,
  FRONT_MATTER,
  parseMapping,
  skillName,
  referencesOf,
  choicesOf,
  unknownNames,
  GUIDELINE_NAMES,
  ruleFileAt,
  isDesignDocument,
  skillFolderOf,
  isSensitivePath,
  FACTS,
  factsOf,
  MAX_CODE_LINE_CHARS,
  wordsOf2 as wordsOf,
  isCompound,
  isComment,
  inString,
  declares,
  optional,
  NUL_SIGN,
  numbered,
  excerpt,
  collapsePaths,
  historyTool,
  UNTRACKED,
  isByChoice,
  tidyPath,
  createReader,
  UNREADABLE,
  sourceOf,
  trustedSource,
  unmatched,
  noticesFrom,
  installSkills,
  missingTests,
  loadRules,
  runRules
};
