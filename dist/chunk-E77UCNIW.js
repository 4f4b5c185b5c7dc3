import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  estimateTokens
} from "./chunk-LMVHHMWX.js";
import {
  joinResults
} from "./chunk-62FVVLDV.js";
import {
  timeSpent
} from "./chunk-FA7K2ABX.js";
import {
  MASK,
  isMasked
} from "./chunk-QMTAWM2Z.js";
import {
  visible
} from "./chunk-7AE4XUSY.js";
import {
  basePath,
  changedLines,
  existsOn,
  lineOn
} from "./chunk-WXTQDPUM.js";
import {
  MAX_LINE_CHARS,
  pLimit
} from "./chunk-WNMUNWV4.js";
import {
  digest
} from "./chunk-ECQ5ZF5K.js";
import {
  clip,
  flag,
  globs,
  isSourcePath,
  isTestPath,
  languageOf,
  list,
  matcherOf,
  memoise,
  nearest,
  plural,
  require_dist,
  splitLines,
  text,
  whole
} from "./chunk-A23WIAKZ.js";
import {
  CATEGORIES,
  SEVERITIES,
  dropping,
  isSecret
} from "./chunk-TZZ4RD2W.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError,
  messageOf,
  toInquestError
} from "./chunk-Y5X67PHX.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/core/code-map/build.ts
import { basename as basename3 } from "node:path/posix";

// src/core/code-map/declaration.ts
var MAX_SIGNATURE_CHARS = 160;
function enclosing(declarations, line) {
  return declarations.findLast((found) => found.kind !== "variable" && found.line <= line && line <= found.endLine);
}
function ownName({ name }) {
  return name.slice(name.lastIndexOf(".") + 1);
}

// src/core/repository/read-text.ts
async function readText(tree, path) {
  const content = await tree.read(path);
  return content.kind === "text" ? content.text : "";
}

// src/core/code-map/entries.ts
var MIN_STRENGTH = 0.25;
var MAX_LINES_PER_FILE = 4;
var MAX_PARSED_FILES = 6;
var MAX_QUOTE_CHARS = 120;
var UNFINISHED = /[(,<]\s*(?:(?:#|\/\/).*)?$/;
function labelOf({ role, declares: declares2, name }) {
  if (role === "definition") return "defines";
  return declares2 ? `also declares ${name}` : `uses ${name}`;
}
function worthShowing(file) {
  const ties = file.ties.filter(({ strength, ambiguous }) => strength >= MIN_STRENGTH && (!ambiguous || file.namesake !== void 0)).filter(({ role, touch }) => touch !== "container" && (role !== "peer" || touch === "dropped"));
  return ties.filter((tie, at) => ties.findIndex(({ line }) => line === tie.line) === at).slice(0, MAX_LINES_PER_FILE);
}
function entriesOf(file) {
  const { path, namesake, score } = file;
  const entries = worthShowing(file).map((tie, at) => ({ path, tie, worth: score - at }));
  return entries.length === 0 && namesake !== void 0 ? [{ path, worth: score }] : entries;
}
function headingOf(path, otherChanged) {
  const notes = [isTestPath(path) && "test", otherChanged.has(path) && "also changed, outside this batch"];
  const note = notes.filter(Boolean).join("; ");
  return `${new RegExp("\\p{C}", "u").test(path) ? JSON.stringify(path) : path}${note && ` (${note})`}
`;
}
function lineOf(tie, code) {
  const quote = code.replace(/\s+/g, " ").trim().replace(/ ?[{:;]$/, "");
  return `  ${tie.line} ${labelOf(tie)}: ${clip(quote, MAX_QUOTE_CHARS)}
`;
}
async function describeFiles(files, { head, outliner }, otherChanged, maxTokens) {
  const parsed = /* @__PURE__ */ new Set();
  const textOf2 = memoise(Infinity, (path) => readText(head, path));
  async function codeOf({ path, line, name, declares: declares2 }) {
    const text3 = await textOf2(path);
    const code = text3.split("\n", line)[line - 1] ?? "";
    if (!code.includes(name)) return void 0;
    if (!declares2 || !UNFINISHED.test(code) || parsed.size >= MAX_PARSED_FILES && !parsed.has(path)) return code;
    parsed.add(path);
    const declarations = await outliner.outline(path, text3);
    return declarations.findLast((found) => found.line <= line && ownName(found) === name)?.signature ?? code;
  }
  const sections = /* @__PURE__ */ new Map();
  let left = maxTokens;
  for (const { path, tie } of files.flatMap(entriesOf).sort((a, b) => b.worth - a.worth)) {
    const heading = sections.has(path) ? "" : headingOf(path, otherChanged);
    if (tie && estimateTokens(heading + lineOf(tie, tie.text)) > left) continue;
    const code = tie ? await codeOf(tie) : "";
    if (code === void 0) continue;
    const addition = heading + (tie ? lineOf(tie, code) : "");
    if (estimateTokens(addition) > left) continue;
    left -= estimateTokens(addition);
    sections.set(path, (sections.get(path) ?? "") + addition);
  }
  return [...sections.values()].join("").trimEnd();
}

// src/core/code-map/imports.ts
import { basename, dirname, join } from "node:path/posix";

// src/core/code-map/languages.ts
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

// src/core/code-map/source-lines.ts
var MAX_CODE_LINE_CHARS = 300;
var WORD = /[A-Za-z_]\w*/g;
function wordsOf(line) {
  return line.length > MAX_CODE_LINE_CHARS ? [] : [...line.matchAll(WORD)];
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

// src/core/code-map/imports.ts
var QUOTED = /(?:\b(?:from|import|require(?:_once|_relative)?|include(?:_once)?)[ (]{1,2}|^(?:import |\t)(?:[\w.]+ )?(?="[^"]+"$))["'<]([^"'>\s]+)["'>]/;
var DOTTED = /^\s*(?:pub )?(?:from|import(?: static)?|use|using|mod) ([\w.:\\]+)(?: import \(?([\w, ]+)|\{([\w, ]+))?/;
function withoutExtension(path) {
  return path.replace(/(?<=[^/.])(?:\.d)?\.\w+$/, "");
}
function moduleOf(path) {
  return path.endsWith(".go") ? dirname(path) : withoutExtension(path).replace(/\/(?:index|__init__|mod)$/, "");
}
function importsOn(path, line) {
  if (line.length > MAX_CODE_LINE_CHARS) return [];
  const quoted = QUOTED.exec(line)?.[1];
  if (quoted !== void 0) {
    const module2 = path.endsWith(".go") ? quoted : moduleOf(quoted).replace(/^[@~]\//, "");
    return [quoted.startsWith(".") || line.includes("require_relative") ? join(dirname(path), module2) : module2];
  }
  const [, dotted, listed2, braced] = DOTTED.exec(line) ?? [];
  if (dotted === void 0) return [];
  const dots = /^\.*/.exec(dotted)?.[0].length ?? 0;
  const parts2 = dotted.split(/[.:\\]+/).filter((part) => !/^(?:crate|self|super|)$/.test(part));
  const module = join(dots > 0 ? join(dirname(path), "../".repeat(dots - 1)) : "", ...parts2).replace(/\/$/, "");
  const members = (listed2 ?? braced)?.split(/[, ]+/).map((member) => join(module, member)) ?? [];
  const owner = /::|static /.test(line) && parts2.length > 1 ? [dirname(module)] : [];
  return [module, ...members, ...owner];
}
function importsFile(modules, path) {
  const target = path.endsWith(".cs") ? dirname(path).replaceAll(".", "/") : moduleOf(path);
  const name = basename(target);
  return modules.some(
    (module) => module.endsWith(name) && (`/${target}`.endsWith(`/${module}`) || module.endsWith(`/${target.replace(/^(?:src|lib|app)\//, "")}`))
  );
}

// src/core/code-map/noise.ts
var NOT_WRITTEN_HERE = /(?:^|\/)(?:vendor|vendored|third[-_]party|node_modules|dist|\.yarn|generated|__generated__|__snapshots__|testdata|(?:tests?|__tests__|spec)\/fixtures)\/|[.-](?:min|bundle|generated|gen|pb|g|designer)\.\w+$|_(?:pb2|pb2_grpc|generated|gen)\.\w+$|[-.]lock(?:\.\w+)?$/i;
var GENERATED_MARKS = ["DO NOT EDIT", "@generated", "auto-generated"];
var HEADER_LINES = 30;
function isNoisePath(path) {
  return NOT_WRITTEN_HERE.test(path);
}
function marksGenerated({ line, text: text3 }) {
  return line <= HEADER_LINES && isComment(text3) && GENERATED_MARKS.some((mark) => text3.includes(mark));
}

// src/core/code-map/mentions.ts
var SEARCH_LIMIT = 6e3;
var MAX_SEARCHES = 3;
var MAX_SHARE_SEEN = 0.05;
function countTerms(matches, terms2) {
  const counts = new Map(terms2.map((term) => [term, 0]));
  for (const { text: text3 } of matches) {
    for (const term of terms2) if (text3.includes(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  return counts;
}
async function search(head, names, paths) {
  const left = new Set(paths);
  const shareSearched = /* @__PURE__ */ new Map();
  let matches = [];
  let terms2 = [...names, ...GENERATED_MARKS];
  for (let round = 0; round < MAX_SEARCHES && terms2.length > 0; round++) {
    const result = await head.search({ terms: terms2, wholeWords: true, where: (path) => left.has(path), limit: SEARCH_LIMIT });
    const last = result.matches.at(-1)?.path;
    matches = matches.concat(result.matches);
    if (!result.truncated || last === void 0) break;
    for (const path of left) if (path < last) left.delete(path);
    const counts = countTerms(result.matches, terms2);
    const fairShare = SEARCH_LIMIT / (2 * terms2.length);
    const common = terms2.filter((term) => (counts.get(term) ?? 0) > fairShare);
    const share = Math.min(MAX_SHARE_SEEN, Math.max(1, paths.length - left.size) / paths.length);
    for (const term of common) shareSearched.set(term, share);
    terms2 = terms2.filter((term) => !common.includes(term));
  }
  return { matches, shareSearched };
}
async function findMentions(head, names, paths) {
  const { matches, shareSearched } = await search(head, names, paths);
  const generated = new Set(matches.filter(marksGenerated).map((match) => match.path));
  const wanted = new Set(names);
  const found = { lines: /* @__PURE__ */ new Map(), byFile: /* @__PURE__ */ new Map(), spread: /* @__PURE__ */ new Map() };
  for (const match of matches) {
    const { path, text: text3 } = match;
    if (generated.has(path) || isComment(text3)) continue;
    const lines = found.lines.get(path) ?? [];
    const mentions = found.byFile.get(path) ?? /* @__PURE__ */ new Map();
    lines.push(match);
    found.lines.set(path, lines);
    found.byFile.set(path, mentions);
    for (const { 0: name, index } of wordsOf(text3)) {
      const known = mentions.get(name);
      if (!wanted.has(name) || known?.declares || !isCompound(name) && inString(text3, index)) continue;
      if (!known) found.spread.set(name, (found.spread.get(name) ?? 0) + 1 / (shareSearched.get(name) ?? 1));
      const mention = { ...match, name, declares: declares(path, text3, name, index) };
      if (!known || mention.declares || isListing(known.text) && !isListing(text3)) mentions.set(name, mention);
    }
  }
  return found;
}
function isListing(line) {
  return /^\s*(?:(?:import|from|use|using|export \{|#\s*include)\s|\w+,?$)|\brequire\(/.test(line);
}

// src/core/code-map/rank.ts
import { basename as basename2, dirname as dirname2 } from "node:path/posix";

// src/core/code-map/subjects.ts
var STAKES = {
  /** Its declaration is gone, or its first line changed. */
  redeclared: 3,
  /** Its body changed. */
  changed: 1.5,
  /** One of its members changed. */
  container: 0.7,
  /** Removed lines use it, and no added line does. */
  dropped: 1.5,
  used: 1
};
var MAX_PARSED_CHARS = 15e4;
var IDENTIFIER = /identifier$|^(?:name|constant)$/;
function identifiersOn(root, rows) {
  const names = /* @__PURE__ */ new Set();
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const [first, last] = [node.startPosition.row, node.endPosition.row];
    if (!rows.some((row) => row >= first && row <= last)) continue;
    const children = node.namedChildren;
    if (children.length === 0 && IDENTIFIER.test(node.type)) names.add(node.text);
    for (const child of children) pending.push(child);
  }
  return names;
}
function namesOn(lines, inCode) {
  const names = /* @__PURE__ */ new Set();
  for (const { text: text3 } of lines) {
    if (isComment(text3)) continue;
    for (const { 0: name, index } of wordsOf(text3)) {
      const called = text3.charAt(index + name.length) === "(";
      const shared = called || /^[A-Z]/.test(name) || /[.:>]/.test(text3.charAt(index - 1));
      if (isCompound(name) || (inCode ? inCode.has(name) && shared : called)) names.add(name);
    }
  }
  return names;
}
function declaredOn(path, lines) {
  return lines.flatMap(
    ({ text: text3 }) => isComment(text3) ? [] : wordsOf(text3).flatMap(({ 0: name, index }) => declares(path, text3, name, index) ? name : [])
  );
}
function around(declarations, { kind, newLine }) {
  return declarations.filter(
    ({ line, endLine }) => line + (kind === "removed" ? 1 : 0) <= newLine && newLine <= endLine
  );
}
async function subjectOf(file, { base, head, outliner, syntax }) {
  const { path } = file;
  const lines = changedLines(file.hunks).filter((line) => line.text.trim() !== "");
  const added = lines.filter((line) => line.kind === "added");
  const removed = lines.filter((line) => line.kind === "removed");
  const language = languageOf(path);
  const text3 = language && file.status !== "deleted" ? await readText(head, path) : "";
  const declarations = await outliner.outline(path, text3);
  const rows = added.map((line) => line.newLine - 1);
  const parsed = language && text3 !== "" && rows.length > 0 && text3.length <= MAX_PARSED_CHARS;
  const inCode = parsed ? await syntax.parse(language, text3, ({ root }) => identifiersOn(root, rows)) : void 0;
  const names = /* @__PURE__ */ new Map();
  const note = (name, touch) => {
    const known = names.get(name);
    if (!known || known === "used" || known !== "redeclared" && touch !== "container") names.set(name, touch);
  };
  for (const name of namesOn(removed)) names.set(name, "dropped");
  for (const name of namesOn(added, inCode)) names.set(name, "used");
  for (const line of lines) {
    const chain = around(declarations, line);
    const visible2 = chain.slice(0, chain.findIndex(({ kind }) => kind !== "type") + 1 || chain.length);
    for (const found of visible2) note(ownName(found), found === visible2.at(-1) ? "changed" : "container");
  }
  let redeclared = declaredOn(path, removed);
  if (language && redeclared.length > 0) {
    const before = await outliner.outline(path, await readText(base, basePath(file)));
    const real = new Set(before.map(ownName));
    if (before.length > 0) redeclared = redeclared.filter((name) => real.has(name));
  }
  if (!language) for (const name of declaredOn(path, added)) note(name, "changed");
  for (const name of redeclared) note(name, "redeclared");
  if (isTestPath(path)) {
    for (const name of names.keys()) if (/^(?:test|benchmark)/i.test(name)) names.delete(name);
  }
  const imports = [...splitLines(text3), ...removed.map((line) => line.text)].flatMap((line) => importsOn(path, line));
  return { path, previousPath: basePath(file), imports, names, declared: new Set(declarations.map(ownName)) };
}

// src/core/code-map/rank.ts
var WEIGHTS = {
  definition: 1.5,
  caller: 1.8,
  peer: 1.6,
  namesake: 3.5,
  imported: 0.6,
  nearness: 0.9,
  matchingLines: 0.3,
  test: -0.4,
  noGrammar: -1,
  elsewhereInChange: 1
};
var MAX_LINES_COUNTED = 20;
function topicOf(path) {
  const topic = withoutExtension(basename2(path)).replace(/^test_|[._-](?:tests?|spec)$|(?<=[a-z\d])(?:Tests?|IT|Spec)$/, "").toLowerCase();
  return /^(?:index|__init__|mod|main|lib|types|utils?)$/.test(topic) ? `${basename2(dirname2(path))}/${topic}` : topic;
}
function nearness(a, b) {
  const [left, right] = [dirname2(a), dirname2(b)];
  if (left === right) return 1;
  const [ours, theirs] = [new Set(left.split("/")), new Set(right.split("/"))];
  const shared = [...ours].filter((part) => theirs.has(part)).length;
  return 0.7 * shared / (ours.size + theirs.size - shared);
}
function roleOf(mention, touch, subject) {
  if (touch !== "used" && touch !== "dropped") return "caller";
  return mention.declares && !subject.declared.has(mention.name) ? "definition" : "peer";
}
function rankFiles(subjects, mentions, paths, otherChanged) {
  const topics = new Map(subjects.map((subject) => [topicOf(subject.path), subject.path]));
  const definers = /* @__PURE__ */ new Map();
  for (const found of mentions.byFile.values()) {
    for (const { name, declares: declares2 } of found.values()) if (declares2) definers.set(name, (definers.get(name) ?? 0) + 1);
  }
  function relate(path) {
    const facts = factsOf(path);
    const lines = mentions.lines.get(path) ?? [];
    const imports = lines.flatMap(({ text: text3 }) => importsOn(path, text3));
    const signals = { definition: 0, caller: 0, peer: 0, imported: 0, nearness: 0 };
    let importsEitherWay = false;
    const ties = /* @__PURE__ */ new Map();
    for (const subject of subjects) {
      const kin = factsOf(subject.path)?.family === facts?.family;
      const near = nearness(path, subject.path);
      const samePackage = kin && near === 1 && facts?.folderIsPackage === true;
      const imported = kin && importsFile(subject.imports, path);
      const importer = kin && (importsFile(imports, subject.path) || importsFile(imports, subject.previousPath));
      signals.nearness = Math.max(signals.nearness, near);
      if (imported) signals.imported = 1;
      importsEitherWay ||= imported || importer;
      for (const mention of mentions.byFile.get(path)?.values() ?? []) {
        const { name } = mention;
        const touch = subject.names.get(name);
        if (!touch || !kin && !isCompound(name)) continue;
        const role = roleOf(mention, touch, subject);
        const linked = samePackage || (role === "definition" ? imported : importer);
        const rivals = (role === "definition" ? definers : mentions.spread).get(name) ?? 1;
        const trust = (linked ? 1 : isCompound(name) ? 0.7 : 0.25) * (kin ? 1 : 0.3);
        const strength = STAKES[touch] * trust / rivals ** 0.7;
        if (strength <= (ties.get(name)?.strength ?? 0)) continue;
        const ambiguous = role !== "definition" && !isCompound(name) && definers.has(name);
        ties.set(name, { ...mention, role, touch, strength, ambiguous });
      }
    }
    for (const { role, strength } of ties.values()) signals[role] += strength;
    const twin = topics.get(topicOf(path));
    const namesake = twin !== void 0 && facts && factsOf(twin)?.family === facts.family ? twin : void 0;
    if (ties.size === 0 && namesake === void 0 && !importsEitherWay) return [];
    const score = WEIGHTS.definition * Math.sqrt(signals.definition) + WEIGHTS.caller * Math.sqrt(signals.caller) + WEIGHTS.peer * Math.sqrt(signals.peer) + WEIGHTS.namesake * (namesake ? 0.5 + nearness(path, namesake) / 2 : 0) + WEIGHTS.imported * signals.imported + WEIGHTS.nearness * signals.nearness + WEIGHTS.matchingLines * Math.log1p(Math.min(lines.length, MAX_LINES_COUNTED)) + WEIGHTS.test * Number(isTestPath(path)) + WEIGHTS.noGrammar * Number(!facts) + WEIGHTS.elsewhereInChange * Number(otherChanged.has(path));
    return [{ path, score, ties: [...ties.values()].sort((a, b) => b.strength - a.strength), namesake }];
  }
  return paths.filter((path) => mentions.byFile.has(path) || topics.has(topicOf(path))).flatMap(relate).sort((a, b) => b.score - a.score);
}

// src/core/code-map/build.ts
var MAX_TOKENS = 1e3;
var MIN_TOKENS = 100;
var MAX_PATHS = 16;
var MAX_NAMES = 60;
var MAX_MODULES = 10;
var EVERYWHERE = new Set(
  `for while switch catch return function func sizeof typeof super this self new len make append str int print string
   String Object Error error None True False Some Self get set add map push length size init main __init__ constructor
   toString toBe toEqual expect describe test assert assertEquals assertThat assertTrue Override Test Errorf Fatal`.split(
    /\s+/
  )
);
function termsOf(subjects) {
  const promise = /* @__PURE__ */ new Map();
  for (const { names: names2 } of subjects) {
    for (const [name, touch] of names2) {
      if (name.length < 3 || EVERYWHERE.has(name)) continue;
      const rarity = (isCompound(name) ? 2 : 1) * Math.log(name.length);
      promise.set(name, Math.max(promise.get(name) ?? 0, STAKES[touch] * rarity));
    }
  }
  const names = [...promise].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const modules = subjects.filter(({ path }) => factsOf(path) && !isTestPath(path)).map(({ previousPath }) => basename3(moduleOf(previousPath))).filter((module) => module.length >= 2);
  return [.../* @__PURE__ */ new Set([...names.slice(0, MAX_NAMES), ...[...new Set(modules)].slice(0, MAX_MODULES)])];
}
async function buildCodeMap(input) {
  const { files, head } = input;
  const subjects = await Promise.all(
    files.filter((file) => file.kind === "text").map((file) => subjectOf(file, input))
  );
  const own = new Set(files.map((file) => file.path));
  const paths = (await head.list()).filter((path) => !own.has(path) && isSourcePath(path) && !isNoisePath(path));
  const mentions = await findMentions(head, termsOf(subjects), paths);
  const otherChanged = new Set(input.otherChanged);
  const related = rankFiles(subjects, mentions, paths, otherChanged).slice(0, MAX_PATHS);
  const changed = files.flatMap((file) => changedLines(file.hunks).map((line) => line.text));
  const maxTokens = Math.min(MAX_TOKENS, MIN_TOKENS + estimateTokens(changed.join("\n")) / 2);
  return {
    text: await describeFiles(related, input, otherChanged, maxTokens),
    paths: related.map(({ path }) => path)
  };
}

// src/core/code-map/definitions.ts
var SEARCH_LIMIT2 = 5e3;
var MAX_PARSED_FILES2 = 24;
var MAX_UNLIKELY_FILES = 6;
var MAX_DEFINITIONS = 20;
var DECLARING = "func ) def fn function class struct interface enum trait type const void".split(" ");
function looksDeclared({ path, text: text3 }, name) {
  if (text3.length > MAX_CODE_LINE_CHARS || isComment(text3)) return false;
  return Array.from(text3.matchAll(/[\p{L}\p{N}_$]+[?!]?/gu)).some(
    ({ 0: word, index }) => (word === name || word.replace(/[?!]$/, "") === name) && declares(path, text3, name, index)
  );
}
async function definedIn(path, name, likely, { head, outliner }) {
  const text3 = await readText(head, path);
  if (!factsOf(path)) {
    const lines = splitLines(text3);
    return likely.filter((match) => match.path === path).map(({ line }) => ({
      path,
      name,
      line,
      endLine: line,
      signature: clip(lines[line - 1]?.trim() ?? "", MAX_SIGNATURE_CHARS)
    }));
  }
  return (await outliner.outline(path, text3)).filter((found) => ownName(found) === name || ownName(found).replace(/^#|[?!=]$/, "") === name).map((found) => ({ ...found, path }));
}
function qualifiedBy(owner, name, candidates) {
  const members = candidates.filter((found) => `.${found.name}`.endsWith(`.${owner}.${name}`));
  const inModule = candidates.filter((found) => found.path.split(/[/.]/).includes(owner));
  return [members, inModule].find((found) => found.length > 0) ?? candidates;
}
async function findDefinitions(symbol, sources) {
  const parts2 = symbol.replace(/(?<=\w)\(.*/s, "").match(/[\p{L}\p{N}_$]+[?!]?/gu) ?? [];
  const [name, owner] = [parts2.at(-1), parts2.at(-2)];
  if (name === void 0) return { definitions: [], truncated: false };
  const query = { wholeWords: true, where: isSourcePath, limit: SEARCH_LIMIT2 };
  const uses = await sources.head.search({ ...query, terms: [name] });
  const terms2 = DECLARING.map((word) => `${word} ${name}`);
  const more = uses.truncated ? await sources.head.search({ ...query, terms: terms2, wholeWords: false }) : void 0;
  const lines = new Map([...uses.matches, ...more?.matches ?? []].map((at) => [`${at.line} ${at.path}`, at]));
  const likely = [...lines.values()].filter((match) => looksDeclared(match, name));
  const hint = owner?.toLowerCase();
  const hinted = new Set(
    likely.filter(({ path, text: text3 }) => hint && `${path} ${text3}`.toLowerCase().includes(hint)).map(({ path }) => path)
  );
  const distance = (path) => 4 * Number(!hinted.has(path)) + 2 * Number(isNoisePath(path)) + Number(isTestPath(path));
  const filesOf = (matches) => [...new Set(matches.map(({ path }) => path))].sort((a, b) => distance(a) - distance(b));
  const readAll = async (paths2) => (await Promise.all(paths2.map((path) => definedIn(path, name, likely, sources)))).flat();
  let paths = filesOf(likely);
  let maxFiles = MAX_PARSED_FILES2;
  let candidates = await readAll(paths.slice(0, maxFiles));
  if (candidates.length === 0 && paths.length <= maxFiles) {
    paths = filesOf(uses.matches).filter((path) => factsOf(path));
    maxFiles = MAX_UNLIKELY_FILES;
    candidates = await readAll(paths.slice(0, maxFiles));
  }
  const found = owner === void 0 ? candidates : qualifiedBy(owner, name, candidates);
  return {
    definitions: found.slice(0, MAX_DEFINITIONS).map(({ path, line, endLine, signature }) => ({ path, line, endLine, signature })),
    truncated: uses.truncated || paths.length > maxFiles || found.length > MAX_DEFINITIONS
  };
}

// src/core/code-map/outline.ts
var REMEMBERED_CHARS = 16e6;
var MAX_NAME_CHARS = 200;
var NAME_FIELDS = ["name", "declarator", "left", "key", "property"];
var NAME = /^[\p{L}_$#~][\p{L}\p{N}_$]*[?!=]?$|^operator\b/u;
function nameOf(declaration) {
  const scopes = [];
  let callable = false;
  let node = declaration;
  for (; ; ) {
    const scope = node.childForFieldName("scope");
    if (scope) scopes.push(/\w+/.exec(scope.text)?.[0] ?? "");
    callable ||= node.type === "function_declarator";
    let next;
    for (const field3 of NAME_FIELDS) next ??= node.childForFieldName(field3);
    if (/^(?:impl_item|generic_type|reference_type)$/.test(node.type)) next ??= node.childForFieldName("type");
    if (/^(?:const_element|(?:reference|parenthesized)_declarator)$/.test(node.type)) next ??= node.namedChildren[0];
    if (!next) return node !== declaration && NAME.test(node.text) ? { node, scopes, callable } : void 0;
    node = next;
  }
}
function signatureOf(text3, node, name, body) {
  const from = /[@[#]/.test(text3.charAt(node.startIndex)) ? name : node;
  const lead = /(?:^|\n)([\w \t<>[\],.]*)$/.exec(text3.slice(Math.max(0, from.startIndex - 80), from.startIndex));
  const start = from.startIndex - (lead?.[1]?.length ?? 0);
  const head = text3.slice(start, Math.min(body?.startIndex ?? node.endIndex, start + 4 * MAX_SIGNATURE_CHARS));
  const code = body ? head.replace(/\s(?:\/\/|#) .*/g, "") : head.replace(/\{\r?\n[^]*/, "");
  const line = code.replace(/\s+/g, " ").replace(/\( /g, "(").replace(/,? \)/g, ")");
  return clip(line.trim().replace(/ ?[:;]$/, ""), MAX_SIGNATURE_CHARS);
}
function declarationsIn(root, text3, facts) {
  const declarations = [];
  const open = [];
  for (const node of root.descendantsOfType([
    ...facts.functions,
    ...facts.types,
    ...facts.bindings,
    ...facts.closures
  ])) {
    while ((open.at(-1)?.end ?? Infinity) <= node.startIndex) open.pop();
    const outer = open.at(-1);
    const { type } = node;
    if (facts.closures.includes(type)) {
      open.push({ end: node.endIndex, name: outer?.name ?? "", kind: "function", local: true });
      continue;
    }
    const binding = facts.bindings.includes(type);
    const value = binding ? node.childForFieldName("value") ?? node.childForFieldName("right") : null;
    const closure = value && facts.closures.includes(value.type) ? value : void 0;
    if (binding && !closure && (outer?.local === true || type === "pair")) continue;
    const body = (closure ?? node).childForFieldName("body");
    const name = facts.needBody?.includes(type) && !body ? void 0 : nameOf(node);
    if (!name) continue;
    const receiver = node.childForFieldName("receiver")?.descendantsOfType("type_identifier")[0]?.text;
    const owners = receiver ? [receiver] : name.scopes;
    let kind = owners.length > 0 || outer?.kind === "type" ? "method" : "function";
    if (facts.types.includes(type)) kind = "type";
    else if (binding && !closure && !name.callable) kind = "variable";
    const qualified = [outer?.name, ...owners, name.node.text].filter(Boolean).join(".").slice(-MAX_NAME_CHARS);
    const parent = facts.wrappers && !binding ? node.parent : null;
    const whole2 = parent && facts.wrappers?.includes(parent.type) ? parent : node;
    const { row, column } = node.endPosition;
    declarations.push({
      name: qualified,
      kind,
      line: whole2.startPosition.row + 1,
      // A preprocessor line takes its line end with it.
      endLine: column === 0 ? row : row + 1,
      signature: signatureOf(text3, node, name.node, body)
    });
    open.push({ end: node.endIndex, name: qualified, kind, local: kind === "function" || kind === "method" });
  }
  return declarations;
}
function createOutliner(syntax) {
  const outliners = /* @__PURE__ */ new Map();
  return {
    outline(path, text3) {
      const language = languageOf(path);
      if (!language) return Promise.resolve([]);
      const outline = outliners.get(language) ?? memoise(
        REMEMBERED_CHARS,
        (source) => syntax.parse(language, source, ({ root }) => declarationsIn(root, source, FACTS[language]))
      );
      outliners.set(language, outline);
      return outline(text3);
    }
  };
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

// src/core/ground/quote.ts
var IGNORED = new RegExp(`[\\s\\0${NUL_SIGN}]+`, "g");
var GUTTER = /^\s*\d+(?:([+-])|\s?[|:]|(?=\s)|$)/;
var MARKER = /^([+-])/;
var GAP = "\n";
var MAX_OCCURRENCES = 5e4;
function squash(text3) {
  return text3.replace(IGNORED, "");
}
function squashLines(lines) {
  return Array.from(lines, (line) => line === void 0 ? GAP : squash(line));
}
function saysSomething(text3) {
  return text3.length >= 3 && /[\p{L}\p{N}]/u.test(text3);
}
function readingsOf(quote) {
  const lines = quote.replace(/^\s*```\w*\n|\n```\s*$/g, "").replace(/^`(.+)`$/, "$1").split("\n");
  const stripped = [GUTTER, MARKER].flatMap(
    (prefix) => ["-", "+"].map(
      (other) => lines.filter((line) => prefix.exec(line)?.[1] !== other).map((line) => line.replace(prefix, ""))
    )
  );
  return [...new Set([quote, ...[lines, ...stripped].map((kept) => kept.join("\n"))].map(squash))].filter(
    saysSomething
  );
}
function occurrencesOf(reading, lines) {
  const text3 = lines.join("");
  const found = [];
  let index = 0;
  let start = 0;
  for (let from = text3.indexOf(reading); from >= 0 && found.length < MAX_OCCURRENCES; from = text3.indexOf(reading, from + 1)) {
    const to = from + reading.length;
    while (start + (lines[index]?.length ?? Infinity) <= from) start += lines[index++]?.length ?? 0;
    let last = index;
    for (let end = start + (lines[last]?.length ?? 0); end < to; ) end += lines[++last]?.length ?? Infinity;
    found.push({ line: index + 1, endLine: last + 1, from, to });
  }
  return found;
}

// src/core/ground/place.ts
var CHANGED_LINE_BONUS = 5;
var SNIPPET_MARGIN = 3;
var MAX_EVIDENCE_CHARS = 4e3;
var MAX_SNIPPET_LINES = 40;
var MAX_SNIPPET_LINE_CHARS = 300;
function findQuote(document, file, side, quote, hint) {
  const changed = new Set(
    changedLines(file?.hunks ?? []).flatMap((line) => existsOn(side, line) ? lineOn(side, line) : [])
  );
  const lines = squashLines(document.lines);
  for (const reading of readingsOf(quote)) {
    const matches = occurrencesOf(reading, lines).flatMap(({ line, endLine }) => {
      let touched = false;
      for (let number = line; number <= endLine && !touched; number++) touched = changed.has(number);
      const distance = Math.max(line - hint, hint - endLine, 0) - (touched ? CHANGED_LINE_BONUS : 0);
      return side === "head" || touched ? [{ span: { line, endLine }, distance, reading }] : [];
    });
    if (matches.length > 0) return matches.reduce((best, match) => match.distance < best.distance ? match : best);
  }
  return void 0;
}
function anchorOf(file, side, span) {
  for (const hunk of file?.hunks ?? []) {
    const inside = hunk.lines.filter((line2) => side === "head" ? line2.kind !== "removed" : line2.kind === "removed").map((line2) => lineOn(side, line2)).filter((number) => span.line <= number && number <= span.endLine);
    const [line] = inside;
    if (line !== void 0) return { line, endLine: inside.at(-1) ?? line };
  }
  return void 0;
}
async function placeOf({ documents, outliner }, file, side, document, span) {
  const { line, endLine } = span;
  const declaration = enclosing(await outliner.outline(file, document.text ?? ""), line)?.name;
  const evidence = document.lines.slice(line - 1, endLine).join("\n").slice(0, MAX_EVIDENCE_CHARS);
  const first = Math.max(1, line - SNIPPET_MARGIN);
  const around2 = document.lines.slice(first - 1, Math.min(endLine + SNIPPET_MARGIN, first + MAX_SNIPPET_LINES));
  return {
    id: digest(file, declaration, squash(evidence)),
    file,
    side,
    line,
    endLine,
    anchor: anchorOf(documents.changed.get(file), side, span),
    declaration,
    evidence,
    snippet: { line: first, text: Array.from(around2, (text3) => clip(text3 ?? "", MAX_SNIPPET_LINE_CHARS)).join("\n") }
  };
}

// src/core/repository/sensitive.ts
var isSensitivePath = matcherOf([
  ".env",
  ".env.*",
  "*.env",
  ".envrc",
  "!.env.{example,sample,template,dist}",
  "*.{pem,key,p12,pfx,jks,keystore,ppk,kdbx,tfstate,tfstate.backup}",
  "id_{rsa,dsa,ecdsa,ed25519}",
  ".{git,ssh,aws,gnupg}",
  ".{netrc,npmrc,pypirc,pgpass,htpasswd,git-credentials}",
  "**/.docker/config.json",
  "**/.kube/config",
  "{credentials,secrets}.{json,yml,yaml}"
]);

// src/core/rules/hit.ts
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

// src/core/rules/missing-tests.ts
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
  if (!languageOf(file.path) || rule.skip_paths?.test(file.path)) return [];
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

// src/core/rules/rule-set.ts
var import_yaml = __toESM(require_dist(), 1);

// src/core/rules/schema.ts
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

// src/core/rules/rule-set.ts
var RULE_PATH = /^skills\/code-review\/rules\/([a-z]+\/[a-z-]+)\.yml$/;
function coversRule(name, id) {
  return id === name || id.startsWith(`${name}/`);
}
function checkedName(typed, ids) {
  const name = typed.trim().toLowerCase();
  if (ids.some((id) => coversRule(name, id))) return name;
  const families = ids.map((id) => id.slice(0, id.indexOf("/")));
  const meant = ids.find((id) => id.endsWith(`/${name}`)) ?? nearest(name, [...families, ...ids]);
  throw new InquestError(
    "OPTION_INVALID",
    `disable_rules names ${JSON.stringify(typed)}, which is neither a rule nor a family of rules.`,
    `Did you mean "${meant}"?`
  );
}
async function definitionAt(bundled, id) {
  const content = await bundled.read(`skills/code-review/rules/${id}.yml`);
  if (content.kind !== "text") throw new Error(`the bundled rule ${id} is ${content.kind}`);
  return content.text.split(/^---$/m)[0] ?? "";
}
async function loadRules(bundled, disabled) {
  const ids = (await bundled.list()).flatMap((path) => RULE_PATH.exec(path)?.[1] ?? []);
  const off = disabled.map((typed) => checkedName(typed, ids));
  const on = ids.filter((id) => !off.some((name) => coversRule(name, id)));
  const definitions = await Promise.all(on.map((id) => definitionAt(bundled, id)));
  let rules;
  return {
    digest: digest(definitions),
    enabled: () => rules ??= definitions.map((definition) => ruleSchema.parse((0, import_yaml.parse)(definition)))
  };
}

// src/core/rules/syntax/nodes.ts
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
  for (let at = node.parent; at && at.id !== limit?.id && found.length < MAX_DEPTH; at = at.parent) found.push(at);
  return found;
}
function enclosingFunction(node) {
  for (let at = node.parent, depth = 0; at && depth < MAX_DEPTH; at = at.parent, depth++) {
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

// src/core/rules/syntax/bindings.ts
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

// src/core/rules/syntax/calls.ts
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

// src/core/rules/query/async-function.ts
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
  const visible2 = source.functionsNamed(name).filter((fn) => {
    const scope = scopeOf(fn);
    const inClass = !!scope && !FUNCTIONS.includes(scope.type);
    return inClass === isMethod && (!scope || contains(scope, callee));
  });
  return visible2.length > 0 && visible2.every((fn) => isAsync(fn) && !isDecorated(fn) && !catchesAll(fn));
}

// src/core/rules/query/piece.ts
var text2 = (value) => [{ kind: "text", text: value }];
function joined(at, pieces) {
  return pieces.map((piece) => piece.kind === "value" ? { ...piece, joinedAt: piece.joinedAt ?? at } : piece);
}
function isConstant(pieces) {
  return pieces.every(({ kind }) => kind === "text");
}

// src/core/rules/query/text-calls.ts
var FORMATS = /^(Sprintf|format|formatted)$/;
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
    if (FORMATS.test(name))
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

// src/core/rules/query/variables.ts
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

// src/core/rules/query/text-flow.ts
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
    if (!expression || ++this.steps > MAX_STEPS) return [];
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

// src/core/rules/query/injection.ts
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

// src/core/rules/query/check.ts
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
  const judge2 = (match) => {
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
  return scopesOf(matcher, source, edits).flatMap((scope) => source.tree.query(matcher.query, scope).flatMap(judge2));
}

// src/core/rules/release/endings.ts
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

// src/core/rules/release/acquisition.ts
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

// src/core/rules/release/conditions.ts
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
    if (resource.error === void 0 || !text3.includes(resource.error)) {
      if (known.has(text3)) return known.get(text3);
    }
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

// src/core/rules/release/effects.ts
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

// src/core/rules/release/flow.ts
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

// src/core/rules/release/paths.ts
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
  constructor(resource, effects) {
    this.resource = resource;
    this.effects = effects;
  }
  resource;
  effects;
  steps = 0;
  depth = 0;
  run(node, states) {
    if (!node || states.length === 0) return { next: states, jumps: [] };
    if (++this.steps > MAX_STEPS2 || this.depth > MAX_DEPTH) return NOWHERE;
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
    if (later.length > MAX_DEPTH) return NOWHERE;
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
  const { next, jumps } = new Walk(resource, new Effects(resource, endings, source)).run(field(fn, "body"), ["free"]);
  const exits = [...jumps, ...next.map((state) => ({ kind: "end", node: fn, state }))].filter(
    ({ state }) => state !== "free"
  );
  const guards = matcher.exceptions && endings.releases.some((release) => enclosingFunction(release)?.id === fn.id);
  return [...without(exits, "exception"), ...exits.filter(({ kind }) => kind === "exception" && guards)];
}

// src/core/rules/release/leaks.ts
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
  const everReleased = endings.releases.length > 0;
  if (matcher.holder === "receiver") {
    if (TAKES_FOR_CALLER.test(functionName(fn)) || hasCounterpart(resource, source)) return void 0;
  }
  return { fn, acquisition, holder, everReleased, exits };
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

// src/core/rules/release/check.ts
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
  return source.touchedFunctions(edits).flatMap((fn) => leaksIn(fn, matcher, source)).flatMap((leak) => {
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

// src/core/rules/syntax/fragment.ts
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

// src/core/rules/syntax/source.ts
var PATCH_DISCOUNT = 0.05;
var READING_BUDGET = 3e6;
var Source = class {
  constructor(tree, dialect, excerpt2, padding) {
    this.tree = tree;
    this.dialect = dialect;
    this.excerpt = excerpt2;
    this.padding = padding;
    this.lastLine = excerpt2.firstLine + excerpt2.text.trimEnd().split("\n").length - 1;
  }
  tree;
  dialect;
  excerpt;
  padding;
  bindings = /* @__PURE__ */ new Map();
  calls = /* @__PURE__ */ new Map();
  budget = READING_BUDGET;
  allFunctions;
  names;
  lastLine;
  placeOf(node) {
    const first = this.excerpt.firstLine - this.padding;
    return { line: first + node.startPosition.row, endLine: first + node.endPosition.row };
  }
  functions() {
    return this.allFunctions ??= this.tree.root.descendantsOfType(FUNCTIONS).filter((fn) => fn.children.length > 0);
  }
  functionsNamed(name) {
    this.names ??= this.functions().map(functionName);
    const { names } = this;
    return this.functions().filter((_, index) => names[index] === name);
  }
  touchedFunctions(edits) {
    return this.functions().filter((fn) => edits.touches(this.placeOf(fn)));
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
  /** Charges one reading of a node to the file's budget. */
  mayRead(node) {
    this.budget -= node.endIndex - node.startIndex;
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

// src/core/rules/code.ts
var DIALECT_OF = {
  go: "go",
  python: "python",
  javascript: "javascript",
  typescript: "javascript",
  tsx: "javascript",
  java: "java"
};
async function checkCode(all, subject, syntax) {
  const { path, excerpt: excerpt2, edits, baseText } = subject;
  const language = languageOf(path);
  const dialect = language && DIALECT_OF[language];
  if (!language || !dialect || isTestPath(path)) return [];
  const mayMatch = (matcher, text3) => matcher.language === dialect && matcher.mentions.test(text3) && (!excerpt2.whole || matcher.file?.test(excerpt2.text) !== false);
  const rules = all.filter((rule) => !rule.skip_paths?.test(path));
  const queries = rules.filter((rule) => rule.check === "query").flatMap((rule) => rule.matchers.map((matcher) => ({ rule, matcher }))).filter(
    ({ matcher }) => edits.added.size > 0 && mayMatch(matcher, followsValues(matcher) ? excerpt2.text : edits.shown)
  );
  const releases = rules.filter((rule) => rule.check === "release").flatMap((rule) => rule.matchers.map((matcher) => ({ rule, matcher }))).filter(({ matcher }) => mayMatch(matcher, excerpt2.text));
  if (queries.length + releases.length === 0) return [];
  const grammar = { syntax, language, dialect };
  const { matches, leaks } = await withSource(grammar, excerpt2, (source) => ({
    matches: queries.flatMap(({ rule, matcher }) => checkQuery(rule, matcher, source, edits)),
    leaks: releases.flatMap(({ rule, matcher }) => checkRelease(rule, matcher, source, edits))
  }));
  const inDoubt = ({ acquisitionAdded }) => !acquisitionAdded;
  if (baseText === void 0 || !leaks.some(inDoubt)) return [...matches, ...leaks];
  const before = await withSource(
    grammar,
    { text: baseText, firstLine: 1, whole: true },
    (source) => releases.flatMap(({ matcher }) => leakKeys(matcher, source))
  );
  return [...matches, ...leaks.filter((leak) => !inDoubt(leak) || !before.includes(leak.key))];
}

// src/core/rules/excerpt.ts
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

// src/core/rules/secrets.ts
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

// src/core/rules/suppression.ts
var MARKER2 = /\binquest-ignore:?[ \t]+([\w/-]+(?:[ \t]*,[ \t]*[\w/-]+)*)/i;
var STRING_OR_COMMENT2 = /"(?:[^"\\]|\\.)*"?|'(?:[^'\\]|\\.)*'|`[^`]*`|(\/\/|\/\*|#|<!--|--\s|^\s*[*;])/g;
function commentIn(line) {
  if (!MARKER2.test(line)) return void 0;
  const start = [...line.matchAll(STRING_OR_COMMENT2)].find((token) => token[1] !== void 0)?.index;
  const list2 = start === void 0 ? void 0 : MARKER2.exec(line.slice(start))?.[1];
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

// src/core/rules/run.ts
function onePerRuleAndLine(candidates) {
  const surestLast = candidates.toSorted((a, b) => a.hit.confidence - b.hit.confidence);
  const unique = new Map(surestLast.map((candidate) => [`${candidate.hit.ruleId}:${candidate.hit.line}`, candidate]));
  return [...unique.values()].sort((a, b) => a.hit.line - b.hit.line || a.hit.ruleId.localeCompare(b.hit.ruleId, "en"));
}
async function runRules(rules, { file, headText, baseText, honourNewSuppressions }, ports) {
  const result = { hits: [], suppressed: [] };
  if (file.status === "deleted" || file.kind !== "text" || file.hunks.length === 0) return result;
  const edits = new Edits(file);
  for (const excerpt2 of excerptsOf(file, headText)) {
    const subject = { path: file.path, excerpt: excerpt2, edits, baseText };
    const candidates = [
      ...await checkSecrets(rules.enabled(), subject, ports.secrets),
      ...await checkCode(rules.enabled(), subject, ports.syntax)
    ];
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

// src/core/batch/rule-findings.ts
async function textOf(tree, path) {
  const content = await tree.read(path);
  return content.kind === "text" ? content.text : void 0;
}
async function findingOf(run, path, hit, source = "rule") {
  const { ruleId, severity, category, title, description, suggestion, confidence: confidence2 } = hit;
  const place = await placeOf(run, path, "head", await run.documents.openForReport(path, "head"), hit);
  const hidden = isSensitivePath(path) || isSecret(hit) && !isMasked(place.evidence);
  const shown = hidden ? { ...place, evidence: MASK, snippet: void 0 } : place;
  return {
    kind: "general",
    ...shown,
    ruleId,
    severity,
    category,
    title,
    description,
    suggestion,
    confidence: confidence2,
    source,
    state: "open",
    votes: []
  };
}
async function checkFile(run, file, families = "all") {
  const { pr } = run.ports;
  const whole2 = families === "all";
  const { hits, suppressed } = await runRules(
    whole2 ? run.rules : { ...run.rules, enabled: () => run.rules.enabled().filter((rule) => isSecret({ ruleId: rule.id })) },
    {
      file,
      headText: whole2 ? await textOf(pr.head, file.path) : void 0,
      baseText: whole2 && file.deletions > 0 ? await textOf(pr.base, basePath(file)) : void 0,
      honourNewSuppressions: run.options.self_dismiss
    },
    run.ports
  );
  const silenced = suppressed.filter((hit) => hit.addedByChange);
  return {
    findings: await Promise.all(hits.map((hit) => findingOf(run, file.path, hit))),
    dropped: await Promise.all(
      silenced.map(
        async (hit) => dropping(await findingOf(run, file.path, hit), "suppressed", "This change adds a comment that suppresses it.")
      )
    ),
    notices: silenced.map(({ ruleId, line }) => ({
      code: "SUPPRESSION_ADDED",
      level: "warning",
      message: `This change suppresses ${ruleId} at ${file.path}:${line}.`
    }))
  };
}
async function checkFiles(run, files) {
  const startedAt = Date.now();
  const results = [];
  for (const { file, rules } of files) results.push(await checkFile(run, file, rules));
  run.timings.push(timeSpent("rules", Date.now() - startedAt));
  return joinResults(0, results);
}
async function checkOutsideBatches(run) {
  const { selection, subject, documents } = run;
  const reviewed = selection.entries.flatMap(
    ({ path, outcome }) => outcome === "excluded" ? [] : documents.changed.get(path) ?? []
  );
  const untested = subject.source === "files" || subject.source === "full" ? void 0 : missingTests(run.rules, reviewed);
  const findings = untested ? [await findingOf(run, untested.file, untested)] : [];
  return joinResults(0, [await checkFiles(run, selection.aside), { findings }]);
}

// src/core/repository/reader.ts
import { normalize } from "node:path/posix";
var UNTRACKED = "git does not track it, and send_untracked is off";
function tidyPath(typed) {
  return normalize(typed.trim()).replace(/\/$/, "");
}
function createReader(pr, options, redactor) {
  const changed = new Map(pr.change.files.map((file) => [file.path, file]));
  const previous = new Set(pr.change.files.map((file) => file.previousPath));
  const neverSend = matcherOf(options.never_send);
  const decide = (path) => {
    if (path.startsWith("/") || path.split("/").includes("..")) return "it is outside the repository";
    const file = changed.get(path);
    const names = file?.previousPath === void 0 ? [path] : [path, file.previousPath];
    if (names.some(neverSend)) return "it matches never_send";
    if (names.some(isSensitivePath)) return "it is a kind of file that holds credentials";
    if (file?.untracked && !options.send_untracked) return UNTRACKED;
    if (options.context === "changed" && !file && !previous.has(path)) return "context is limited to the changed files";
    return void 0;
  };
  const decided = /* @__PURE__ */ new Map();
  const withheld = (path) => {
    if (!decided.has(path)) decided.set(path, decide(path));
    return decided.get(path);
  };
  const scoped = (tree) => {
    let listed2;
    return {
      revision: tree.revision,
      async read(path) {
        if (withheld(normalize(path)) !== void 0) return { kind: "ignored" };
        const content = await tree.read(path);
        return content.kind === "text" ? { kind: "text", text: await redactor.redact(content.text) } : content;
      },
      list: () => listed2 ??= tree.list().then((paths) => paths.filter((path) => withheld(path) === void 0)),
      search: (query) => tree.search({ ...query, where: (path) => withheld(path) === void 0 && (query.where?.(path) ?? true) })
    };
  };
  return { head: scoped(pr.head), base: scoped(pr.base), withheld };
}

// src/core/sandbox/findings.ts
var REPORTED = new RegExp(`^(?:/src/)?(.{1,300}?):(\\d+)(?::\\d+)?: *(${SEVERITIES.join("|")}): *(\\S.*)`, "i");
var MAX_FINDINGS = 20;
var MAX_TITLE_CHARS = 120;
var MAX_DESCRIPTION_CHARS = 1e3;
function reportedIn(output) {
  return splitLines(output).flatMap((text3) => {
    const [, path, line, severity = "", message = ""] = REPORTED.exec(text3) ?? [];
    if (path === void 0) return [];
    return { path: tidyPath(path), line: Number(line), severity: severity.toLowerCase(), message };
  });
}
function findingsOf(run, files, record) {
  const isAdded = ({ path, line }) => files.some(
    (file) => file.path === path && changedLines(file.hunks).some((it) => it.kind === "added" && it.newLine === line)
  );
  const ruleId = `${record.skill}/${record.script}`;
  const findings = reportedIn(record.output).filter(isAdded).slice(0, MAX_FINDINGS).map(({ path, line, severity, message }) => {
    const [title = "", ...rest] = message.split(/(?<=\.) +/);
    const hit = {
      ruleId,
      line,
      endLine: line,
      severity,
      category: "logic",
      title: clip(title.replace(/\.$/, ""), MAX_TITLE_CHARS),
      description: clip(rest.join(" ") || `${ruleId} reports: ${message}`, MAX_DESCRIPTION_CHARS),
      suggestion: "",
      confidence: 1
    };
    return findingOf(run, path, hit, "check");
  });
  return Promise.all(findings);
}

// src/core/guidance/locations.ts
var SKILL_ROOTS = [".github/skills/", ".agents/skills/", ".claude/skills/"];
var GUIDELINE_NAMES = ["review.md", "agents.md", "claude.md", "copilot-instructions.md"];
var GUIDELINE = /(?<=^|\/)(?:(?:\.github\/|\.claude\/)?(?:review|agents|claude)|\.github\/copilot-instructions)\.md$/i;
function guidelineScope(path) {
  const match = GUIDELINE.exec(path);
  return match ? path.slice(0, match.index) : void 0;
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
var READS_AT_ONCE = 8;
function sourceOf(paths, treeOf) {
  const limit = pLimit(READS_AT_ONCE);
  return {
    paths,
    async read(path) {
      const content = await limit(() => treeOf(path).read(path));
      if (content.kind !== "text") return content;
      return { kind: "text", text: content.text.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n") };
    }
  };
}
async function trustedSource(input) {
  const { trusted, base, change, request } = input;
  const local = CHECKOUT_MAY_HOLD_CHANGE.includes(request.subject.source) && request.options.config_ref === void 0;
  const files = local ? change.files : [];
  const before = files.filter((file) => file.status !== "added").map(basePath);
  const changed = /* @__PURE__ */ new Set([...before, ...files.map((file) => file.path)]);
  const unchanged = (await trusted.list()).filter((path) => !changed.has(path));
  const paths = [.../* @__PURE__ */ new Set([...unchanged, ...before])].filter((path) => guidelineScope(path) !== void 0 || skillFolderOf(path) !== void 0).filter((path) => !isSensitivePath(path)).sort();
  const neverSend = matcherOf(request.options.never_send);
  const untracked = new Set(change.files.filter((file) => file.untracked).map((file) => file.path));
  const withheld = (path) => {
    if (neverSend(path)) return "it matches never_send";
    return untracked.has(path) && !request.options.send_untracked ? UNTRACKED : void 0;
  };
  const notices = paths.filter((path) => guidelineScope(path) !== void 0 || isSkillEntry(path)).flatMap((path) => {
    const why = withheld(path);
    return why ? [{ code: "GUIDANCE_WITHHELD", level: "info", message: `${path} was not used: ${why}.` }] : [];
  });
  const sendable = paths.filter((path) => withheld(path) === void 0);
  return { ...sourceOf(sendable, (path) => changed.has(path) ? base : trusted), notices };
}

// src/core/guidance/skill.ts
import { basename as basename4 } from "node:path/posix";

// src/core/guidance/words.ts
import { extname } from "node:path/posix";
var MAX_TERM_WORDS = 3;
var NOT_CODE = new Set(".md .txt .json .yml .yaml .toml .xml .ini .cfg .conf .html .htm .css .scss".split(" "));
var COMMENT = /^\s*(?:\/\*|\*(?:\s|\/|$)|--\s)|(?:^|\s)(?:\/\/|#(?:\s|$))/;
var WORD2 = /[A-Z]+(?![a-z])|[A-Z]?[a-z]+|\d+/g;
function isProductCode(path) {
  return isSourcePath(path) && !isTestPath(path) && !NOT_CODE.has(extname(path).toLowerCase());
}
function wordsOf2(text3) {
  return (text3.match(WORD2) ?? []).map((word) => word.toLowerCase().replace(/(?<=[a-z]{2}[^s])s$/, ""));
}
function phrasesOf(lines) {
  const phrases = /* @__PURE__ */ new Set();
  for (const line of new Set(lines)) {
    const words = wordsOf2(line.slice(0, COMMENT.exec(line)?.index));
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

// src/core/guidance/signals.ts
var STRONG = 3;
var WEAK = 1;
var IN_CHANGED_LINE = 3;
var IN_CONTEXT = 1;
var MIN_REFERENCE_SCORE = 2;
var terms = list().transform(
  (entries, context) => entries.map(
    (entry) => entry.split("|").map((spelling) => {
      const words = wordsOf2(spelling);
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
    const changed = phrasesOf(changedLines(file.hunks).map((line) => line.text));
    if (changed.size === 0) continue;
    const shown = file.hunks.flatMap((hunk) => hunk.lines.map((line) => line.text));
    const lines = splitLines(await readText(head, file.path));
    vocabularies.push({ changed, hunks: phrasesOf(shown), file: phrasesOf([...shown, ...lines]) });
  }
  return vocabularies;
}
function count(wanted, ...sets) {
  return wanted.filter((spellings) => spellings.some((spelling) => sets.some((set) => set.has(spelling)))).length;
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
var import_yaml2 = __toESM(require_dist(), 1);
var SkillProblem = class extends Error {
  constructor(file, problem) {
    super(problem);
    this.file = file;
  }
  file;
};
function parseYaml(file, yaml) {
  try {
    return (0, import_yaml2.parse)(yaml, { logLevel: "error" });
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
var NAME2 = /^[a-z\d]+(?:[-_][a-z\d]+)*$/;
var MAX_NAME_CHARS2 = 64;
var FRONT_MATTER = /^\s*---[ \t]*\n(?<yaml>(?:[^\n]*\n)*?)---[ \t]*(?:\n|$)/;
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
  const name = skillName(front.name ?? basename4(folder));
  if (name.length > MAX_NAME_CHARS2 || !NAME2.test(name)) {
    throw new SkillProblem(entry, `name: Use up to ${MAX_NAME_CHARS2} letters, digits and hyphens.`);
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
function scriptsOf(skill) {
  return skill.files.filter((path) => /^scripts\/[^/]+$/i.test(path));
}

// src/core/guidance/install.ts
var BUNDLED_ROOT = "skills/";
var MAX_SKILLS = 100;
var MAX_FILES_IN_SKILL = 200;
async function installSkills(bundled, repository) {
  const bundledSource = sourceOf(await bundled.list(), () => bundled);
  const own = await readSkills("bundled", bundledSource, [BUNDLED_ROOT]);
  const theirs = await readSkills("repository", repository, SKILL_ROOTS);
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
  const folders = /* @__PURE__ */ new Map();
  for (const root of roots) {
    for (const path of source.paths) {
      const folder = skillFolderOf(path, [root]);
      if (folder === void 0) continue;
      const files = folders.get(folder) ?? [];
      files.push(path.slice(folder.length));
      folders.set(folder, files);
    }
  }
  const found = [...folders].flatMap(([folder, files]) => {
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

// src/core/sandbox/script.ts
import { basename as basename5, extname as extname2 } from "node:path/posix";
var TRAITS = ["static", "files-only"];
var HEADER_LINES2 = 20;
var MAX_USAGE_CHARS = 200;
var INTERPRETERS = {
  ".sh": "sh",
  ".bash": "bash",
  ".py": "python3",
  ".js": "node",
  ".mjs": "node",
  ".cjs": "node"
};
function field2(text3, name) {
  const header = text3.split("\n", HEADER_LINES2).join("\n");
  return new RegExp(`^[ \\t]*(?:#|//)[ \\t]*${name}[ \\t]*:(.*)`, "im").exec(header)?.[1]?.trim() ?? "";
}
function checksOf(skill) {
  return scriptsOf(skill).flatMap((path) => {
    const text3 = skill.read(path) ?? "";
    const interpreter = text3.startsWith("#!") ? [] : INTERPRETERS[extname2(path).toLowerCase()];
    if (interpreter === void 0) return [];
    const declared = field2(text3, "inquest").toLowerCase();
    const traits = declared.split(/[\s,]+/).filter(Boolean);
    return {
      skill,
      name: basename5(path),
      command: [interpreter, `/skill/${path}`].flat(),
      executes: !traits.includes("static"),
      filesOnly: traits.includes("files-only"),
      usage: clip(field2(text3, "usage"), MAX_USAGE_CHARS),
      unknown: traits.filter((trait) => !TRAITS.includes(trait))
    };
  });
}
function findScript(skill, typed) {
  const wanted = typed.trim().toLowerCase().replace(/^(\.\/)?(scripts\/)?/, "");
  const scripts = checksOf(skill);
  return scripts.find(({ name }) => name.toLowerCase() === wanted) ?? scripts.find(({ name }) => basename5(name, extname2(name)).toLowerCase() === wanted);
}

// src/core/sandbox/policy.ts
var MAX_ARGS = 50;
var MAX_ARG_CHARS = 300;
var PLAIN = /^[\p{L}\p{M}\p{N}_./:@+,=[\] -]+$/u;
var SHELL_SYNTAX = /[`;|&<>"'\\*?]|\$[({]/;
var deny = (rule, reason) => ({ decision: "deny", rule, reason });
var refer = (rule, reason) => ({ decision: "needs_human_review", rule, reason });
async function judge(request, circumstances) {
  const skill = circumstances.loaded.find(({ name }) => name === skillName(request.skill));
  const script = skill && findScript(skill, request.script);
  const listed2 = new Set(await circumstances.reader.head.list());
  const files = request.args.map(tidyPath).filter((path) => listed2.has(path));
  const rulings = script ? [
    ...onScript(script, circumstances),
    ...onEnvironment(request),
    ...onArguments(script, request.args),
    ...request.args.slice(0, MAX_ARGS).flatMap((arg) => onArgument(script, arg, listed2, circumstances)),
    ...onBudget(circumstances)
  ] : [notFound(skill)];
  const ruling = rulings.find(({ decision: decision2 }) => decision2 === "deny") ?? rulings[0];
  const reason = script?.executes ? "Execution is allowed." : "The script is static.";
  const decision = {
    skill: skill?.name ?? clip(request.skill, MAX_ARG_CHARS),
    script: script?.name ?? clip(request.script, MAX_ARG_CHARS),
    args: request.args.slice(0, MAX_ARGS).map((arg) => clip(arg, MAX_ARG_CHARS)),
    ...ruling ?? { decision: "allow", rule: script?.executes ? "execution" : "static", reason }
  };
  return { decision, script: ruling ? void 0 : script, files };
}
function notFound(skill) {
  if (!skill) return deny("script", "No loaded skill has that name.");
  const names = checksOf(skill).map(({ name }) => name);
  return deny("script", `There is no such script. ${skill.name} has: ${names.join(", ") || "none"}.`);
}
function onScript({ executes }, { role, fork, allowExecution }) {
  if (role.checks === "none") return [deny("role", `The ${role.name} role runs no checks.`)];
  if (!executes) return [];
  if (role.checks === "static") return [deny("role", `The ${role.name} role runs only static checks.`)];
  if (fork) return [deny("fork", "It would run the repository's code, and a fork's code never runs.")];
  return allowExecution ? [] : [refer("execution", "It would run the repository's code, and allow_execution is off.")];
}
function onEnvironment({ env, args }) {
  const asked = Object.keys(env ?? {}).length > 0 || args.some((arg) => /^[A-Z_][A-Z\d_]*=/.test(arg));
  return asked ? [deny("environment", "A check's environment cannot be set.")] : [];
}
function onArguments({ filesOnly }, args) {
  if (filesOnly && args.length === 0) return [deny("arguments", "Name the files to check.")];
  return args.length > MAX_ARGS || args.some((arg) => arg.length > MAX_ARG_CHARS) ? [deny("arguments", `Give at most ${plural(MAX_ARGS, "argument")}, of ${MAX_ARG_CHARS} characters each.`)] : [];
}
function onArgument(script, arg, listed2, { reader }) {
  const shown = JSON.stringify(arg);
  const path = tidyPath(arg);
  const [file = ""] = path.split("::");
  const withheld = arg.trim().startsWith("/") ? "it is outside the repository" : reader.withheld(file);
  if (withheld !== void 0) return [deny("paths", `${shown} is refused: ${withheld}.`)];
  if (/^\s*-/.test(arg) || /^\s*@/.test(arg) && !listed2.has(path))
    return [deny("arguments", `${shown} is refused: options cannot be passed.`)];
  if (new RegExp("\\p{C}", "u").test(arg)) return [deny("arguments", `${shown} holds a control character.`)];
  if (listed2.has(path))
    return SHELL_SYNTAX.test(arg) ? [refer("paths", `The file name ${shown} holds shell syntax.`)] : [];
  if (script.filesOnly) return [deny("paths", `${shown} is not a file. Give paths from the repository's root.`)];
  return PLAIN.test(arg) ? [] : [deny("arguments", `${shown} is not a path or a plain word. There is no shell.`)];
}
function onBudget({ runsLeft, secondsLeft }) {
  if (runsLeft < 1) return [deny("budget", "The batch has reached max_sandbox_runs.")];
  return secondsLeft < 1 ? [deny("budget", "Too little of timeout_minutes is left.")] : [];
}

// src/core/sandbox/output.ts
import { stripVTControlCharacters } from "node:util";
var MAX_OUTPUT_BYTES = 2 * 2 ** 20;
var KEPT_AT_EACH_END = 11e3;
var PAGE_CHARS = 8e3;
var MIN_SECRET_LINE_CHARS = 8;
async function secretLinesOf(tree, paths, redactor) {
  const lines = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const content = await tree.read(path);
    if (content.kind !== "text") continue;
    const redacted = splitLines(await redactor.redact(content.text));
    for (const [index, line] of splitLines(content.text).entries()) {
      const masked = redacted[index] ?? "";
      if (line !== masked && line.trim().length >= MIN_SECRET_LINE_CHARS) lines.set(line.trim(), masked.trim());
    }
  }
  return lines;
}
async function tidyOutput(raw, redactor, secretLines) {
  let plain = stripVTControlCharacters(raw);
  for (const [line, masked] of secretLines) plain = plain.replaceAll(line, () => masked);
  const text3 = visible(await redactor.redact(plain)).trimEnd();
  const left = text3.length - 2 * KEPT_AT_EACH_END;
  if (left <= 0) return { output: text3, truncated: false };
  const start = text3.slice(0, KEPT_AT_EACH_END).replace(/[\uD800-\uDBFF]$/, "");
  const end = text3.slice(-KEPT_AT_EACH_END).replace(/^[\uDC00-\uDFFF]/, "");
  return { output: `${start}
[${plural(left, "character")} left out]
${end}`, truncated: true };
}
function pagesOf(output) {
  const pages = [];
  let rest = output;
  while (rest.length > PAGE_CHARS) {
    const lineEnd = rest.lastIndexOf("\n", PAGE_CHARS - 1) + 1;
    const page = rest.slice(0, lineEnd > PAGE_CHARS * 0.95 ? lineEnd : PAGE_CHARS).replace(/[\uD800-\uDBFF]$/, "");
    pages.push(page);
    rest = rest.slice(page.length);
  }
  return [...pages, rest];
}

// src/core/sandbox/source.ts
var MAX_FILES = 5e4;
var MAX_METERED_FILES = 100;
var MAX_MEGABYTES = 256;
var READS_AT_ONCE2 = 32;
function tooLarge(limit) {
  return new InquestError(
    "INPUT_TOO_LARGE",
    `the sandbox's copy of the source would hold more than ${limit}.`,
    "Use a script that is files-only."
  );
}
async function* copyOf(tree, paths, omitted) {
  if (paths.length > MAX_FILES) throw tooLarge(plural(MAX_FILES, "file"));
  if (tree.metered && paths.length > MAX_METERED_FILES) throw tooLarge(`${MAX_METERED_FILES} files read without git`);
  let bytes = 0;
  for (let start = 0; start < paths.length; start += READS_AT_ONCE2) {
    const reading = paths.slice(start, start + READS_AT_ONCE2).map(async (path) => [path, await tree.read(path)]);
    for (const [path, content] of await Promise.all(reading)) {
      if (content.kind !== "text") {
        omitted.push(path);
        continue;
      }
      bytes += Buffer.byteLength(content.text);
      if (bytes > MAX_MEGABYTES * 2 ** 20) throw tooLarge(`${MAX_MEGABYTES} MB`);
      yield { path, text: content.text };
    }
  }
}

// src/core/sandbox/run.ts
var CANNOT_RUN = 127;
var KILLED = 137;
function endingOf({ ending }, seconds) {
  if (ending.kind !== "exited") {
    return ending.kind === "timed_out" ? ["timed_out", `timed out after ${plural(seconds, "second")}`] : ["failed", `was stopped after printing ${MAX_OUTPUT_BYTES / 2 ** 20} MB`];
  }
  if (ending.code === 0) return ["passed", "passed"];
  if (ending.code === CANNOT_RUN) return ["unavailable", "lacks something that it needs in the sandbox"];
  return [
    "failed",
    `failed with exit code ${ending.code}${ending.code === KILLED ? " (killed, perhaps for memory)" : ""}`
  ];
}
async function runCheck(bench, script, { decision, files }) {
  const { sandbox, head, reader, redactor, timeoutSeconds, signal } = bench;
  const { skill } = script;
  const check = { skill: skill.name, script: script.name, args: decision.args };
  const omitted = [];
  try {
    const result = await sandbox.run({
      command: [...script.command, ...check.args],
      skill: skill.files.map((path) => ({ path, text: skill.read(path) ?? "" })),
      source: copyOf(head, script.filesOnly ? files : await reader.head.list(), omitted),
      timeoutSeconds,
      maxOutputBytes: MAX_OUTPUT_BYTES,
      signal
    });
    const flooded = result.ending.kind === "flooded";
    const raw = flooded ? result.output.slice(0, result.output.lastIndexOf("\n") + 1) : result.output;
    const { output, truncated } = await tidyOutput(raw, redactor, await secretLinesOf(head, files, redactor));
    const [outcome, ending] = endingOf(result, timeoutSeconds);
    const record = {
      ...check,
      outcome,
      exitCode: result.ending.kind === "exited" ? result.ending.code : null,
      durationMs: Math.round(result.durationMs),
      output,
      truncated: truncated || flooded,
      simulated: result.simulated ?? false
    };
    return { record, ending, omitted };
  } catch (thrown) {
    const error = toInquestError(thrown);
    const nothing = { exitCode: null, durationMs: 0, truncated: false, simulated: false };
    const record = {
      ...check,
      outcome: "unavailable",
      output: await redactor.redact(error.message),
      ...nothing
    };
    return { record, ending: "did not run", omitted: [], error };
  }
}

export {
  numbered,
  excerpt,
  collapsePaths,
  squash,
  squashLines,
  saysSomething,
  readingsOf,
  occurrencesOf,
  enclosing,
  readText,
  buildCodeMap,
  findDefinitions,
  createOutliner,
  isSensitivePath,
  UNTRACKED,
  tidyPath,
  createReader,
  GUIDELINE_NAMES,
  guidelineScope,
  UNREADABLE,
  sourceOf,
  trustedSource,
  vocabulariesOf,
  isSubject,
  bestReferences,
  skillName,
  referencesOf,
  installSkills,
  checksOf,
  findScript,
  loadRules,
  findQuote,
  placeOf,
  checkFile,
  checkFiles,
  checkOutsideBatches,
  reportedIn,
  findingsOf,
  pagesOf,
  judge,
  runCheck
};
