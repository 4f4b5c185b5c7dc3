import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  batchResultSchema,
  deduplicate,
  joinResults,
  merge
} from "./chunk-OUEF3LBJ.js";
import {
  loadPrompts,
  showPath,
  untrusted,
  withoutHiddenText
} from "./chunk-KXVOGEV5.js";
import {
  Gateway,
  estimateTokens,
  problemsOf,
  runStage,
  runTool,
  specOf,
  submissionOf
} from "./chunk-EMWHQ4JJ.js";
import {
  finishTask
} from "./chunk-IAT22QZ3.js";
import {
  basePath,
  changedLines,
  countLines,
  existsOn,
  lineOn
} from "./chunk-5XFJVERQ.js";
import {
  MAX_CHANGED_FILES,
  MAX_LINE_CHARS,
  pLimit
} from "./chunk-WNMUNWV4.js";
import {
  NO_TOKENS,
  digest,
  sumUsage,
  timeSpent,
  totalTokensOf
} from "./chunk-XLKCAYZV.js";
import {
  holdsGate
} from "./chunk-AQ2QOTKP.js";
import {
  VERSION
} from "./chunk-AQOEEYGQ.js";
import {
  MASK,
  isMasked,
  memoise
} from "./chunk-FFRIMHHW.js";
import {
  cancelled,
  costOf,
  modelsOf,
  priceOf,
  shardOf,
  shortOutputTokens,
  timeExhausted
} from "./chunk-H2E4B4AF.js";
import {
  ROLES,
  clip,
  flag,
  globs,
  isSourcePath,
  isTestPath,
  languageOf,
  list,
  matcherOf,
  nearest,
  plural,
  require_dist,
  secretOptions,
  splitLines,
  text,
  whole
} from "./chunk-D6YA36LE.js";
import {
  CATEGORIES,
  FINDING_TYPES,
  LENSES,
  RISKS,
  SEVERITIES,
  claimOf,
  dropping,
  isSecret
} from "./chunk-XKFYRV5L.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError,
  messageOf,
  toInquestError
} from "./chunk-QOGIUF7G.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/core/prepare/risk.ts
var RISKY_PATH = /auth|secur|crypt|passw|token|session|permission|payment|billing|migrat|schema|storage|workflows\//i;
var RISKY_LINE = /lock|mutex|atomic|thread|unsafe|transaction|commit|rollback|fsync|exec|eval|query|alloc|free\(|retry|passw|token/i;
var PROSE = /\.(md|mdx|rst|txt|adoc|po|csv|svg)$/i;
function isProsePath(path) {
  return PROSE.test(path) && !/(CMakeLists|requirements[\w-]*)\.txt$/i.test(path);
}
function riskOf(file) {
  const lines = changedLines(file.hunks);
  const weight = isProsePath(file.path) ? 0.05 : isTestPath(file.path) ? 0.2 : languageOf(file.path) ? 1 : 0.5;
  const riskyLines = lines.filter((line) => RISKY_LINE.test(line.text)).length;
  const reach = (RISKY_PATH.test(file.path) ? 2 : 1) * (file.status === "added" ? 1 : 1.3);
  return weight * reach * (Math.log2(2 + lines.length) + 2 * Math.log2(1 + riskyLines));
}

// src/core/prepare/split.ts
var GUTTER_TOKENS = 2;
function lineTokens(line) {
  return estimateTokens(line.text.slice(0, MAX_LINE_CHARS)) + GUTTER_TOKENS;
}
function tokensOf(files) {
  let tokens = 0;
  for (const file of files) for (const hunk of file.hunks) for (const line of hunk.lines) tokens += lineTokens(line);
  return tokens;
}
function partOf(file, rows) {
  const lines = /* @__PURE__ */ new Map();
  for (const { hunk, line } of rows) {
    const own = lines.get(hunk) ?? [];
    own.push(line);
    lines.set(hunk, own);
  }
  const hunks = [...lines.values()].filter((own) => own.some((line) => line.kind !== "context")).map((own) => ({ lines: own }));
  return { ...file, hunks, ...countLines(hunks) };
}
function splitFile(file, limit, declarations) {
  let reach = 0;
  const rows = file.hunks.flatMap(
    (hunk) => hunk.lines.map((line) => ({ line, hunk, reach: reach += lineTokens(line) }))
  );
  const afterDeclaration = new Set(
    declarations.filter(({ kind }) => kind !== "variable").map(({ endLine }) => endLine + 1)
  );
  const meritOfCutBefore = (index) => {
    const [previous, row] = [rows[index - 1], rows[index]];
    if (!previous || !row) return 0;
    if (previous.line.kind !== "removed" && afterDeclaration.has(row.line.newLine)) return 3;
    return previous.hunk !== row.hunk ? 2 : Number(previous.line.text.trim() === "");
  };
  const parts2 = [];
  for (let start = 0; start < rows.length; ) {
    const taken = rows[start - 1]?.reach ?? 0;
    let end = start + 1;
    while ((rows[end]?.reach ?? Infinity) - taken <= limit) end++;
    let cut = end;
    for (let index = end - 1; end < rows.length && index > (start + end) / 2; index--) {
      if (meritOfCutBefore(index) > meritOfCutBefore(cut)) cut = index;
    }
    parts2.push(partOf(file, rows.slice(start, cut)));
    start = cut;
  }
  return parts2.filter((part) => part.hunks.length > 0);
}

// src/core/prepare/batches.ts
var MAX_BATCH_FILES = 60;
function kinship(path) {
  const stem = path.replace(/(^|\/)(src|lib|main|tests?|__tests__|specs?|include)(?=\/)/g, "").replace(/\.[^./]+$/, "").replace(/(?<=^|\/)test_(?=[^/]+$)|[._-](tests?|spec)$|(?<=[a-z\d])Tests?$/, "").replace(/^\//, "");
  return `${Number(isProsePath(path))}${stem}\0${path}`;
}
function pack(parts2, limit) {
  const groups = [];
  let tokens = 0;
  for (const part of parts2) {
    const size = tokensOf([part]);
    const group = groups.at(-1);
    const fits = group && tokens + size <= limit && group.length < MAX_BATCH_FILES && group.at(-1)?.path !== part.path;
    if (fits) group.push(part);
    else groups.push([part]);
    tokens = fits ? tokens + size : size;
  }
  return groups;
}
function assignShards(batches, count3) {
  const loads = Array.from({ length: count3 }, () => 0);
  for (const batch of batches.toSorted((a, b) => b.tokens - a.tokens || a.id - b.id)) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] = (loads[lightest] ?? 0) + batch.tokens;
    batch.shard = lightest + 1;
  }
}
async function planBatches(files, limit, shards, outline) {
  const related = files.map((file) => ({ file, key: kinship(file.path) })).sort((a, b) => a.key < b.key ? -1 : 1);
  const parts2 = [];
  for (const { file } of related)
    parts2.push(...tokensOf([file]) <= limit ? [file] : splitFile(file, limit, await outline(file)));
  const batches = pack(parts2, limit).map((group) => ({ group, risk: Math.max(...group.map(riskOf)) })).sort((a, b) => b.risk - a.risk).map(({ group }, index) => ({ id: index + 1, files: group, tokens: tokensOf(group), shard: 1 }));
  assignShards(batches, shards);
  return batches;
}
async function halve(files, outline) {
  const [only] = files;
  if (only && files.length === 1) {
    return splitFile(only, Math.ceil(tokensOf(files) * 0.6), await outline(only)).map((part) => [part]);
  }
  const middle = Math.ceil(files.length / 2);
  return [files.slice(0, middle), files.slice(middle)];
}

// src/core/code-map/build.ts
import { basename as basename3 } from "node:path/posix";

// src/core/code-map/declaration.ts
var MAX_SIGNATURE_CHARS = 160;
function enclosing(declarations, line) {
  return declarations.findLast((found2) => found2.kind !== "variable" && found2.line <= line && line <= found2.endLine);
}
function ownName({ name }) {
  return name.slice(name.lastIndexOf(".") + 1);
}

// src/core/code-map/read-text.ts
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
    if (!declares2 || !UNFINISHED.test(code) || parsed.size >= MAX_PARSED_FILES && !parsed.has(path)) return code;
    parsed.add(path);
    const declarations = await outliner.outline(path, text3);
    return declarations.findLast((found2) => found2.line <= line && ownName(found2) === name)?.signature ?? code;
  }
  const sections = /* @__PURE__ */ new Map();
  let left = maxTokens;
  for (const { path, tie } of files.flatMap(entriesOf).sort((a, b) => b.worth - a.worth)) {
    const heading2 = sections.has(path) ? "" : headingOf(path, otherChanged);
    if (tie && estimateTokens(heading2 + lineOf(tie, tie.text)) > left) continue;
    const addition = heading2 + (tie ? lineOf(tie, await codeOf(tie)) : "");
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
async function search(head, names2, paths) {
  const left = new Set(paths);
  const shareSearched = /* @__PURE__ */ new Map();
  let matches = [];
  let terms2 = [...names2, ...GENERATED_MARKS];
  for (let round = 0; round < MAX_SEARCHES && terms2.length > 0; round++) {
    const result = await head.search({ terms: terms2, wholeWords: true, where: (path) => left.has(path), limit: SEARCH_LIMIT });
    const last = result.matches.at(-1)?.path;
    matches = matches.concat(result.matches);
    if (!result.truncated || last === void 0) break;
    for (const path of left) if (path < last) left.delete(path);
    const counts = countTerms(result.matches, terms2);
    const fairShare = SEARCH_LIMIT / (2 * terms2.length);
    const common2 = terms2.filter((term) => (counts.get(term) ?? 0) > fairShare);
    const share = Math.min(MAX_SHARE_SEEN, Math.max(1, paths.length - left.size) / paths.length);
    for (const term of common2) shareSearched.set(term, share);
    terms2 = terms2.filter((term) => !common2.includes(term));
  }
  return { matches, shareSearched };
}
async function findMentions(head, names2, paths) {
  const { matches, shareSearched } = await search(head, names2, paths);
  const generated = new Set(matches.filter(marksGenerated).map((match) => match.path));
  const wanted = new Set(names2);
  const found2 = { lines: /* @__PURE__ */ new Map(), byFile: /* @__PURE__ */ new Map(), spread: /* @__PURE__ */ new Map() };
  for (const match of matches) {
    const { path, text: text3 } = match;
    if (generated.has(path) || isComment(text3)) continue;
    const lines = found2.lines.get(path) ?? [];
    const mentions = found2.byFile.get(path) ?? /* @__PURE__ */ new Map();
    lines.push(match);
    found2.lines.set(path, lines);
    found2.byFile.set(path, mentions);
    for (const { 0: name, index } of wordsOf(text3)) {
      const known = mentions.get(name);
      if (!wanted.has(name) || known?.declares || !isCompound(name) && inString(text3, index)) continue;
      if (!known) found2.spread.set(name, (found2.spread.get(name) ?? 0) + 1 / (shareSearched.get(name) ?? 1));
      const mention = { ...match, name, declares: declares(path, text3, name, index) };
      if (!known || mention.declares || isListing(known.text) && !isListing(text3)) mentions.set(name, mention);
    }
  }
  return found2;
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
  const names2 = /* @__PURE__ */ new Set();
  const pending = [root];
  for (let node = pending.pop(); node; node = pending.pop()) {
    const [first, last] = [node.startPosition.row, node.endPosition.row];
    if (!rows.some((row) => row >= first && row <= last)) continue;
    const children = node.namedChildren;
    if (children.length === 0 && IDENTIFIER.test(node.type)) names2.add(node.text);
    for (const child of children) pending.push(child);
  }
  return names2;
}
function namesOn(lines, inCode) {
  const names2 = /* @__PURE__ */ new Set();
  for (const { text: text3 } of lines) {
    if (isComment(text3)) continue;
    for (const { 0: name, index } of wordsOf(text3)) {
      const called = text3.charAt(index + name.length) === "(";
      const shared = called || /^[A-Z]/.test(name) || /[.:>]/.test(text3.charAt(index - 1));
      if (isCompound(name) || (inCode ? inCode.has(name) && shared : called)) names2.add(name);
    }
  }
  return names2;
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
  const names2 = /* @__PURE__ */ new Map();
  const note = (name, touch) => {
    const known = names2.get(name);
    if (!known || known === "used" || known !== "redeclared" && touch !== "container") names2.set(name, touch);
  };
  for (const name of namesOn(removed)) names2.set(name, "dropped");
  for (const name of namesOn(added, inCode)) names2.set(name, "used");
  for (const line of lines) {
    const chain = around(declarations, line);
    const visible = chain.slice(0, chain.findIndex(({ kind }) => kind !== "type") + 1 || chain.length);
    for (const found2 of visible) note(ownName(found2), found2 === visible.at(-1) ? "changed" : "container");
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
    for (const name of names2.keys()) if (/^(?:test|benchmark)/i.test(name)) names2.delete(name);
  }
  const imports = [...splitLines(text3), ...removed.map((line) => line.text)].flatMap((line) => importsOn(path, line));
  return { path, previousPath: basePath(file), imports, names: names2, declared: new Set(declarations.map(ownName)) };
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
  for (const found2 of mentions.byFile.values()) {
    for (const { name, declares: declares2 } of found2.values()) if (declares2) definers.set(name, (definers.get(name) ?? 0) + 1);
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
  for (const { names: names3 } of subjects) {
    for (const [name, touch] of names3) {
      if (name.length < 3 || EVERYWHERE.has(name)) continue;
      const rarity = (isCompound(name) ? 2 : 1) * Math.log(name.length);
      promise.set(name, Math.max(promise.get(name) ?? 0, STAKES[touch] * rarity));
    }
  }
  const names2 = [...promise].sort((a, b) => b[1] - a[1]).map(([name]) => name);
  const modules = subjects.filter(({ path }) => factsOf(path) && !isTestPath(path)).map(({ previousPath }) => basename3(moduleOf(previousPath))).filter((module) => module.length >= 2);
  return [.../* @__PURE__ */ new Set([...names2.slice(0, MAX_NAMES), ...[...new Set(modules)].slice(0, MAX_MODULES)])];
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
  return (await outliner.outline(path, text3)).filter((found2) => ownName(found2) === name || ownName(found2).replace(/^#|[?!=]$/, "") === name).map((found2) => ({ ...found2, path }));
}
function qualifiedBy(owner, name, candidates) {
  const members = candidates.filter((found2) => `.${found2.name}`.endsWith(`.${owner}.${name}`));
  const inModule = candidates.filter((found2) => found2.path.split(/[/.]/).includes(owner));
  return [members, inModule].find((found2) => found2.length > 0) ?? candidates;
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
  const found2 = owner === void 0 ? candidates : qualifiedBy(owner, name, candidates);
  return {
    definitions: found2.slice(0, MAX_DEFINITIONS).map(({ path, line, endLine, signature }) => ({ path, line, endLine, signature })),
    truncated: uses.truncated || paths.length > maxFiles || found2.length > MAX_DEFINITIONS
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
    for (const field2 of NAME_FIELDS) next ??= node.childForFieldName(field2);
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

// src/core/guidance/attachments.ts
import { normalize } from "node:path/posix";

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

// src/core/guidance/first-bytes.ts
function firstBytes(text3, limit) {
  const { read: read2 } = new TextEncoder().encodeInto(text3, new Uint8Array(limit));
  if (read2 === text3.length) return text3;
  const lineEnd = text3.lastIndexOf("\n", read2);
  return text3.slice(0, lineEnd > read2 / 2 ? lineEnd : read2);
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
  const notices = paths.filter((path) => neverSend(path) && (guidelineScope(path) !== void 0 || isSkillEntry(path))).map((path) => {
    return { code: "GUIDANCE_WITHHELD", level: "info", message: `${path} was not used: it matches never_send.` };
  });
  const sendable = paths.filter((path) => !neverSend(path));
  return { ...sourceOf(sendable, (path) => changed.has(path) ? base : trusted), notices };
}

// src/core/guidance/attachments.ts
var MAX_ATTACHMENTS = 10;
var MAX_KILOBYTES = 50;
async function attach(typed, head, options) {
  const paths = [...new Set(typed.map((path) => normalize(path.replaceAll("\\", "/"))))];
  const attachments = await Promise.all(paths.slice(0, MAX_ATTACHMENTS).map((path) => read(path, head, options)));
  const [firstExtra, ...extra] = paths.slice(MAX_ATTACHMENTS);
  if (firstExtra !== void 0) {
    const others = extra.length > 0 ? `, with ${plural(extra.length, "more file")}` : "";
    attachments.push({ path: firstExtra, note: `Refused${others}: at most ${MAX_ATTACHMENTS} files can be attached.` });
  }
  const notices = attachments.flatMap(({ path, text: text3, note }) => {
    const code = text3 === void 0 ? "ATTACHMENT_REFUSED" : "ATTACHMENT_CUT";
    return note === void 0 ? [] : [{ code, level: "warning", message: `Attachment ${clip(path, 200)}. ${note}` }];
  });
  return { attachments, notices };
}
function refusalOf(path, options) {
  if (/^(\/|~\/|[a-z]:)/i.test(path)) return "the path is absolute. Write it from the repository's root";
  if (path.split("/")[0] === "..") return "the path leads out of the repository";
  if (isSensitivePath(path)) return "it is a sensitive file, of a kind that holds credentials";
  if (matcherOf(options.never_send)(path)) return "it matches never_send";
  if (path === "." || path.endsWith("/")) return "it is a folder";
  return void 0;
}
async function read(path, head, options) {
  const refusal2 = refusalOf(path, options);
  if (refusal2 !== void 0) return { path, note: `Refused: ${refusal2}.` };
  const content = await head.read(path);
  if (content.kind !== "text") return { path, note: `Refused: ${UNREADABLE[content.kind]}.` };
  const text3 = firstBytes(content.text, MAX_KILOBYTES * 1024);
  return text3 === content.text ? { path, text: text3 } : { path, text: text3, note: `Cut to its first ${MAX_KILOBYTES} KB.` };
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
  const prose2 = proseOf(text3);
  const found2 = { skills: /* @__PURE__ */ new Set(), files: /* @__PURE__ */ new Set(), roles: /* @__PURE__ */ new Set() };
  let end = 0;
  for (const opening of prose2.matchAll(OPENING)) {
    if (opening.index < end) continue;
    const kind = (opening.groups?.kind ?? opening.groups?.scheme)?.toLowerCase();
    const takesPaths = kind === "file" || kind === "files";
    const list2 = valuesAt(prose2, opening.index + opening[0].length, takesPaths ? PATH : NAME2, kind?.endsWith("s"));
    end = list2.end;
    for (const value of list2.values) {
      const name = value[0].toLowerCase();
      if (takesPaths) found2.files.add(value.groups?.quoted ?? pathOf(value[0]));
      else if (kind === "principal") found2.roles.add(name);
      else if (kind !== void 0) found2.skills.add(name);
      else if (installedSkillNames.includes(name) && !matchAt(prose2, end, CONTINUATION)) found2.skills.add(name);
    }
  }
  found2.files.delete("");
  return { skills: [...found2.skills], files: [...found2.files], roles: [...found2.roles] };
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
  for (const line of lines) {
    const words = wordsOf2(line.slice(0, COMMENT.exec(line)?.index));
    for (let start = 0; start < words.length; start++) {
      for (let end = start + 1; end <= Math.min(start + MAX_TERM_WORDS, words.length); end++) {
        phrases.add(words.slice(start, end).join(" "));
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
    const content = await head.read(file.path);
    const lines = content.kind === "text" ? splitLines(content.text) : [];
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
var import_yaml = __toESM(require_dist(), 1);
var SkillProblem = class extends Error {
  constructor(file, problem) {
    super(problem);
    this.file = file;
  }
  file;
};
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
var NAME3 = /^[a-z\d]+(?:[-_][a-z\d]+)*$/;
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
  if (name.length > MAX_NAME_CHARS2 || !NAME3.test(name)) {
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

// src/core/guidance/choices.ts
var MAX_UNKNOWN_NAMES = 10;
function choicesOf(change, request, skills) {
  const { options } = request;
  const installed = skills.map((skill) => skill.name);
  const parse3 = (text3 = "") => parseDirectives(text3, installed);
  const author = fromAuthor([parse3(change.title), parse3(change.body)], request);
  const sources = [parse3(options.instructions), ...author.directives, parse3(request.command)];
  const named2 = [...options.skills.map(skillName), ...sources.flatMap((source) => source.skills)];
  const perPath = options.paths.flatMap((rule) => rule.skills ?? []).map(skillName);
  const roles = sources.flatMap((source) => source.roles);
  return {
    role: roles.findLast((name) => ROLES.some((role) => role === name)) ?? options.role,
    skills: installed.filter((name) => named2.includes(name)).sort(),
    files: sources.flatMap((source) => source.files),
    notices: [
      ...author.notices,
      ...unknown("SKILL_NOT_FOUND", "installed skill", [...named2, ...perPath], installed),
      ...unknown("ROLE_NOT_FOUND", "role", roles, ROLES)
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
function unknown(code, noun, typed, valid) {
  return [...new Set(typed)].filter((name) => !valid.includes(name)).slice(0, MAX_UNKNOWN_NAMES).map((name) => clip(name, 80)).map((name) => ({
    code,
    level: "warning",
    message: `No ${noun} is named "${name}". The nearest is "${nearest(name, valid)}".`
  }));
}

// src/core/guidance/guidelines.ts
import { basename as basename5 } from "node:path/posix";
var GUIDELINE_BUDGET_TOKENS = 6e3;
var MIN_SHARE_TOKENS = 100;
var BYTES_PER_TOKEN = 4;
var POINTER = /^@(\.\/)?(agents|claude|review)\.md$/i;
async function readGuidelines(source) {
  const rank = (path) => GUIDELINE_NAMES.indexOf(basename5(path).toLowerCase());
  const places = source.paths.flatMap((path) => {
    const scope = guidelineScope(path);
    return scope === void 0 ? [] : [{ path, scope }];
  }).sort((a, b) => a.scope.split("/").length - b.scope.split("/").length || rank(a.path) - rank(b.path));
  const files = await Promise.all(places.map(async (place) => ({ ...place, content: await source.read(place.path) })));
  const guidelines = files.flatMap(({ content, ...place }) => content.kind === "text" ? [{ ...place, text: content.text.trim() }] : []).filter(({ text: text3 }) => text3 !== "" && !POINTER.test(text3));
  const notices = files.flatMap(({ path, scope, content }) => {
    const alias = content.kind === "link" && guidelines.some((other) => other.scope === scope);
    if (content.kind === "text" || content.kind === "missing" || alias) return [];
    const message = `${path} was not used: ${UNREADABLE[content.kind]}.`;
    return [{ code: "GUIDELINE_UNREADABLE", level: "warning", message }];
  });
  return { guidelines, notices };
}
function guidelinesFor(paths, all) {
  const governing = all.filter(({ scope }) => paths.some((path) => path.startsWith(scope)));
  const distinct = governing.filter(
    (guideline, index) => !governing.slice(0, index).some(({ scope, text: text3 }) => guideline.scope.startsWith(scope) && text3 === guideline.text)
  );
  const shares = sharesOf(distinct);
  const sections = [];
  const notices = [];
  for (const guideline of distinct) {
    const { path, scope, text: text3 } = guideline;
    const kept = firstBytes(text3, (shares.get(guideline) ?? 0) * BYTES_PER_TOKEN);
    const attributes = `file=${JSON.stringify(path)}${scope === "" ? "" : ` for=${JSON.stringify(scope)}`}`;
    const ending = kept === text3 ? "" : "\n[The rest is cut.]";
    if (kept !== "") sections.push(`<guideline ${attributes}>
${kept}${ending}
</guideline>`);
    if (kept === text3) continue;
    const message = `${path} was ${kept === "" ? "left out" : "cut"} to keep a batch's guidelines within ${plural(GUIDELINE_BUDGET_TOKENS, "token")}. Put what a reviewer needs first, or in REVIEW.md.`;
    notices.push({ code: "GUIDELINE_CUT", level: "info", message });
  }
  const heading2 = "The repository's guidelines. Judge the change by them, the nearest folder's first. Their steps for whoever writes code (build, test, commit) are not tasks for you.";
  return { text: sections.length > 0 ? [heading2, ...sections].join("\n") : "", notices };
}
function sharesOf(guidelines) {
  const bySize = guidelines.slice(0, GUIDELINE_BUDGET_TOKENS / MIN_SHARE_TOKENS).sort((a, b) => estimateTokens(a.text) - estimateTokens(b.text));
  const shares = /* @__PURE__ */ new Map();
  let room = GUIDELINE_BUDGET_TOKENS;
  for (const [index, guideline] of bySize.entries()) {
    const share = Math.min(estimateTokens(guideline.text), Math.floor(room / (bySize.length - index)));
    shares.set(guideline, share);
    room -= share;
  }
  return shares;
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
  const found2 = [...folders].flatMap(([folder, files]) => {
    const entry = files.find((file) => !file.includes("/") && isSkillEntry(folder + file));
    return entry === void 0 ? [] : [{ folder, entry, files }];
  });
  const outcomes = await Promise.all(found2.slice(0, MAX_SKILLS).map((place) => readSkill(origin, source, place)));
  const notices = outcomes.filter((outcome) => "code" in outcome);
  if (found2.length > MAX_SKILLS) {
    const message = `Only the first ${MAX_SKILLS} of the repository's ${found2.length} skills were installed.`;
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

// src/core/guidance/instructions.ts
function instructionsFor(paths, options) {
  const rules = options.paths.filter((rule) => paths.some(matcherOf(rule.match)));
  const lines = [
    ...rules.flatMap((rule) => rule.instructions ? [`For ${rule.match.join(", ")}: ${rule.instructions}`] : []),
    ...options.instructions ? [options.instructions] : []
  ];
  return {
    text: lines.length > 0 ? ["The maintainers' instructions:", ...lines].join("\n") : "",
    skills: rules.flatMap((rule) => rule.skills ?? []).map(skillName)
  };
}

// src/core/guidance/preload.ts
var SKILL_BUDGET_TOKENS = 8e3;
async function preloadFor(batch) {
  const vocabularies = await vocabulariesOf(batch.files, batch.head);
  const named2 = batch.skills.filter((skill) => batch.named.includes(skill.name));
  const others = batch.skills.filter((skill) => !named2.includes(skill));
  const wanted = [
    ...named2.map((skill) => loadOf(skill, vocabularies)),
    ...others.flatMap((skill) => calledFor(skill, batch.paths, vocabularies) ?? [])
  ];
  const general2 = others.filter((skill) => skill.offered && !skill.paths && !skill.signals);
  return batch.lookups ? fit(wanted, batch.lookups) : fit([...wanted, ...general2.map(bodyOnly)], batch.lookups);
}
function bodyOnly(skill) {
  return { skill, references: [] };
}
function loadOf(skill, vocabularies) {
  return skill.signals ? { skill, references: bestReferences(skill.signals, vocabularies) } : bodyOnly(skill);
}
function calledFor(skill, paths, vocabularies) {
  if (skill.paths && paths.some(skill.paths)) return loadOf(skill, vocabularies);
  const { signals } = skill;
  if (!signals) return void 0;
  const subjects = vocabularies.filter((vocabulary) => isSubject(signals, vocabulary));
  const load = loadOf(skill, subjects);
  const called = signals.references.length > 0 && signals.max_references > 0 ? load.references : subjects;
  return called.length > 0 ? load : void 0;
}
function fit(wanted, lookups) {
  let room = SKILL_BUDGET_TOKENS;
  const left = [];
  const take = (label, text3 = "") => {
    const tokens = estimateTokens(text3);
    const fits = tokens <= room;
    if (fits) room -= tokens;
    else left.push(label);
    return fits;
  };
  const takeFile = (skill) => (file) => take(`${skill.name}/${file}`, skill.read(file));
  const loads = wanted.flatMap(
    ({ skill, references }) => take(skill.name, skill.body) ? [{ skill, references: references.filter(takeFile(skill)) }] : []
  );
  if (!lookups) {
    for (const { skill, references } of loads) {
      const unranked = referencesOf(skill).filter(
        (path) => !skill.signals?.references.some(({ file }) => file === path)
      );
      references.push(...unranked.filter(takeFile(skill)));
    }
  }
  if (left.length === 0) return { loads, notices: [] };
  const message = `Past the budget of ${plural(SKILL_BUDGET_TOKENS, "token")} for skills, these were not loaded up front: ${left.slice(0, 10).join(", ")}${left.length > 10 ? ` and ${left.length - 10} more` : ""}.`;
  return { loads, notices: [{ code: "SKILL_BUDGET", level: lookups ? "info" : "warning", message }] };
}

// src/core/guidance/roles.ts
var READING = ["read_file", "search", "find_symbol", "list_files", "load_skill"];
var CHECKS = {
  reviewer: "execute",
  architect: "none",
  security: "static",
  code: "execute"
};
async function readRole(bundled, name) {
  const path = `prompts/roles/${name}.md`;
  const content = await bundled.read(path);
  if (content.kind !== "text") throw new Error(`the bundle has no ${path}`);
  const checks2 = CHECKS[name];
  return {
    name,
    preamble: content.text.trim(),
    tools: checks2 === "none" ? READING : [...READING, "run_check"],
    checks: checks2
  };
}

// src/core/guidance/session.ts
import { basename as basename6, extname as extname2, normalize as normalize2 } from "node:path/posix";

// src/core/guidance/skill-text.ts
var MAX_DESCRIPTION_CHARS = 300;
function catalogueText(skills, loads) {
  const entries = skills.filter((skill) => skill.offered && !loads.some((load) => load.skill === skill)).map((skill) => `- ${skill.name}: ${clip(skill.description, MAX_DESCRIPTION_CHARS)}`);
  return entries.length > 0 ? ["Skills, for load_skill when one fits this change:", ...entries].join("\n") : "";
}
function preloadText({ skill, references }, role) {
  const loaded = references.map(
    (file) => `<reference file="${file}">
${skill.read(file)?.trim() ?? ""}
</reference>`
  );
  const unread = role ? referencesOf(skill).filter((file) => !references.includes(file)) : [];
  const scripts = role?.tools.includes("run_check") ? scriptsOf(skill) : [];
  return [
    `<skill name="${skill.name}">`,
    skill.body,
    ...loaded,
    ...unread.length > 0 ? [`Files for load_skill: ${unread.join(", ")}`] : [],
    ...scripts.length > 0 ? [`Scripts for run_check: ${scripts.join(", ")}`] : [],
    "</skill>"
  ].join("\n");
}

// src/core/guidance/session.ts
var MAX_LOAD_CHARS = 4e4;
var inputSchema = external_exports.object({
  name: external_exports.string(),
  file: external_exports.string().nullish().describe("One of its files. Omit for its instructions.")
});
function openSession(skills, preloaded, role) {
  const loaded = new Set(preloaded.map((load2) => load2.skill));
  const inPrefix = (skill, file) => preloaded.some((load2) => load2.skill === skill && (file === void 0 || load2.references.includes(file)));
  function load(input) {
    const available = skills.filter((skill2) => skill2.offered || loaded.has(skill2));
    const skill = available.find(({ name }) => name === skillName(input.name));
    if (!skill) {
      const names2 = available.map(({ name }) => name);
      return { isError: true, text: `No skill has that name. The nearest is "${nearest(input.name, names2)}".` };
    }
    const typed = input.file?.trim() ?? "";
    const wantsBody = typed === "" || typed.toLowerCase() === "skill.md";
    const file = wantsBody ? void 0 : fileOf(skill, typed);
    if (!wantsBody && file === void 0) {
      return { isError: true, text: `No such file. ${skill.name} has: ${referencesOf(skill).join(", ") || "none"}.` };
    }
    if (inPrefix(skill, file)) return { text: "That is already loaded, above." };
    loaded.add(skill);
    const text3 = file === void 0 ? preloadText({ skill, references: [] }, role) : skill.read(file) ?? "";
    return { text: text3.length > MAX_LOAD_CHARS ? `${clip(text3, MAX_LOAD_CHARS)}
[The rest is cut.]` : text3 };
  }
  const tool2 = {
    name: "load_skill",
    description: "Load a skill's instructions, or one of its files.",
    input: inputSchema,
    run: (input) => Promise.resolve(load(input))
  };
  return { tool: tool2, loaded: () => [...loaded] };
}
function fileOf(skill, typed) {
  const wanted = normalize2(typed).toLowerCase();
  return skill.files.find((path) => path.toLowerCase() === wanted) ?? referencesOf(skill).find(
    (path) => [basename6(path), basename6(path, extname2(path))].some((name) => name.toLowerCase() === wanted)
  );
}

// src/core/guidance/index.ts
async function prepareGuidance(input) {
  const { bundled, head, change, request } = input;
  const { options } = request;
  const source = await trustedSource(input);
  const [installed, written] = await Promise.all([installSkills(bundled, source), readGuidelines(source)]);
  const { skills } = installed;
  const choices = choicesOf(change, request, skills);
  const role = await readRole(bundled, choices.role);
  const attached2 = await attach(choices.files, head, options);
  const lookups = options.structured_output === "tools";
  return {
    role,
    skills,
    attachments: attached2.attachments,
    notices: [...source.notices, ...installed.notices, ...written.notices, ...choices.notices, ...attached2.notices],
    digest: digest(
      role,
      skills.map((skill) => [skill.name, skill.digest]),
      written.guidelines,
      [choices.skills, choices.files, options.paths, options.instructions, lookups]
    ),
    async forBatch(files) {
      const paths = files.flatMap((file) => file.previousPath ? [file.path, file.previousPath] : [file.path]);
      const instructions = instructionsFor(paths, options);
      const named2 = [...choices.skills, ...instructions.skills];
      const preload = await preloadFor({ skills, named: named2, files, paths, head, lookups });
      const guidelines = guidelinesFor(paths, written.guidelines);
      const sections = [
        lookups ? catalogueText(skills, preload.loads) : "",
        ...preload.loads.map((load) => preloadText(load, lookups ? role : void 0)),
        guidelines.text,
        instructions.text
      ];
      return {
        text: sections.filter((section2) => section2 !== "").join("\n\n"),
        notices: [...preload.notices, ...guidelines.notices],
        open: () => openSession(skills, preload.loads, role)
      };
    }
  };
}

// src/core/repository/documents.ts
var Documents = class {
  constructor(pr, reader, redactor) {
    this.pr = pr;
    this.reader = reader;
    this.redactor = redactor;
    this.changed = new Map(pr.change.files.map((file) => [file.path, file]));
  }
  pr;
  reader;
  redactor;
  changed;
  /** Empty for a file that the model may not see. */
  async open(path, side) {
    return this.reader.withheld(path) === void 0 ? this.openForReport(path, side) : { lines: [] };
  }
  /** For findings of the rules, which also read what is withheld from the model. */
  async openForReport(path, side) {
    const file = this.changed.get(path);
    if (file?.status === (side === "head" ? "deleted" : "added")) return { lines: [] };
    const content = await this.pr[side].read(file && side === "base" ? basePath(file) : path);
    if (content.kind !== "text") return { lines: file ? await this.fromHunks(file, side) : [] };
    const text3 = await this.redactor.redact(content.text);
    return { lines: splitLines(text3), text: text3 };
  }
  async fromHunks(file, side) {
    const shown = file.hunks.flatMap((hunk) => hunk.lines.filter((line) => existsOn(side, line)));
    const redacted = (await this.redactor.redact(shown.map((line) => line.text).join("\n"))).split("\n");
    const lines = [];
    for (const [index, line] of shown.entries()) lines[lineOn(side, line) - 1] = redacted[index];
    return lines;
  }
};

// src/core/repository/reader.ts
import { normalize as normalize3 } from "node:path/posix";
var UNTRACKED = "git does not track it, and send_untracked is off";
function tidyPath(typed) {
  return normalize3(typed.trim()).replace(/\/$/, "");
}
function createReader(pr, options, redactor) {
  const changed = new Map(pr.change.files.map((file) => [file.path, file]));
  const previous = new Set(pr.change.files.map((file) => file.previousPath));
  const neverSend = matcherOf(options.never_send);
  const decide = (path) => {
    if (path.startsWith("/") || path.split("/").includes("..")) return "it is outside the repository";
    const file = changed.get(path);
    const names2 = file?.previousPath === void 0 ? [path] : [path, file.previousPath];
    if (names2.some(neverSend)) return "it matches never_send";
    if (names2.some(isSensitivePath)) return "it is a kind of file that holds credentials";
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
        if (withheld(normalize3(path)) !== void 0) return { kind: "ignored" };
        const content = await tree.read(path);
        return content.kind === "text" ? { kind: "text", text: await redactor.redact(content.text) } : content;
      },
      list: () => listed2 ??= tree.list().then((paths) => paths.filter((path) => withheld(path) === void 0)),
      search: (query) => tree.search({ ...query, where: (path) => withheld(path) === void 0 && (query.where?.(path) ?? true) })
    };
  };
  return { head: scoped(pr.head), base: scoped(pr.base), withheld };
}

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
  return lines.map((line) => line.text.replace(/[\s,;'"(){}]/g, "")).join("");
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
var import_yaml2 = __toESM(require_dist(), 1);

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
function names(name, id) {
  return id === name || id.startsWith(`${name}/`);
}
function checkedName(typed, ids) {
  const name = typed.trim().toLowerCase();
  if (ids.some((id) => names(name, id))) return name;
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
  const on = ids.filter((id) => !off.some((name) => names(name, id)));
  const definitions = await Promise.all(on.map((id) => definitionAt(bundled, id)));
  let rules;
  return {
    digest: digest(definitions),
    enabled: () => rules ??= definitions.map((definition) => ruleSchema.parse((0, import_yaml2.parse)(definition)))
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
function field(node, ...names2) {
  for (const name of names2) {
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
  const found2 = [];
  for (let at = node.parent; at && at.id !== limit?.id && found2.length < MAX_DEPTH; at = at.parent) found2.push(at);
  return found2;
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
  return start.replace(/^new\s+|\s+|[?!](?=\.)/g, (mark) => mark.startsWith("new") ? "new " : "");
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
  const named2 = field(node, "function", "constructor", "type");
  const callee = named2 && unwrapped(named2);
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
  const visible = source.functionsNamed(name).filter((fn) => {
    const scope = scopeOf(fn);
    const inClass = !!scope && !FUNCTIONS.includes(scope.type);
    return inClass === isMethod && (!scope || contains(scope, callee));
  });
  return visible.length > 0 && visible.every((fn) => isAsync(fn) && !isDecorated(fn) && !catchesAll(fn));
}

// src/core/rules/query/variables.ts
var APPENDS = /^(append|push|add|extend|unshift|WriteString|write)$/;
var BLOCKS = types("block statement_block statement_list expression_case switch_case module program source_file");
var GUARDS = types(
  "if_statement ternary_expression conditional_expression assert_statement expression_switch_statement switch_statement switch_expression"
);
var CANNOT_HOLD_TEXT = /^:?\s*(u?int\d*|float\d*|long|short|double|number|bigint|bool(ean)?|Integer|Long|Double|Boolean|BigDecimal|(uuid\.)?UUID|Literal\[.*|(["']\w+["'][\s|]*)+)$/;
var CHECKS2 = /^(includes|has|[cC]ontains(Key)?|test|(full)?match(es|er)?|MatchString|is_?[a-zA-Z]+)$/;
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
  const found2 = [];
  for (const scope of [...ancestors(use).filter(({ type }) => FUNCTIONS.includes(type)), source.tree.root]) {
    const { origins, complete } = originsIn(scope, use, source);
    found2.unshift(...origins);
    if (complete) return found2;
    if (parameterOf(scope, use.text)) break;
  }
  return [{ kind: "outside" }, ...found2];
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
    return CHECKS2.test(call.name) && (asReceiver || call.args.some(({ text: text3 }) => text3 === name));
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
var FORMATS = /^(Sprintf|format|formatted)$/;
var JOINS = /^(join|Join|concat|append|replace|replaceAll)$/;
var NUMERIC = /^(int|float|len|bool|Number|parse(Int|Long|Float|Double)|Parse(Int|Uint|Float|Bool)|Atoi|Itoa|Format(Int|Uint)|size|length|ordinal|floor|round|min|max)$/;
var RESHAPES = /^(str|String|toString|valueOf|text|dedent|strip|trim|TrimSpace|Trim(Suffix|Right)|lower|upper|to(Lower|Upper)Case|To(Lower|Upper)|collect|stream|toList|substring|slice|Rebind|String(Builder|Buffer|Joiner)|ArrayList<.*|of|asList|keys|items|values)$/;
var NAMESPACES = /^(strings|fmt|String|Collections|List|Set|Arrays|Object|textwrap|sa|sqlalchemy|util|MessageFormat)$/;
var PLACEHOLDER = /%(?:\(\w+\))?[-+ #\d.]{0,8}[a-zA-Z%]|\{\w{0,40}\}/g;
var MAX_STEPS = 400;
var text2 = (value) => [{ kind: "text", text: value }];
function joined(at, pieces) {
  return pieces.map((piece) => piece.kind === "value" ? { ...piece, joinedAt: piece.joinedAt ?? at } : piece);
}
function isConstant(pieces) {
  return pieces.every(({ kind }) => kind === "text");
}
function argumentFor(placeholder, args, position) {
  const key = /^\{(\w+)\}$/.exec(placeholder)?.[1];
  if (key === void 0) return args[position];
  return args[Number(key)] ?? args.find((argument) => field(argument, "name")?.text === key);
}
function receiverName(node) {
  const method = ancestors(node).find(({ type }) => type === "method_declaration");
  return field(parts(field(method, "receiver"))[0], "name")?.text;
}
var Tracer = class {
  constructor(source, sanitizers) {
    this.source = source;
    this.sanitizers = sanitizers;
  }
  source;
  sanitizers;
  steps = 0;
  trace(expression) {
    if (!expression || ++this.steps > MAX_STEPS) return [];
    const node = unwrapped(expression);
    const { type } = node;
    const call = asCall(node);
    if (call) return this.call(call);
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
      return this.format(node, left, values.type === "tuple" ? parts(values) : [values]);
    }
    return this.trace(left).filter(({ kind }) => kind === "text");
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
    if (tagged || NUMERIC.test(name) || this.sanitizers?.test(name)) return text2(" ");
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
          return this.format(origin.call.node, origin.call.args[1], origin.call.args.slice(2));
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
var FROM_OUTSIDE = /\b(req|request|argv|params|FormValue|URL|getParameter)\b/;
function injectedValues({ text: text3, trusted, sanitizers }, node, source) {
  const pieces = piecesOf(node, source, sanitizers);
  const constant = pieces.map((piece) => piece.kind === "text" ? piece.text : " ").join("");
  if (text3 && !text3.test(constant)) return [];
  return pieces.flatMap((piece, index) => {
    if (piece.kind === "text" || !piece.joinedAt) return [];
    const previous = pieces[index - 1];
    const before = previous?.kind === "text" ? previous.text.slice(-2) : "";
    const evident = BEFORE_DATA.test(before) || FROM_OUTSIDE.test(piece.node.text);
    const injection = { at: piece.joinedAt, evident };
    if (evident || !trusted) return injection;
    const isComposed = CALLS.includes(piece.node.type) && !BEFORE_OPERAND.test(before);
    return isComposed || piece.names.some((name) => trusted.test(name)) ? [] : injection;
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
    if (variable && piecesOf(variable, source, rule.sanitizers).every(({ kind }) => kind === "text")) return [];
    return [{ hit: hitOf(rule, at, confidence2(variable !== void 0)), related: [place.line] }];
  };
  return scopesOf(matcher, source, edits).flatMap((scope) => source.tree.query(matcher.query, scope).flatMap(judge));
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
  if (MEMBERS.includes(parent.type)) return false;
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
function isLocal(name, fn, source) {
  if (source.dialect === "python") {
    const shared = fn.descendantsOfType(["global_statement", "nonlocal_statement"]).flatMap(parts);
    return !shared.some(({ text: text3 }) => text3 === name);
  }
  const isNamedResult = field(fn, "result")?.descendantsOfType("identifier").some(({ text: text3 }) => text3 === name);
  const declared = source.bindingsIn(fn).find((binding) => binding.kind === "declaration" && binds(binding, name));
  return !isNamedResult && !!declared && declared.node.type !== "resource" && declared.node.parent?.type !== "using_declaration";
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
  const { targets } = binding;
  const isGo = source.dialect === "go";
  const target = targets[matcher.holder === "second_result" ? 1 : 0];
  if (!target || targets.length !== (isGo ? 2 : 1)) return { kind: "not_ours" };
  if (isGo && target.text === "_") return { kind: matcher.confirm ? "not_ours" : "dropped" };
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
    const isError = (each) => fresh && !!each && each.text === resource.error;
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
var SELDOM_THROWS = /^(len|print|str|isinstance|(log|logger|logging|LOG|LOGGER|System\.out)\.\w+|[\w.]+\.(append|add|put|get|size|isEmpty|clear|time|\w+Millis))\(/;
var FLAG = /^(!|not )?[\w.]+$/;
var MAX_STEPS2 = 2e4;
var NOWHERE = { next: [], jumps: [] };
function merge2(flows) {
  return { next: [...new Set(flows.flatMap(({ next }) => next))], jumps: flows.flatMap(({ jumps }) => jumps) };
}
function statesOf(jumps, ...kinds) {
  return [...new Set(jumps.filter(({ kind }) => kinds.includes(kind)).map(({ state }) => state))];
}
function without(jumps, ...kinds) {
  return jumps.filter(({ kind }) => !kinds.includes(kind));
}
var Walk = class {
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
  steps = 0;
  depth = 0;
  endings;
  errorAssignments;
  truthOf;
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
    const flow = this.step(node, states);
    return kind ? { next: [], jumps: [...flow.jumps, ...flow.next.map((state) => ({ kind, node, state }))] } : flow;
  }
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
  sequence(nodes, states) {
    const flow = { next: states, jumps: [] };
    for (const node of nodes) {
      const { next, jumps } = this.run(node, flow.next);
      flow.next = next;
      flow.jumps.push(...jumps);
    }
    return flow;
  }
  when(condition, value, states) {
    if (!condition) return states;
    return states.filter((state) => state === "free" || this.truthOf(condition, state === "fresh") !== !value);
  }
  /** `if (!done) release()`: the author keeps track of something that these states do not. */
  isGuardedRelease(node, condition, taken) {
    if (!this.ends(node) || contains(node, this.resource.acquisition) || !taken.next.includes("free")) return false;
    const { text: text3 } = unwrapped(condition);
    const inCleanUp = ancestors(node, this.resource.fn).some(({ type }) => type === "finally_clause");
    return inCleanUp || FLAG.test(text3) || text3.split(/[^\w.]+/).some((word) => relativeTo(this.resource.holder, word).startsWith("@"));
  }
  branch(node, [alternative, ...later], states) {
    if (later.length > MAX_DEPTH) return NOWHERE;
    const condition = field(node, "condition");
    const head = this.sequence([field(node, "initializer"), condition], states);
    const taken = this.run(field(node, "consequence"), this.when(condition, true, head.next));
    const rest = this.when(condition, false, head.next);
    const other = alternative?.type === "elif_clause" ? this.branch(alternative, later, rest) : this.run(alternative, rest);
    const flow = merge2([{ next: [], jumps: head.jumps }, taken, other]);
    return condition && !alternative && this.isGuardedRelease(node, condition, taken) ? { ...flow, next: ["free"] } : flow;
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
      const releasedElsewhere = this.endings.some(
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
    return merge2([otherwise, { next: statesOf(turn.jumps, "break"), jumps }]);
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
      const flow2 = this.sequence(parts(each), [.../* @__PURE__ */ new Set([...this.when(test, true, untaken), ...falling])]);
      untaken = this.when(test, false, untaken);
      falling = FALLS_THROUGH.includes(each.type) ? flow2.next : [];
      flows.push(falling.length > 0 ? { ...flow2, next: [] } : flow2);
    }
    const complete = cases.some(({ text: text3 }) => /^(default|case _:)/.test(text3)) || cases.every((each) => this.ends(each));
    const flow = merge2([
      ...flows,
      { next: complete || node.type === "select_statement" ? falling : [...falling, ...untaken], jumps: [] }
    ]);
    if (node.type === "match_statement") return flow;
    return merge2([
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
    const flow = merge2([{ next: [], jumps: uncaught }, this.run(clauses("else_clause")[0], body.next), ...caught]);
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
  const { next, jumps } = new Walk(resource, endings, source).run(field(fn, "body"), ["free"]);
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
    const { names: names2 } = this;
    return this.functions().filter((_, index) => names2[index] === name);
  }
  touchedFunctions(edits) {
    return this.functions().filter((fn) => edits.touches(this.placeOf(fn)));
  }
  bindingsIn(scope) {
    const found2 = this.bindings.get(scope.id) ?? bindingsIn(scope);
    this.bindings.set(scope.id, found2);
    return found2;
  }
  callsIn(scope) {
    const found2 = this.calls.get(scope.id) ?? scope.descendantsOfType(CALLS).flatMap((node) => asCall(node) ?? []);
    this.calls.set(scope.id, found2);
    return found2;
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
      return !!comment && (comment.alone || !mustBeAlone) && comment.rules.some((name) => names(name, hit.ruleId));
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
  const byFolder = (depth) => {
    const groups = /* @__PURE__ */ new Map();
    for (const path of paths) {
      const folder = path.split("/").slice(0, -1).slice(0, depth).join("/") || ".";
      const { first, count: count3 } = groups.get(folder) ?? { first: path, count: 0 };
      groups.set(folder, { first, count: count3 + 1 });
    }
    return [...groups].map(([folder, { first, count: count3 }]) => count3 === 1 ? first : `${folder}/ (${count3} files)`);
  };
  const entries = [Infinity, 4, 3, 2].map(byFolder).find((groups) => groups.length <= maxEntries) ?? byFolder(1);
  const rest = entries.length - maxEntries;
  return rest > 0 ? [...entries.slice(0, maxEntries), `\u2026 and ${rest} more`] : entries;
}

// src/core/ground/quote.ts
var IGNORED = new RegExp(`[\\s\\0${NUL_SIGN}]+`, "g");
var GUTTER = /^\s*\d+(?:([+-])|\s?[|:]|(?=\s)|$)/;
var MARKER2 = /^([+-])/;
var GAP = "\n";
var MAX_OCCURRENCES = 1e3;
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
  const stripped = [GUTTER, MARKER2].flatMap(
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
  const found2 = [];
  let index = 0;
  let start = 0;
  for (let from = text3.indexOf(reading); from >= 0 && found2.length < MAX_OCCURRENCES; from = text3.indexOf(reading, from + 1)) {
    const to = from + reading.length;
    while (start + (lines[index]?.length ?? Infinity) <= from) start += lines[index++]?.length ?? 0;
    let last = index;
    for (let end = start + (lines[last]?.length ?? 0); end < to; ) end += lines[++last]?.length ?? Infinity;
    found2.push({ line: index + 1, endLine: last + 1, from, to });
  }
  return found2;
}

// src/core/ground/place.ts
var CHANGED_LINE_BONUS = 5;
var SNIPPET_MARGIN = 3;
var MAX_EVIDENCE_CHARS = 4e3;
var MAX_SNIPPET_LINES = 40;
var MAX_SNIPPET_LINE_CHARS = 300;
function findQuote(document, file, side, quote, hint) {
  const changed = changedLines(file?.hunks ?? []).filter((line) => existsOn(side, line)).map((line) => lineOn(side, line));
  const lines = squashLines(document.lines);
  for (const reading of readingsOf(quote)) {
    const matches = occurrencesOf(reading, lines).flatMap(({ line, endLine }) => {
      const touched = changed.some((number) => line <= number && number <= endLine);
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

// src/core/prepare/carry-over.ts
async function relocate(finding, places, candidates = []) {
  const { documents } = places;
  const gone = (await documents.openForReport(finding.file, finding.side)).lines.length === 0;
  for (const path of gone ? candidates : [finding.file]) {
    const document = await documents.openForReport(path, finding.side);
    const span = findQuote(document, documents.changed.get(path), finding.side, finding.evidence, finding.line)?.span;
    if (!span) continue;
    const { snippet, ...place } = await placeOf(places, path, finding.side, document, span);
    return { ...finding, ...place, id: finding.id, snippet: finding.snippet && snippet };
  }
  return void 0;
}
async function carryOver(findings, places, selection, minConfidence) {
  const pending = selection.pending.map((file) => file.path);
  const unchanged = (path) => places.documents.changed.has(path) && !pending.includes(path);
  const lasting = findings.filter(
    (finding) => finding.state !== "open" || finding.confidence >= minConfidence || unchanged(finding.file) && !finding.ruleId?.startsWith("tests/")
  );
  return Promise.all(
    lasting.map(async (finding) => {
      const moved = await relocate(finding, places, pending);
      return { ...moved ?? { ...finding, anchor: void 0 }, carried: true };
    })
  );
}

// src/core/prepare/exclusions.ts
var MACHINE_MADE = [
  [
    "lock file",
    matcherOf([
      "{yarn,bun,deno,cargo,gemfile,composer,poetry,pipfile,uv,pdm,pixi,flake,mix,pubspec,podfile,chart}.lock",
      "{package-lock,npm-shrinkwrap,packages.lock}.json",
      "{pnpm-lock.yaml,go.sum,go.work.sum,gradle.lockfile,package.resolved,.terraform.lock.hcl}"
    ])
  ],
  ["vendored", matcherOf(["**/{vendor,node_modules,third_party,third-party,bower_components,.yarn}/*"])],
  ["minified", matcherOf(["*.min.{js,mjs,css}", "*.{js,mjs,css}.map"])],
  [
    "generated",
    matcherOf([
      "**/{dist,__generated__,__snapshots__}/*",
      "*.{pb.go,pb.gw.go,pb.cc,pb.h,g.dart,freezed.dart,g.cs,designer.cs,snap}",
      "*_pb2{,_grpc}.{py,pyi}",
      "*.generated.*",
      "zz_generated*.go"
    ])
  ]
];
var GENERATED_HEADER = /^\W{1,8}(?:code generated .*do not edit|.*@generated\b|.*\b(?:auto-?generated|generated by)\b.*do not (?:edit|modify)|auto-generated\b)/i;
var HEADER_LINES2 = 20;
var MINIFIED_LINE_CHARS = 500;
var MAX_DELETED_LINES = 400;
function markedBy(attributes, attribute) {
  const patterns = splitLines(attributes).flatMap((line) => {
    const [pattern2 = "", ...settings] = line.trim().split(/\s+/);
    const setting = settings.findLast((candidate) => candidate.includes(attribute));
    if (setting === void 0 || !/^[\w./*@+-]+$/.test(pattern2)) return [];
    return setting === attribute || setting === `${attribute}=true` ? pattern2 : `!${pattern2}`;
  });
  return matcherOf(patterns);
}
async function machineMadeBefore(file, before) {
  const content = await before.read(basePath(file));
  if (content.kind !== "text") return void 0;
  const lines = splitLines(content.text);
  if (lines.slice(0, HEADER_LINES2).some((line) => GENERATED_HEADER.test(line.slice(0, 300)))) return "generated";
  return /\.(m?js|css)$/i.test(file.path) && content.text.length > lines.length * MINIFIED_LINE_CHARS ? "minified" : void 0;
}
function withoutContent(file) {
  if (file.previousPath !== void 0) return `${file.status} with no change of content`;
  return file.modes ? `only its mode changed, to ${file.modes.to}` : "empty file";
}
function triageWith({
  options,
  reader,
  before,
  attributes,
  modelReads
}) {
  const included = options.include.length > 0 ? matcherOf(options.include) : () => true;
  const excluded = matcherOf([
    ...options.exclude,
    ...options.paths.flatMap((rule) => rule.exclude ? rule.match : [])
  ]);
  const takenBack = matcherOf(options.exclude.flatMap((pattern2) => pattern2.startsWith("!") ? pattern2.slice(1) : []));
  const kinds = [
    ...MACHINE_MADE,
    ["generated", markedBy(attributes, "linguist-generated")],
    ["vendored", markedBy(attributes, "linguist-vendored")]
  ];
  return async (file) => {
    const paths = [file.path, basePath(file)];
    if (!paths.some(included)) return { outcome: "excluded", reason: "does not match include" };
    if (paths.every(excluded)) return { outcome: "excluded", reason: "matches exclude" };
    if (file.kind !== "text")
      return { outcome: "excluded", reason: file.kind === "link" ? "symbolic link" : file.kind };
    const made = takenBack(file.path) ? void 0 : kinds.find(([, matches]) => paths.every(matches))?.[0] ?? await machineMadeBefore(file, before);
    if (made !== void 0) return { outcome: "excluded", reason: made, rules: "secrets" };
    if (file.unavailable !== void 0) return { outcome: "unreviewed", reason: file.unavailable };
    if (file.hunks.length === 0) return { outcome: "excluded", reason: withoutContent(file) };
    if (file.status === "deleted" && file.deletions > MAX_DELETED_LINES) {
      return { outcome: "excluded", reason: `deleted, and longer than ${MAX_DELETED_LINES} lines` };
    }
    const long = changedLines(file.hunks).find((line) => line.kind === "added" && line.text.length > MAX_LINE_CHARS);
    if (long) {
      const reason = `line ${long.newLine} is longer than ${plural(MAX_LINE_CHARS, "character")}`;
      return { outcome: "unreviewed", reason, rules: "secrets" };
    }
    const withheld = modelReads ? reader.withheld(file.path) : void 0;
    if (withheld === void 0) return { outcome: "reviewed" };
    return {
      outcome: withheld === UNTRACKED ? "unreviewed" : "excluded",
      reason: `not sent to the model: ${withheld}`,
      rules: "all"
    };
  };
}

// src/core/prepare/select.ts
var READS_AT_ONCE2 = 16;
function patchDigestOf(file) {
  const hunks = file.hunks.map((hunk) => hunk.lines.map((line) => `${line.kind.charAt(0)}${line.text}`));
  return digest(file.path, file.previousPath, file.status, hunks);
}
async function attributesOf({ subject }, { pr, trusted }) {
  const rewritten = subject.source !== "pull_request" && pr.change.files.some((file) => file.path === ".gitattributes" && file.status !== "deleted");
  const whole2 = subject.source === "files" || subject.source === "full";
  const content = await (rewritten && !whole2 ? pr.base : trusted).read(".gitattributes");
  return content.kind === "text" ? content.text : "";
}
async function selectFiles(request, ports, reader, reviewedBefore) {
  const { pr, llm } = ports;
  const { source } = request.subject;
  const triage = triageWith({
    options: request.options,
    reader,
    before: source === "files" || source === "full" ? pr.head : pr.base,
    attributes: await attributesOf(request, ports),
    modelReads: llm !== void 0
  });
  const treatments = await pLimit(READS_AT_ONCE2).map(pr.change.files, async (file) => ({
    file,
    treatment: await triage(file)
  }));
  const selection = { entries: [], pending: [], aside: [] };
  const tooMany = {
    outcome: "unreviewed",
    reason: `past the limit of ${plural(MAX_CHANGED_FILES, "file")} in one review`
  };
  for (const { file, treatment: given } of treatments) {
    const { path, previousPath, status, additions, deletions } = file;
    const patchDigest = patchDigestOf(file);
    const known = reviewedBefore.has(patchDigest);
    const full = given.outcome === "reviewed" && !known && selection.pending.length === MAX_CHANGED_FILES;
    const treatment = full ? tooMany : given;
    const reason = treatment.outcome !== "reviewed" ? treatment.reason : llm ? null : "by the rules only";
    selection.entries.push({
      path,
      previousPath,
      status,
      additions,
      deletions,
      outcome: treatment.outcome,
      reason,
      patchDigest
    });
    if (treatment.outcome === "reviewed") {
      if (!known) selection.pending.push(file);
    } else if (treatment.rules && file.additions > 0) {
      selection.aside.push({ file, rules: treatment.rules });
    }
  }
  return selection;
}

// src/core/prepare/setup.ts
var SHAPING = [
  "provider",
  "base_url",
  "effort",
  "structured_output",
  "verify_votes",
  "min_confidence",
  "batch_tokens",
  "max_related_files",
  "max_tool_calls",
  "include",
  "exclude",
  "never_send",
  "context",
  "language",
  "self_dismiss",
  "sandbox",
  "sandbox_image",
  "allow_execution"
];
function setupOf(request, ports, role, knowledge) {
  const { options, scripted = false, modelDeclined = false } = request;
  const models = ports.llm ? modelsOf(options) : void 0;
  return {
    version: VERSION,
    profile: digest(
      VERSION,
      knowledge,
      models,
      scripted,
      SHAPING.map((name) => options[name])
    ),
    reviewId: options.review_id,
    model: models?.review ?? null,
    verifyModel: models?.verify ?? null,
    verifyVotes: models ? options.verify_votes : 0,
    modelDeclined,
    scripted,
    lookups: models !== void 0 && options.structured_output === "tools" && options.max_tool_calls > 0,
    role,
    configRevision: ports.trusted.revision,
    failOn: options.fail_on,
    minConfidence: options.min_confidence
  };
}

// src/core/prepare/prepare.ts
function hasModel(run) {
  return run.gateway !== void 0;
}
async function prepare(request, ports) {
  const { options, prior, startedAt = Date.now() } = request;
  const { pr, bundled, trusted, llm, redactor, store, signal, progress = () => void 0 } = ports;
  const gateway = llm && new Gateway({
    llm,
    options,
    redactor,
    startedAt,
    signal,
    spentBefore: prior?.costUsd,
    onCall: store && ((call) => store.recordCall(request.taskId, call))
  });
  const reader = createReader(pr, options, redactor);
  const documents = new Documents(pr, reader, redactor);
  const outliner = createOutliner(ports.syntax);
  const outline = async ({ path }) => outliner.outline(path, (await documents.open(path, "head")).text ?? "");
  const [prompts, rules, guidance] = await Promise.all([
    loadPrompts(bundled),
    loadRules(bundled, options.disable_rules),
    prepareGuidance({ bundled, trusted, base: pr.base, head: reader.head, change: pr.change, request })
  ]);
  const setup = setupOf(request, ports, guidance.role.name, [prompts.digest, rules.digest, guidance.digest]);
  const reviewedBefore = new Set(prior?.profile === setup.profile ? prior.reviewedPatches : []);
  const selection = await selectFiles(request, ports, reader, reviewedBefore);
  const batches = await planBatches(selection.pending, options.batch_tokens, shardOf(options).count, outline);
  const earlier = await carryOver(prior?.findings ?? [], { documents, outliner }, selection, options.min_confidence);
  const { title, baseSha, headSha } = pr.change;
  const subject = { ...request.subject, title: await redactor.redact(withoutHiddenText(title)), baseSha, headSha };
  const timings = [timeSpent("prepare", Date.now() - startedAt)];
  return {
    request,
    options,
    ports,
    progress,
    startedAt,
    subject,
    setup,
    reader,
    documents,
    outliner,
    outline,
    prompts,
    rules,
    guidance,
    selection,
    batches,
    earlier,
    gateway,
    timings
  };
}

// src/core/repository/look-up-tools.ts
var PAGE_LINES = 300;
var PAGE_CHARS = 16e3;
var PAGE_MATCHES = 30;
var PAGE_ENTRIES = 200;
var MATCH_CHARS = 200;
var SHOWN_DEFINITION_LINES = 80;
var UNREADABLE2 = {
  missing: "there is no such file at the head of the change. Use list_files or search to find it",
  binary: "it is binary",
  too_large: "it is too large",
  link: "it is a link, and links are not followed",
  ignored: "git ignores it"
};
var count2 = external_exports.number().int().nullish();
function refusal(path, why) {
  return { text: `${showPath(path)} cannot be read: ${why}.`, isError: true };
}
function found(text3, ...notes) {
  return { text: [untrusted(text3), ...notes].filter(Boolean).join("\n") };
}
function tool(definition) {
  return definition;
}
function readFile(reader) {
  return tool({
    name: "read_file",
    description: "Read a file as it is after the change.",
    input: external_exports.object({ path: external_exports.string(), startLine: count2, endLine: count2 }),
    async run({ path: typed, startLine, endLine }) {
      const path = tidyPath(typed);
      const content = await reader.head.read(path);
      if (content.kind !== "text") return refusal(path, reader.withheld(path) ?? UNREADABLE2[content.kind]);
      const lines = splitLines(content.text);
      const from = Math.max(startLine ?? 1, 1);
      const wanted = Math.min(endLine ?? Infinity, lines.length);
      if (from > wanted) return refusal(path, `that range is empty, and the file has ${lines.length} lines`);
      const { text: text3, last } = excerpt(lines, from, Math.min(wanted, from + PAGE_LINES - 1), PAGE_CHARS);
      return found(
        `## ${showPath(path)}
${text3}`,
        last < wanted && `Cut at line ${last} of ${lines.length}. Continue with startLine ${last + 1}.`
      );
    }
  });
}
async function redactedMatches(reader, matches, pattern2) {
  const rows = [];
  for (const path of new Set(matches.map((match) => match.path))) {
    const content = await reader.head.read(path);
    const lines = content.kind === "text" ? splitLines(content.text) : [];
    for (const { line } of matches.filter((match) => match.path === path)) {
      const text3 = lines[line - 1] ?? "";
      const at = text3.indexOf(pattern2);
      if (at >= 0)
        rows.push(
          `${showPath(path)}:${line}: ${clip(text3.slice(Math.max(0, at - MATCH_CHARS / 2)).trim(), MATCH_CHARS)}`
        );
    }
  }
  return rows;
}
function search2(reader) {
  return tool({
    name: "search",
    description: "Find lines that hold a literal, case-sensitive text (not a regular expression).",
    input: external_exports.object({ pattern: external_exports.string(), glob: external_exports.string().nullish(), page: count2 }),
    async run({ pattern: pattern2, glob, page }) {
      if (!/^[^\n\0]{2,500}$/.test(pattern2)) return { text: "Give 2 to 500 characters of one line.", isError: true };
      const number = Math.min(Math.max(page ?? 1, 1), 100);
      const where = glob ? matcherOf([clip(glob, 200)]) : void 0;
      const result = await reader.head.search({ terms: [pattern2], where, limit: number * PAGE_MATCHES });
      const rows = await redactedMatches(reader, result.matches.slice((number - 1) * PAGE_MATCHES), pattern2);
      const partial = result.partial !== void 0 && `Not everything was searched: ${result.partial}`;
      if (rows.length === 0 && !result.truncated)
        return { text: `No line holds that literal text. ${partial || ""}`.trim() };
      return found(
        rows.join("\n"),
        result.truncated && `Cut. Narrow it with glob, or ask for page ${number + 1}.`,
        partial
      );
    }
  });
}
function findSymbol(reader, outliner) {
  return tool({
    name: "find_symbol",
    description: "Find where a function, method or type is defined.",
    input: external_exports.object({ name: external_exports.string() }),
    async run({ name }) {
      const { definitions, truncated } = await findDefinitions(name, { head: reader.head, outliner });
      const [first] = definitions;
      if (!first) return { text: "No definition was found. It may be in a dependency; try search." };
      const rows = definitions.map(
        ({ path, line, endLine, signature }) => `${showPath(path)}:${line}-${endLine}: ${signature}`
      );
      const lone = definitions.length === 1 && first.endLine - first.line < SHOWN_DEFINITION_LINES;
      const content = lone ? await reader.head.read(first.path) : void 0;
      if (content?.kind === "text")
        rows.push(excerpt(splitLines(content.text), first.line, first.endLine, PAGE_CHARS).text);
      return found(rows.join("\n"), truncated && "Cut. Qualify the name, as in Type.method, or use search.");
    }
  });
}
function listFiles(reader) {
  return tool({
    name: "list_files",
    description: "List a folder.",
    input: external_exports.object({ dir: external_exports.string().default("."), page: count2 }),
    async run({ dir, page }) {
      const folder = tidyPath(dir);
      const prefix = folder === "." || folder === "" ? "" : `${folder}/`;
      const inside = (await reader.head.list()).filter((path) => path.startsWith(prefix));
      const entries = [...new Set(inside.map((path) => path.slice(prefix.length).replace(/\/.*/s, "/")))];
      if (entries.length === 0) return refusal(folder, "it is not a folder with files that you may see");
      const end = Math.max(page ?? 1, 1) * PAGE_ENTRIES;
      const cut = end < entries.length && `Cut at ${end} of ${entries.length}. Ask for page ${end / PAGE_ENTRIES + 1}.`;
      return found(
        entries.slice(end - PAGE_ENTRIES, end).map(showPath).join("\n"),
        cut
      );
    }
  });
}
function lookUpTools(reader, outliner) {
  return [readFile(reader), search2(reader), findSymbol(reader, outliner), listFiles(reader)];
}

// src/core/batch/file-listing.ts
var WHOLE_FILE_CHARS = 3e3;
var MAX_WIDENING = 25;
var PLAIN_WIDENING = 6;
var MAX_CONTEXT_LINE_CHARS = 400;
function surroundings(part, head, declarations) {
  if ((head.text?.length ?? Infinity) <= WHOLE_FILE_CHARS) return new Set(head.lines.map((_, index) => index + 1));
  const shown = /* @__PURE__ */ new Set();
  for (const { newLine } of changedLines(part.hunks)) {
    const around2 = enclosing(declarations, newLine);
    const reach = around2 && around2.kind !== "type" ? MAX_WIDENING : around2 || declarations.length === 0 ? PLAIN_WIDENING : 0;
    const from = Math.max(newLine - reach, around2?.line ?? 1);
    const to = Math.min(newLine + reach, around2?.endLine ?? Infinity);
    for (let line = from; line <= to; line++) shown.add(line);
    if (around2) shown.add(around2.line);
  }
  return shown;
}
function headingOf2(part, whole2) {
  const facts = [
    part.previousPath === void 0 ? part.status : `${part.status} from ${showPath(part.previousPath)}`,
    part.modes && `mode ${part.modes.from} to ${part.modes.to}`,
    part.additions + part.deletions < whole2.additions + whole2.deletions && "one part: its other changes are reviewed separately"
  ];
  return `## ${showPath(part.path)} (${facts.filter(Boolean).join("; ")})`;
}
async function listFile(run, part, lean) {
  const whole2 = run.documents.changed.get(part.path) ?? part;
  const head = await run.documents.open(part.path, "head");
  const base = part.deletions > 0 ? await run.documents.open(part.path, "base") : void 0;
  const own = part.hunks.flatMap((hunk) => hunk.lines);
  const added = new Set(own.filter((line) => line.kind === "added").map((line) => line.newLine));
  const removedBefore = /* @__PURE__ */ new Map();
  for (const line of own.filter(({ kind }) => kind === "removed")) {
    const block = removedBefore.get(line.newLine) ?? [];
    block.push(line);
    removedBefore.set(line.newLine, block);
  }
  const shown = lean ? /* @__PURE__ */ new Set() : surroundings(part, head, await run.outline(part));
  for (const line of changedLines(whole2.hunks)) if (line.kind === "added") shown.delete(line.newLine);
  for (const line of own) if (line.kind !== "removed") shown.add(line.newLine);
  const rows = [headingOf2(part, whole2)];
  let next = 1;
  for (const number of [.../* @__PURE__ */ new Set([...shown, ...removedBefore.keys()])].sort((a, b) => a - b)) {
    const text3 = shown.has(number) ? head.lines[number - 1] : void 0;
    const removed = removedBefore.get(number) ?? [];
    if (text3 === void 0 && removed.length === 0) continue;
    if (number > next) rows.push("\u2026");
    for (const { oldLine } of removed) rows.push(numbered(oldLine, base?.lines[oldLine - 1] ?? "", "-"));
    if (text3 !== void 0)
      rows.push(added.has(number) ? numbered(number, text3, "+") : numbered(number, clip(text3, MAX_CONTEXT_LINE_CHARS)));
    next = text3 === void 0 ? number : number + 1;
  }
  if (next <= head.lines.length) rows.push("\u2026");
  return rows.join("\n");
}

// src/core/batch/overview.ts
var MAX_BODY_CHARS = 4e3;
var MAX_OTHER_FILES = 40;
var MAX_KNOWN_FINDINGS = 30;
var MAX_DISMISSALS = 8;
var MAX_NOTE_CHARS = 300;
function section(heading2, body) {
  const text3 = typeof body === "string" ? body : body.join("\n");
  return text3 === "" ? "" : `# ${heading2}
${text3}`;
}
async function description({ subject, ports }) {
  const body = await ports.redactor.redact(withoutHiddenText(ports.pr.change.body));
  return section(
    "The author's description",
    [clip(subject.title, MAX_NOTE_CHARS), clip(body, MAX_BODY_CHARS)].join("\n\n").trim()
  );
}
function otherFiles({ selection }, files) {
  const own = new Set(files.map((file) => file.path));
  const others = selection.entries.filter((entry) => !own.has(entry.path));
  const paths = (entries) => collapsePaths(
    entries.map((entry) => showPath(entry.path)),
    MAX_OTHER_FILES
  );
  const present = others.filter((entry) => entry.status !== "deleted");
  const withheld = present.filter((entry) => entry.outcome !== "reviewed");
  const withReason = ({ path, previousPath, reason }) => `${previousPath === void 0 ? "" : `${showPath(previousPath)} -> `}${showPath(path)} (${reason ?? ""})`;
  return [
    section("Also changed, and reviewed separately", paths(present.filter((entry) => entry.outcome === "reviewed"))),
    section(
      "Also changed, and withheld from this review",
      withheld.length <= MAX_OTHER_FILES ? withheld.map(withReason) : paths(withheld)
    ),
    section("Deleted", paths(others.filter((entry) => entry.status === "deleted")))
  ];
}
function alreadySaid(run, files, ruleFindings) {
  const own = new Set(files.map((file) => file.path));
  const known = [...ruleFindings, ...run.earlier].filter(
    ({ file, state, confidence: confidence2 }) => own.has(file) && state !== "fixed" && confidence2 >= run.options.min_confidence
  ).slice(0, MAX_KNOWN_FINDINGS).map(({ file, line, title }) => `${showPath(file)}:${line}: ${title}`);
  const dismissed = (run.request.dismissals ?? []).filter(({ file }) => own.has(file)).slice(0, MAX_DISMISSALS).map(
    ({ file, title, reason }) => clip(`${showPath(file)}: "${title}": ${withoutHiddenText(reason)}`.replace(/\s+/g, " "), MAX_NOTE_CHARS)
  );
  return [section("Already reported", known), section("Dismissed by the team on earlier changes", dismissed)];
}

// src/core/batch/submissions.ts
var MAX_TITLE_CHARS = 200;
var MAX_PROSE_CHARS = 4e3;
var MAX_DRAFTS = 25;
function oneOf(values) {
  return external_exports.preprocess((value) => typeof value === "string" ? value.trim().toLowerCase() : value, external_exports.enum(values));
}
function prose(limit = MAX_PROSE_CHARS) {
  return external_exports.string().refine((text3) => text3.trim() !== "", "must not be empty").transform((text3) => clip(text3.trim(), limit));
}
var optionalText = external_exports.preprocess((value) => value ?? void 0, external_exports.string().optional());
var common = {
  file: external_exports.string(),
  line: external_exports.coerce.number(),
  evidence: external_exports.string(),
  severity: oneOf(SEVERITIES),
  title: prose(MAX_TITLE_CHARS),
  confidence: external_exports.number().min(0).max(1)
};
var architectural = external_exports.object({
  ...common,
  type: oneOf(FINDING_TYPES),
  rootCause: prose(),
  whyLowEffortInsufficient: prose(),
  architecturalSolution: prose(),
  tradeoffs: prose()
});
var general = external_exports.object({
  ...common,
  category: oneOf(CATEGORIES),
  description: prose(),
  suggestion: prose(),
  replacement: optionalText
});
var heading = external_exports.object({ changeSummary: prose(), overallRisk: oneOf(RISKS) });
var lists = external_exports.object({ findings: external_exports.array(external_exports.unknown()), generalFindings: external_exports.array(external_exports.unknown()).nullish() });
var anything = external_exports.object({
  changeSummary: prose().catch(""),
  overallRisk: oneOf(RISKS).catch("low"),
  findings: external_exports.array(external_exports.unknown()).catch([]),
  generalFindings: external_exports.array(external_exports.unknown()).catch([])
});
var named = external_exports.object({
  title: prose(MAX_TITLE_CHARS).catch("(untitled)"),
  file: external_exports.string().optional().catch(void 0)
});
function readReview(input, earlier) {
  const given = anything.safeParse(input);
  if (!given.success) return { problems: problemsOf(given.error) };
  const shape = lists.safeParse(input);
  const problems = [heading.safeParse(input).error, shape.error].flatMap((error) => error ? problemsOf(error) : []);
  const drafts = [];
  const malformed = [];
  const kinds = [
    ["findings", architectural.transform((fields) => ({ kind: "architectural", ...fields }))],
    ["generalFindings", general.transform((fields) => ({ kind: "general", ...fields }))]
  ];
  for (const [list2, schema] of kinds) {
    for (const [index, item] of given.data[list2].entries()) {
      const parsed = schema.safeParse(item);
      const faults = parsed.success ? [] : problemsOf(parsed.error, [list2, index]);
      problems.push(...faults);
      if (parsed.success && index < MAX_DRAFTS) drafts.push(parsed.data);
      else {
        const reason = parsed.success ? `It is past the limit of ${MAX_DRAFTS} in one list.` : `It is malformed: ${faults.join("; ")}.`;
        malformed.push({ cause: "malformed", reason, ...named.safeParse(item).data ?? { title: "(untitled)" } });
      }
    }
  }
  const resent = new Set([...drafts, ...malformed].map(({ title }) => title));
  const kept = earlier?.drafts.filter(({ title }) => !drafts.some((draft) => draft.title === title)) ?? [];
  const lost = drafts.length + malformed.length < (earlier?.drafts.length ?? 0) + (earlier?.malformed.length ?? 0);
  const value = {
    summary: given.data.changeSummary || (earlier?.summary ?? ""),
    risk: given.data.overallRisk,
    drafts: [...kept, ...drafts],
    malformed: [
      ...malformed.filter(({ title }) => !kept.some((draft) => draft.title === title)),
      ...lost ? earlier?.malformed.filter(({ title }) => !resent.has(title)) ?? [] : []
    ],
    whole: shape.success || (earlier?.whole ?? false)
  };
  return { value, problems };
}
var submitReview = {
  name: "submit_review",
  description: "Finish a review. `findings` are architectural.",
  input: heading.extend({ findings: external_exports.array(architectural), generalFindings: external_exports.array(general).default([]) }),
  read: readReview
};
var submitPlan = submissionOf("submit_plan", "Finish a plan.", external_exports.object({ paths: external_exports.array(external_exports.string()) }));
var verdict = external_exports.object({ reason: prose(), refuted: external_exports.boolean(), file: optionalText, evidence: optionalText });
var submitVerdict = submissionOf(
  "submit_verdict",
  "Finish a cross-examination. A refutation needs `file` and `evidence`.",
  verdict
);

// src/core/batch/briefing.ts
function attached({ path, text: text3 = "", note }) {
  const { text: listing } = excerpt(splitLines(text3), 1, Infinity, Infinity);
  return [`## ${showPath(path)}${note === void 0 ? "" : ` (${note})`}`, listing].join("\n").trim();
}
async function codeMapOf(run, files) {
  const { reader, outliner, ports, selection } = run;
  const own = new Set(files.map((file) => file.path));
  const otherChanged = selection.entries.map((entry) => entry.path).filter((path) => !own.has(path));
  return (await buildCodeMap({ files, base: reader.base, head: reader.head, outliner, syntax: ports.syntax, otherChanged })).text;
}
async function brief(run, files, ruleFindings = [], lean = false) {
  const { options, prompts, guidance, setup } = run;
  const [taught, codeMap, listings] = await Promise.all([
    guidance.forBatch(files),
    lean || options.max_related_files === 0 ? "" : codeMapOf(run, files),
    Promise.all(files.map((file) => listFile(run, file, lean)))
  ]);
  const data = [
    await description(run),
    section("The change", listings.join("\n\n")),
    ...otherFiles(run, files),
    section("Code map", codeMap),
    section("Attached files", lean ? [] : guidance.attachments.map(attached)),
    ...alreadySaid(run, files, ruleFindings)
  ];
  const skills = taught.open();
  const permitted = (tools) => setup.lookups ? tools.filter(({ name }) => guidance.role.tools.includes(name)) : [];
  const lookUps = permitted(lookUpTools(run.reader, run.outliner));
  const reviewerTools = [...lookUps, ...permitted([skills.tool])];
  const prefix = {
    system: prompts.render("system", { role: guidance.role.preamble, language: options.language }),
    tools: options.structured_output === "json" ? [] : [submitPlan, submitReview, submitVerdict, ...reviewerTools].map(specOf),
    material: [taught.text, untrusted(data.filter(Boolean).join("\n\n"))].filter(Boolean).join("\n\n"),
    context: []
  };
  return { files, prefix, lookUps, reviewerTools, skills, codeMap, notices: taught.notices };
}
function withContext(briefing, ...texts) {
  const { prefix } = briefing;
  return { ...briefing, prefix: { ...prefix, context: [...prefix.context, ...texts.filter(Boolean)] } };
}

// src/core/batch/cache.ts
var entrySchema = external_exports.object({
  version: external_exports.literal(1),
  result: batchResultSchema,
  files: external_exports.array(external_exports.object({ path: external_exports.string(), digest: external_exports.string() })),
  lookUps: external_exports.array(external_exports.object({ tool: external_exports.string(), input: external_exports.unknown(), digest: external_exports.string() }))
});
function keyOf2({ setup, earlier }, { prefix }) {
  return {
    profile: setup.profile,
    inputDigest: digest(
      prefix.material,
      earlier.map(({ id, state }) => [id, state])
    )
  };
}
async function fileDigest(run, path) {
  return digest(await run.reader.head.read(path));
}
async function cachedResult(run, briefing) {
  if (!run.options.cache) return void 0;
  const { data: entry } = entrySchema.safeParse(await run.ports.store?.readBatch(keyOf2(run, briefing)));
  if (!entry) return void 0;
  for (const file of entry.files) if (await fileDigest(run, file.path) !== file.digest) return void 0;
  for (const lookUp of entry.lookUps) {
    const tool2 = briefing.lookUps.find(({ name }) => name === lookUp.tool);
    if (!tool2 || digest(await runTool(tool2, lookUp.input)) !== lookUp.digest) return void 0;
  }
  return entry.result;
}
async function cacheResult(run, briefing, result, consulted) {
  const { store, redactor } = run.ports;
  const votes = [...result.findings, ...result.dropped.flatMap(({ finding }) => finding ?? [])].flatMap(
    (finding) => finding.votes
  );
  if (!store || result.filterDecisions.length > 0 || votes.some((vote) => vote.outcome === "failed")) return;
  const paths = /* @__PURE__ */ new Set([
    ...briefing.files.map((file) => file.path),
    ...consulted.paths,
    ...result.findings.map(({ file }) => file),
    ...votes.flatMap(({ file }) => file ?? [])
  ]);
  const entry = {
    version: 1,
    result,
    files: await Promise.all([...paths].map(async (path) => ({ path, digest: await fileDigest(run, path) }))),
    lookUps: consulted.lookUps.filter(({ tool: tool2 }) => briefing.lookUps.some(({ name }) => name === tool2)).map(({ tool: tool2, input, outcome }) => ({ tool: tool2, input, digest: digest(outcome) }))
  };
  await store.saveBatch(keyOf2(run, briefing), await redactor.redactDeep(entry));
}

// src/core/batch/forecast.ts
var FINDINGS = 3;
var PLAN = { inputTokens: 200, outputTokens: 500 };
var REVIEW = { inputTokens: 1500, outputTokens: 5e3 };
var VERDICT = { inputTokens: 350, outputTokens: 800 };
function forecast({ system, tools, material }, options) {
  const models = modelsOf(options);
  const prefixTokens = estimateTokens(system + JSON.stringify(tools) + material);
  const amountOf = (model, calls, warm) => {
    const price = priceOf(model, options.prices);
    const usages = calls.map((call, index) => ({
      ...NO_TOKENS,
      ...call,
      [warm || index > 0 ? "cacheReadTokens" : "cacheWriteTokens"]: prefixTokens
    }));
    return {
      tokens: usages.reduce((sum, usage) => sum + totalTokensOf(usage), 0),
      dollars: usages.reduce((sum, usage) => sum + (price ? costOf(usage, price) : 0), 0)
    };
  };
  const verdicts = Array.from({ length: FINDINGS * Math.ceil(options.verify_votes / 2) }, () => VERDICT);
  return {
    review: amountOf(models.review, options.max_related_files > 0 ? [PLAN, REVIEW] : [REVIEW], false),
    verify: amountOf(models.verify, verdicts, models.verify === models.review),
    priced: [models.review, models.verify].every((model) => priceOf(model, options.prices))
  };
}

// src/core/ground/replacement.ts
var ELISION = /^\s*(?:\/\/|#|\/\*|--)\s*(?:\.\.\.|…)|\b(?:rest of|existing code|remains? (?:the same|unchanged))\b|^\s*…\s*$/im;
var OPENS_BLOCK = /[:{([]\s*$/;
function indentOf(line) {
  return line.slice(0, line.length - line.trimStart().length);
}
function completeReplacement(given, reading, original) {
  if (reading !== squash(original) || isMasked(original) || isMasked(given)) return void 0;
  if (given.trim() === "" || ELISION.test(given) && !ELISION.test(original)) return void 0;
  const [first = "", ...rest] = given.replace(/^\s*```\w*\n|\n```\s*$/g, "").replace(/^\n+/, "").trimEnd().split(/\r?\n/);
  const indent = indentOf(original);
  const filled = rest.filter((line) => line.trim() !== "");
  const restIsIndented = filled.every((line) => line.startsWith(indent)) && !(OPENS_BLOCK.test(first) && indentOf(filled[0] ?? "") === indent);
  const lines = indentOf(first) !== "" ? [first, ...rest] : [indent + first, ...rest.map((line) => restIsIndented || line.trim() === "" ? line : indent + line)];
  const replacement = lines.join("\n");
  return replacement === original ? void 0 : replacement;
}

// src/core/ground/ground.ts
function pathMeant(typed, documents) {
  const files = [...documents.changed.values()];
  const forms = [typed, tidyPath(typed), tidyPath(typed).replace(/^([ab])?\//, "")];
  for (const form of forms) {
    const file = documents.changed.get(form) ?? files.find(({ path, previousPath }) => previousPath === form || JSON.stringify(path) === form);
    if (file) return file.path;
  }
  return tidyPath(typed);
}
async function ground(draft, places) {
  const { documents } = places;
  const { file: typed, line: hint, evidence, ...claim } = draft;
  const path = pathMeant(typed, documents);
  const drop = (reason) => ({
    kind: "dropped",
    dropped: { cause: "ungrounded", reason, title: draft.title, file: path, evidence }
  });
  if (isMasked(evidence)) return drop("Its quote holds masked text, which is no evidence.");
  if (readingsOf(evidence).length === 0) return drop("Its quote is too short to be evidence.");
  const file = documents.changed.get(path);
  const sides = file && file.deletions > 0 ? ["head", "base"] : ["head"];
  const candidates = await Promise.all(
    sides.map(async (side) => {
      const document = await documents.open(path, side);
      const match = findQuote(document, file, side, evidence, hint);
      return match ? [{ side, document, ...match }] : [];
    })
  );
  const [best] = candidates.flat().sort((a, b) => a.distance - b.distance);
  if (!best) return drop("Its quote does not occur in the file that it names.");
  const place = await placeOf(places, path, best.side, best.document, best.span);
  const common2 = { ...place, source: "model", state: "open", votes: [] };
  if (claim.kind === "architectural") return { kind: "grounded", finding: { ...claim, ...common2 } };
  const replacement = best.side === "head" && claim.replacement ? completeReplacement(claim.replacement, best.reading, place.evidence) : void 0;
  return { kind: "grounded", finding: { ...claim, ...common2, replacement } };
}

// src/core/verify/comments.ts
var BLOT = "\xB7";
var COMMENT_TYPES = ["comment", "line_comment", "block_comment"];
var PLAIN_COMMENT = /^\s*(?:\*|""").*|(?:^|\s)(?:\/\/|#|--|\/\*|<!--|;;).*/;
function blot(text3) {
  return text3.replace(/[^\s\0]/g, BLOT);
}
async function withoutComments(syntax, path, { lines, text: text3 }) {
  const language = languageOf(path);
  if (language === void 0 || text3 === void 0) {
    return lines.map((line) => isProsePath(path) ? line && blot(line) : line?.replace(PLAIN_COMMENT, blot));
  }
  const ranges = await syntax.parse(language, text3, ({ root }) => {
    const docstrings = root.descendantsOfType("expression_statement").filter((node) => node.namedChildren[0]?.type === "string");
    return [...root.descendantsOfType(COMMENT_TYPES), ...docstrings].map(
      ({ startIndex, endIndex }) => [startIndex, endIndex]
    );
  });
  let result = "";
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (start >= result.length) result += text3.slice(result.length, start) + blot(text3.slice(start, end));
  }
  return (result + text3.slice(result.length)).split(/\r?\n/);
}

// src/core/verify/refutation.ts
var MAX_EVIDENCE_CHARS2 = 2e3;
async function weigh(run, verdict2, sides) {
  const { reason, evidence = "" } = verdict2;
  if (!verdict2.refuted) return { outcome: "upheld", reason };
  const file = pathMeant(verdict2.file ?? "", run.documents);
  const cited = verdict2.file === void 0 ? {} : { file, evidence: clip(evidence, MAX_EVIDENCE_CHARS2) };
  const unproven = (why) => ({
    outcome: "unproven",
    reason: `${reason} (Not counted: ${why}.)`,
    ...cited
  });
  if (verdict2.file === void 0 || readingsOf(evidence).length === 0) return unproven("it quotes no code");
  if (isMasked(evidence)) return unproven("its quote holds masked text");
  const hunks = run.documents.changed.get(file)?.hunks ?? [];
  const added = new Set(changedLines(hunks).flatMap((line) => line.kind === "added" ? line.newLine : []));
  let onlyComment = false;
  for (const side of sides) {
    const document = await run.documents.open(file, side);
    const lines = squashLines(document.lines);
    const occurrences = readingsOf(evidence).flatMap((reading) => occurrencesOf(reading, lines));
    if (occurrences.length === 0) continue;
    const bare = side === "head" && added.size > 0 ? await withoutComments(run.ports.syntax, file, document) : [];
    const counted = squashLines(
      document.lines.map((line, index) => added.has(index + 1) ? bare[index] ?? line : line)
    ).join("");
    const proof = occurrences.find(({ from, to }) => saysSomething(counted.slice(from, to)));
    if (proof) return { outcome: "refuted", reason, ...cited, line: proof.line };
    onlyComment = true;
  }
  return unproven(
    onlyComment ? "it quotes only a comment that the change added" : "its quote does not occur in that file"
  );
}

// src/core/verify/panel.ts
var CALLS_AT_ONCE = 16;
var LOOK_UP_SHARE = 5;
function statementOf(finding) {
  const { file, line, side, title, evidence } = finding;
  return untrusted(
    `${title}
${claimOf(finding)}
${showPath(file)}:${line}${side === "base" ? " (removed)" : ""}
${evidence.trim()}`
  );
}
var Panel = class {
  constructor(run, briefing) {
    this.run = run;
    this.briefing = briefing;
  }
  run;
  briefing;
  lookUps = [];
  limit = pLimit(CALLS_AT_ONCE);
  /** Each round asks the fewest refuters that could settle the outcome. */
  async decide(motion) {
    const majority = Math.floor(motion.votes / 2) + 1;
    const votes = [];
    for (; ; ) {
      const needed = majority - votes.filter((vote) => vote.outcome === "refuted").length;
      const round = Math.min(needed, motion.votes - votes.length - needed + 1);
      if (round <= 0) return { refuted: needed <= 0, votes };
      const lenses = Array.from(
        { length: round },
        (_, index) => LENSES[(votes.length + index) % LENSES.length] ?? "reading"
      );
      votes.push(...await this.limit.map(lenses, (lens) => this.ask(motion, lens)));
    }
  }
  async ask(motion, lens) {
    const { gateway, options } = this.run;
    const outcome = await runStage(gateway, this.briefing.prefix, {
      stage: motion.stage,
      label: `${motion.label}, ${lens}`,
      model: gateway.models.verify,
      instruction: motion.instruction(lens),
      submit: submitVerdict,
      maxOutputTokens: shortOutputTokens(options),
      tools: this.briefing.lookUps,
      maxToolCalls: Math.ceil(options.max_tool_calls / LOOK_UP_SHARE)
    });
    this.lookUps.push(...outcome.lookUps);
    if (outcome.kind === "failed") return { lens, outcome: "failed", reason: outcome.error.message };
    return { lens, ...await weigh(this.run, outcome.value, motion.sides) };
  }
};
function failureAmong(votes) {
  return votes.find((vote) => vote.outcome === "failed")?.reason;
}

// src/core/verify/verify.ts
async function verifyFindings(run, briefing, findings, label) {
  const { options, prompts } = run;
  const contested = (finding) => options.verify_votes > 0 && finding.confidence >= options.min_confidence && !isSecret(finding) && finding.source !== "check";
  const count3 = findings.filter(contested).length;
  if (count3 > 0) run.progress(`Cross-examining ${plural(count3, "finding")} of ${label}`);
  const panel = new Panel(run, briefing);
  const rulings = await Promise.all(
    findings.map(async (finding) => {
      if (!contested(finding)) return { finding, refuted: false };
      const { refuted, votes } = await panel.decide({
        stage: "verify",
        label: `${label}, finding ${finding.id}`,
        instruction: (lens) => prompts.render("verdict", { finding: statementOf(finding), lens: prompts.render(`lenses/${lens}`) }),
        sides: ["head", "base"],
        votes: options.verify_votes
      });
      return { finding: { ...finding, votes }, refuted };
    })
  );
  const kept = rulings.flatMap(({ finding, refuted }) => refuted ? [] : finding);
  const failure2 = failureAmong(kept.flatMap((finding) => finding.votes));
  const message = `Some findings are shown without a full cross-examination. ${failure2 ?? ""}`;
  return {
    findings: kept,
    dropped: rulings.flatMap(({ finding, refuted }) => {
      const reason = finding.votes.find((vote) => vote.outcome === "refuted")?.reason ?? "";
      return refuted ? dropping(finding, "refuted", `Refuted: ${reason}`) : [];
    }),
    notices: failure2 === void 0 ? [] : [{ code: "VERIFICATION_INCOMPLETE", level: "warning", message }],
    lookUps: panel.lookUps
  };
}

// src/core/batch/plan.ts
var MAX_CHARS = 3e4;
var MAX_NAMED = 40;
var LEAD_LINES = 10;
var NO_PLAN = { text: "", paths: [], notices: [] };
async function readable(run, briefing, named2) {
  const wanted = /* @__PURE__ */ new Map();
  for (const name of named2) {
    const [, typed = name, line] = /^(.+?):(\d+)(?:-\d+)?$/.exec(name) ?? [];
    const path = tidyPath(typed);
    if (wanted.has(path) || briefing.files.some((file) => file.path === path)) continue;
    const content = await run.reader.head.read(path);
    const mapped = /\b\d+\b/.exec(briefing.codeMap.split(path)[1] ?? "")?.[0];
    const at = line ?? mapped;
    if (content.kind === "text")
      wanted.set(path, { path, text: content.text, line: at === void 0 ? void 0 : Number(at) });
    if (wanted.size === run.options.max_related_files) break;
  }
  return [...wanted.values()];
}
async function show(run, { path, text: text3, line = 1 }, share) {
  const lines = splitLines(text3);
  const heading2 = `## ${showPath(path)}`;
  const whole2 = excerpt(lines, 1, Infinity, share - heading2.length - 2);
  if (whole2.last === lines.length) return `${heading2}
${whole2.text}`;
  const around2 = enclosing(await run.outliner.outline(path, text3), line);
  const from = Math.max(1, Math.min(lines.length, around2 && around2.kind !== "type" ? around2.line : line - LEAD_LINES));
  const note = (last) => `${heading2} (lines ${from}-${last} of ${lines.length})
`;
  const part = excerpt(lines, from, Infinity, share - note(lines.length).length - 2);
  return note(part.last) + part.text;
}
async function planRelatedFiles(run, briefing, label, keep) {
  const { gateway, options, prompts } = run;
  const outcome = await runStage(gateway, briefing.prefix, {
    stage: "plan",
    label,
    model: gateway.models.review,
    instruction: prompts.render("plan", { limit: options.max_related_files }),
    submit: submitPlan,
    maxOutputTokens: shortOutputTokens(options),
    keep
  });
  if (outcome.kind === "failed") {
    if (["MODEL_PROMPT_TOO_LONG", "CANCELLED", "TIME_EXHAUSTED"].includes(outcome.error.code)) return NO_PLAN;
    const message = `The step that picks related files failed (${outcome.error.code}), so the review went on without them.`;
    return { ...NO_PLAN, notices: [{ code: "PLAN_FAILED", level: "info", message }] };
  }
  const named2 = outcome.value.paths.slice(0, MAX_NAMED);
  const wanted = await readable(run, briefing, named2);
  const shown = /* @__PURE__ */ new Map();
  let left = MAX_CHARS;
  for (const [index, file] of wanted.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const text4 = await show(run, file, left / (wanted.length - index));
    shown.set(file.path, text4);
    left -= text4.length + 2;
  }
  const paths = wanted.map(({ path }) => path);
  const text3 = section("Related files", paths.map((path) => shown.get(path)).join("\n\n"));
  return { text: text3 && untrusted(text3), paths, notices: [] };
}

// src/core/batch/model-review.ts
function transcriptOf(lookUps) {
  const shown = lookUps.filter(({ outcome }) => !outcome.isError).map(({ tool: tool2, input, outcome }) => `${tool2} ${JSON.stringify(input)}
${outcome.text}`);
  return shown.length === 0 ? "" : `# What the reviewer looked up
${[...new Set(shown)].join("\n\n")}`;
}
function filesRead(lookUps) {
  return lookUps.flatMap(
    ({ tool: tool2, input, outcome }) => tool2 === "read_file" && !outcome.isError ? tidyPath(input.path) : []
  );
}
function salvage(review2) {
  const drafts = review2.drafts.map(
    (draft, index) => draft.kind === "general" && index === review2.drafts.length - 1 ? { ...draft, replacement: void 0 } : draft
  );
  return { ...review2, drafts };
}
function unreadable() {
  return new InquestError(
    "MODEL_NO_ANSWER",
    "the model's list of findings could not be read in two attempts.",
    "Try another model."
  );
}
async function reviewWithModel(run, { label, briefing, ruleFindings, keep, plans }) {
  const { gateway, options, prompts } = run;
  const plan = plans ? await planRelatedFiles(run, briefing, label, keep) : NO_PLAN;
  const planned = withContext(briefing, plan.text);
  const outcome = await runStage(gateway, planned.prefix, {
    stage: "review",
    label,
    model: gateway.models.review,
    instruction: prompts.render("review", {
      scope: prompts.render(run.batches.length > 1 ? "review-part" : "review-whole"),
      lookups: prompts.render(run.setup.lookups ? "look-ups-on" : "look-ups-off")
    }),
    submit: submitReview,
    maxOutputTokens: options.max_output_tokens,
    tools: briefing.reviewerTools,
    maxToolCalls: options.max_tool_calls,
    keep
  });
  if (outcome.kind === "failed" && outcome.error.code === "MODEL_PROMPT_TOO_LONG")
    return { kind: "too_long", error: outcome.error };
  const review2 = outcome.kind === "submitted" ? outcome.value : outcome.salvaged && salvage(outcome.salvaged);
  const error = outcome.kind === "failed" ? outcome.error : outcome.value.whole ? void 0 : unreadable();
  const groundings = await Promise.all((review2?.drafts ?? []).map((draft) => ground(draft, run)));
  const grounded = groundings.flatMap((grounding) => grounding.kind === "grounded" ? grounding.finding : []);
  const distinct = deduplicate([...ruleFindings, ...grounded], run.earlier, options.min_confidence);
  const verified = await verifyFindings(run, withContext(planned, transcriptOf(outcome.lookUps)), distinct.kept, label);
  const lookUps = [...outcome.lookUps, ...verified.lookUps];
  const result = joinResults(0, [
    {
      summaries: review2 && (!error || grounded.length > 0) ? [{ text: review2.summary, risk: review2.risk }] : [],
      dropped: [
        ...review2?.malformed ?? [],
        ...groundings.flatMap((grounding) => grounding.kind === "dropped" ? grounding.dropped : []),
        ...distinct.dropped
      ],
      humanReview: (error ? [] : review2?.malformed ?? []).map(({ title, file }) => ({
        reason: `The model reported "${title}" in a form that could not be read.`,
        file
      })),
      notices: [...briefing.notices, ...error ? [] : plan.notices],
      relatedFiles: [...plan.paths, ...filesRead(lookUps)].filter((path) => !run.documents.changed.has(path)),
      skills: briefing.skills.loaded().map((skill) => skill.name)
    },
    verified
  ]);
  return { kind: "done", result, error, consulted: { paths: plan.paths, lookUps } };
}

// src/core/batch/rule-findings.ts
async function textOf(tree, path) {
  const content = await tree.read(path);
  return content.kind === "text" ? content.text : void 0;
}
async function findingOf(run, path, hit, source = "rule") {
  const { ruleId, severity, category, title, description: description2, suggestion, confidence: confidence2 } = hit;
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
    description: description2,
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

// src/core/batch/review-batch.ts
var MAX_HALVINGS = 6;
function failure(files, error) {
  return {
    unreviewed: files.map(({ path }) => ({ path, reason: `${error.code}: ${error.problem.replace(/\.$/, "")}` })),
    notices: [{ code: error.code, level: "error", message: error.message }]
  };
}
async function reviewBatch(run, { id, files }) {
  const label = `batch ${id} of ${run.batches.length}`;
  let checked = joinResults(id, []);
  try {
    if (run.ports.signal?.aborted) throw cancelled();
    checked = await checkFiles(
      run,
      files.map((file) => ({ file }))
    );
    if (!hasModel(run)) return { ...checked, id };
    const reviewed = await attempt(run, { label, files, ruleFindings: checked.findings, halvings: 0, lean: false });
    return joinResults(id, [{ ...checked, findings: [] }, ...reviewed]);
  } catch (error) {
    return joinResults(id, [checked, failure(files, toInquestError(error))]);
  }
}
async function attempt(run, current) {
  const { label, files, ruleFindings, lean } = current;
  const { gateway, options } = run;
  const briefing = await brief(run, files, ruleFindings, lean);
  const cached = await cachedResult(run, briefing);
  if (cached) {
    run.progress(`Reusing the stored review of ${label}`);
    const message = "Unchanged parts were taken from the cache of an earlier run.";
    return [cached, { notices: [{ code: "CACHE_USED", level: "info", message }] }];
  }
  const { review: review2, verify } = forecast(briefing.prefix, options);
  const expected = { tokens: review2.tokens + verify.tokens, dollars: review2.dollars + verify.dollars };
  const outcome = await gateway.budget.admit(expected, async () => {
    if (Date.now() > gateway.deadlines.review) return void 0;
    run.progress(`Reviewing ${label}: ${plural(files.length, "file")}`);
    return reviewWithModel(run, {
      label,
      briefing,
      ruleFindings,
      keep: verify,
      plans: !lean && options.max_related_files > 0
    });
  });
  if (!outcome) return [{ findings: [...ruleFindings] }, failure(files, timeExhausted())];
  if (outcome.kind === "too_long") return shrink(run, current, outcome.error);
  if (outcome.error) return [outcome.result, failure(files, outcome.error)];
  await cacheResult(run, briefing, outcome.result, outcome.consulted);
  return [outcome.result];
}
async function shrink(run, current, error) {
  const { label, files, ruleFindings, halvings, lean } = current;
  if (!lean && (files.length === 1 || halvings === MAX_HALVINGS)) return attempt(run, { ...current, lean: true });
  const halves = halvings < MAX_HALVINGS ? await halve(files, run.outline) : [];
  if (halves.length < 2) return [{ findings: [...ruleFindings] }, failure(files, error)];
  run.progress(`Splitting ${label}, which is too long for the model`);
  const holds = (half, { file, line }) => half.some(({ path, hunks }) => path === file && line <= (hunks.at(-1)?.lines.at(-1)?.newLine ?? 0));
  const homeOf = (finding) => Math.max(
    0,
    halves.findIndex((half) => holds(half, finding))
  );
  const results = [];
  for (const [index, half] of halves.entries()) {
    const own = ruleFindings.filter((finding) => homeOf(finding) === index);
    results.push(
      ...await attempt(run, {
        label: `${label}, part ${index + 1}`,
        files: half,
        ruleFindings: own,
        halvings: halvings + 1,
        lean
      })
    );
  }
  return results;
}

// src/core/merge/assemble.ts
function assemble(run, results, earlier) {
  const { request, options, ports, gateway, selection } = run;
  const reviewed = selection.entries.filter((entry) => entry.outcome === "reviewed");
  const prior = reviewed.length > selection.pending.length ? request.prior : void 0;
  return ports.redactor.redactDeep({
    schemaVersion: 1,
    taskId: request.taskId,
    startedAt: new Date(run.startedAt).toISOString(),
    durationMs: Date.now() - run.startedAt,
    subject: run.subject,
    setup: run.setup,
    shard: shardOf(options),
    files: selection.entries,
    plan: run.batches.map(({ id, shard, files }) => ({ id, shard, paths: files.map((file) => file.path) })),
    results,
    earlier: { findings: earlier.findings, summary: prior?.changeSummary ?? "", risk: prior?.overallRisk ?? null },
    notices: [...ports.pr.notices, ...run.guidance.notices, ...earlier.notices, ...gateway?.notices() ?? []],
    usage: sumUsage([...run.timings, ...gateway?.spent ?? []])
  });
}

// src/core/store/task-start.ts
function taskStartOf({
  request,
  options,
  startedAt,
  subject,
  setup,
  selection,
  ports
}) {
  return ports.redactor.redactDeep({
    taskId: request.taskId,
    startedAt: new Date(startedAt).toISOString(),
    subject,
    setup,
    options: Object.fromEntries(Object.entries(options).filter(([name]) => !(name in secretOptions))),
    inputDigest: digest(selection.entries.map((entry) => entry.patchDigest))
  });
}

// src/core/verify/recheck.ts
var SURROUNDING_LINES = 30;
var SURROUNDING_CHARS = 6e3;
function fixed(finding, stateReason) {
  return { ...finding, state: "fixed", stateReason };
}
function isDue({ request: { prior }, subject, setup, documents }, finding) {
  if (!prior || finding.state !== "open" || finding.confidence < setup.minConfidence) return false;
  const file = documents.changed.get(finding.file);
  const pushed = prior.headSha !== subject.headSha;
  const reviewedAsItIs = file !== void 0 && prior.reviewedPatches.includes(patchDigestOf(file));
  if (pushed) return !reviewedAsItIs || holdsGate(finding, setup);
  return file !== void 0 && !reviewedAsItIs && !isSecret(finding);
}
async function provenFix(run, finding) {
  const file = run.documents.changed.get(finding.file);
  const { kind } = await run.ports.pr.head.read(finding.file);
  if (file?.unavailable !== void 0 || kind !== "text" && kind !== "missing") return void 0;
  if (finding.source === "rule") {
    const { findings = [], dropped = [] } = file ? await checkFile(run, file) : {};
    const firing = [...findings, ...dropped.flatMap((item) => item.finding ?? [])];
    if (firing.some(({ ruleId, declaration }) => ruleId === finding.ruleId && declaration === finding.declaration))
      return void 0;
    return isSecret(finding) ? "The secret is gone from the file. It is still in the history, so revoke it." : "The rule no longer fires there.";
  }
  const gone = (!file || file.status === "deleted" && finding.side === "head") && !await relocate(finding, run);
  return gone ? "The quoted code is no longer part of the change." : void 0;
}
async function askPanel(run, panel, finding) {
  const { prompts, options } = run;
  const { lines } = await run.documents.open(finding.file, "head");
  const { text: text3 } = excerpt(
    lines,
    finding.line - SURROUNDING_LINES,
    finding.endLine + SURROUNDING_LINES,
    SURROUNDING_CHARS
  );
  const code = untrusted(`## ${showPath(finding.file)}
${text3}`);
  const { refuted, votes } = await panel.decide({
    stage: "recheck",
    label: `finding ${finding.id}`,
    instruction: (lens) => prompts.render("recheck", { finding: statementOf(finding), code, lens: prompts.render(`lenses/${lens}`) }),
    sides: ["head"],
    votes: Math.max(options.verify_votes, 1)
  });
  const proof = votes.find((vote) => vote.outcome === "refuted");
  return refuted && proof ? { finding: { ...fixed(finding, proof.reason), votes } } : { finding, failure: failureAmong(votes) };
}
async function recheck(run) {
  const due = run.earlier.filter((finding) => isDue(run, finding));
  if (due.length > 0) run.progress(`Re-examining ${plural(due.length, "earlier finding")}`);
  const panels = /* @__PURE__ */ new Map();
  const panelFor = (model, finding) => {
    const batch = run.batches.find(({ files }) => files.some(({ path }) => path === finding.file)) ?? run.batches[0];
    const panel = panels.get(batch) ?? brief(run, batch?.files ?? []).then((briefing) => new Panel(model, briefing));
    panels.set(batch, panel);
    return panel;
  };
  const outcomes = await Promise.all(
    run.earlier.map(async (finding) => {
      if (!due.includes(finding)) return { finding };
      const proven = await provenFix(run, finding);
      if (proven !== void 0) return { finding: fixed(finding, proven) };
      if (!hasModel(run) || isSecret(finding) || run.reader.withheld(finding.file) !== void 0) return { finding };
      return askPanel(run, await panelFor(run, finding), finding);
    })
  );
  const failure2 = outcomes.find((outcome) => outcome.failure !== void 0)?.failure;
  const message = `Some earlier findings could not be re-examined, and stay open. ${failure2 ?? ""}`;
  return {
    findings: outcomes.map(({ finding }) => finding),
    notices: failure2 === void 0 ? [] : [{ code: "RECHECK_INCOMPLETE", level: "warning", message }]
  };
}

// src/core/review.ts
async function review(request, ports) {
  return merge([await analyze(request, ports)]);
}
async function analyze(request, ports) {
  const { options } = request;
  const { index } = shardOf(options);
  const run = await prepare(request, ports);
  await ports.store?.begin(await taskStartOf(run));
  const batches = run.batches.filter((batch) => batch.shard === index);
  const results = await pLimit(options.concurrency).map(batches, (batch) => reviewBatch(run, batch));
  const analysis = await (index > 1 ? assemble(run, results, { findings: run.earlier, notices: [] }) : assemble(run, [...results, await checkOutsideBatches(run)], await recheck(run)));
  const storeNotices = await finishTask(ports.store, merge([analysis]));
  return { ...analysis, notices: [...analysis.notices, ...storeNotices] };
}

export {
  collapsePaths,
  squash,
  squashLines,
  readingsOf,
  occurrencesOf,
  hasModel,
  prepare,
  statementOf,
  section,
  brief,
  forecast,
  review,
  analyze
};
