import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_SIGNATURE_CHARS,
  enclosing,
  failureOf,
  holding,
  joinResults,
  ownName
} from "./chunk-4GAECCGH.js";
import {
  FACTS,
  MAX_CODE_LINE_CHARS,
  NUL_SIGN,
  declares,
  factsOf,
  inString,
  isComment,
  isCompound,
  isSensitivePath,
  missingTests,
  runRules,
  skillName,
  tidyPath,
  wordsOf
} from "./chunk-ZZGMATVI.js";
import {
  estimateTokens,
  unlessOverrun
} from "./chunk-LQFNJ5A3.js";
import {
  addedLines,
  basePath,
  changedLines,
  changedTexts,
  existsOn,
  lineOn,
  readText
} from "./chunk-7W6MS7KO.js";
import {
  MASK,
  isMasked
} from "./chunk-VBYEP5JW.js";
import {
  isSourcePath,
  isTestPath,
  languageOf,
  oneLine
} from "./chunk-ZHWHMGGP.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  SEVERITIES,
  dropping,
  isSecret
} from "./chunk-SULKHGNP.js";
import {
  clip,
  memoise,
  oncePerKey,
  plural,
  splitLines
} from "./chunk-GO6VYOLI.js";

// src/core/repository/code-map/build.ts
import { basename as basename3 } from "node:path/posix";

// src/core/repository/code-map/entries.ts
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
  const quote = oneLine(code).replace(/ ?[{:;]$/, "");
  return `  ${tie.line} ${labelOf(tie)}: ${clip(quote, MAX_QUOTE_CHARS)}
`;
}
async function describeFiles(files, { head, outliner }, otherChanged, maxTokens) {
  const parsed = /* @__PURE__ */ new Set();
  const textOf2 = memoise(Infinity, (path) => readText(head, path));
  async function codeOf({ path, line, name, declares: declares2 }) {
    const text = await textOf2(path);
    const code = text.split("\n", line)[line - 1] ?? "";
    if (!code.includes(name)) return void 0;
    if (!declares2 || !UNFINISHED.test(code) || parsed.size >= MAX_PARSED_FILES && !parsed.has(path)) return code;
    parsed.add(path);
    const declarations = await outliner.outline(path, text);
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

// src/core/repository/code-map/imports.ts
import { basename, dirname, join } from "node:path/posix";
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
  const [, dotted, listed, braced] = DOTTED.exec(line) ?? [];
  if (dotted === void 0) return [];
  const dots = /^\.*/.exec(dotted)?.[0].length ?? 0;
  const parts = dotted.split(/[.:\\]+/).filter((part) => !/^(?:crate|self|super|)$/.test(part));
  const module = join(dots > 0 ? join(dirname(path), "../".repeat(dots - 1)) : "", ...parts).replace(/\/$/, "");
  const members = (listed ?? braced)?.split(/[, ]+/).map((member) => join(module, member)) ?? [];
  const owner = /::|static /.test(line) && parts.length > 1 ? [dirname(module)] : [];
  return [module, ...members, ...owner];
}
function importsFile(modules, path) {
  const target = path.endsWith(".cs") ? dirname(path).replaceAll(".", "/") : moduleOf(path);
  const name = basename(target);
  return modules.some(
    (module) => module.endsWith(name) && (`/${target}`.endsWith(`/${module}`) || module.endsWith(`/${target.replace(/^(?:src|lib|app)\//, "")}`))
  );
}

// src/core/repository/code-map/noise.ts
var NOT_WRITTEN_HERE = /(?:^|\/)(?:vendor|vendored|third[-_]party|node_modules|dist|\.yarn|generated|__generated__|__snapshots__|testdata|(?:tests?|__tests__|spec)\/fixtures)\/|[.-](?:min|bundle|generated|gen|pb|g|designer)\.\w+$|_(?:pb2|pb2_grpc|generated|gen)\.\w+$|[-.]lock(?:\.\w+)?$/i;
var GENERATED_MARKS = ["DO NOT EDIT", "@generated", "auto-generated"];
var HEADER_LINES = 30;
function isNoisePath(path) {
  return NOT_WRITTEN_HERE.test(path);
}
function marksGenerated({ line, text }) {
  return line <= HEADER_LINES && isComment(text) && GENERATED_MARKS.some((mark) => text.includes(mark));
}

// src/core/repository/code-map/mentions.ts
var SEARCH_LIMIT = 6e3;
var MAX_SEARCHES = 3;
var MAX_SHARE_SEEN = 0.05;
function countTerms(matches, terms) {
  const counts = new Map(terms.map((term) => [term, 0]));
  for (const { text } of matches) {
    for (const term of terms) if (text.includes(term)) counts.set(term, (counts.get(term) ?? 0) + 1);
  }
  return counts;
}
async function search(head, names, paths) {
  const left = new Set(paths);
  const shareSearched = /* @__PURE__ */ new Map();
  let matches = [];
  let terms = [...names, ...GENERATED_MARKS];
  for (let round = 0; round < MAX_SEARCHES && terms.length > 0; round++) {
    const result = await head.search({ terms, wholeWords: true, where: (path) => left.has(path), limit: SEARCH_LIMIT });
    const last = result.matches.at(-1)?.path;
    matches = matches.concat(result.matches);
    if (!result.truncated || last === void 0) break;
    for (const path of left) if (path < last) left.delete(path);
    const counts = countTerms(result.matches, terms);
    const fairShare = SEARCH_LIMIT / (2 * terms.length);
    const common = terms.filter((term) => (counts.get(term) ?? 0) > fairShare);
    const share = Math.min(MAX_SHARE_SEEN, Math.max(1, paths.length - left.size) / paths.length);
    for (const term of common) shareSearched.set(term, share);
    terms = terms.filter((term) => !common.includes(term));
  }
  return { matches, shareSearched };
}
async function findMentions(head, names, paths) {
  const { matches, shareSearched } = await search(head, names, paths);
  const generated = new Set(matches.filter(marksGenerated).map((match) => match.path));
  const wanted = new Set(names);
  const found = { lines: /* @__PURE__ */ new Map(), byFile: /* @__PURE__ */ new Map(), spread: /* @__PURE__ */ new Map() };
  for (const match of matches) {
    const { path, text } = match;
    if (generated.has(path) || isComment(text)) continue;
    const lines = found.lines.get(path) ?? [];
    const mentions = found.byFile.get(path) ?? /* @__PURE__ */ new Map();
    lines.push(match);
    found.lines.set(path, lines);
    found.byFile.set(path, mentions);
    for (const { 0: name, index } of wordsOf(text)) {
      const known = mentions.get(name);
      if (!wanted.has(name) || known?.declares) continue;
      if (!isCompound(name) && inString(text, index) && !factsOf(path)?.quotesNames) continue;
      if (!known) found.spread.set(name, (found.spread.get(name) ?? 0) + 1 / (shareSearched.get(name) ?? 1));
      const mention = { ...match, name, declares: declares(path, text, name, index) };
      if (!known || mention.declares || isListing(known.text) && !isListing(text)) mentions.set(name, mention);
    }
  }
  return found;
}
function isListing(line) {
  return /^\s*(?:(?:import|from|use|using|export \{|#\s*include)\s|\w+,?$)|\brequire\(/.test(line);
}

// src/core/repository/code-map/rank.ts
import { basename as basename2, dirname as dirname2 } from "node:path/posix";

// src/core/repository/code-map/headings.ts
import { extname } from "node:path/posix";
var REMEMBERED_CHARS = 4e6;
var MAX_DEPTH = 20;
var SWIFT_HEADING = /^\s*(?:@?\w+(?:\([^()]*\))? +)*?(?:func +(?<func>[^\s(<]+)|(?<special>init|deinit|subscript)\b(?=[?!]? *[(<{])|var +(?<computed>\w+) *:[^=]+\{\s*$|(?:class|struct|enum|protocol|actor|extension) +(?!func |var |let )(?<type>[\w.]+))/;
var SWIFT_ASIDE = /^\s*(?:$|\/[/*]|\*|#(?:if|else|elseif|endif)\b)/;
var SWIFT_REST_OF_HEADING = /^\s*(?:[){]|->|(?:where|throws|async)\b)/;
var SQL_HEADING = /^\s*(?:create|alter)\s+(?:\w+\s+){0,4}?(?<kind>table|view|index|type|policy|function|procedure|trigger)\s+(?:(?:concurrently|if|not|exists|only)\s+)*(?<name>[\w."`[\]]+)/i;
var SQL_ROUTINE = /^(?:function|procedure|trigger)$/i;
function opened(name, kind, text, line) {
  const signature = clip(text.trim(), MAX_SIGNATURE_CHARS).replace(/\s*[{(;]$/, "");
  return { name, kind, line, endLine: line, signature };
}
function swiftBlocks(text) {
  const found = [];
  const open = [];
  let quoted = false;
  for (const [index, line] of splitLines(text).entries()) {
    const wasQuoted = quoted;
    if (line.split('"""').length % 2 === 0) quoted = !quoted;
    if (wasQuoted || SWIFT_ASIDE.test(line)) continue;
    const indent = line.search(/\S/);
    const belongs = line[indent] === "}" || SWIFT_REST_OF_HEADING.test(line);
    while ((open.at(-1)?.indent ?? -1) >= indent + Number(belongs)) open.pop();
    for (const { block: block2 } of open) block2.endLine = index + 1;
    const heading = line.length > MAX_CODE_LINE_CHARS ? void 0 : SWIFT_HEADING.exec(line)?.groups;
    if (!heading || open.length === MAX_DEPTH) continue;
    const outer = open.at(-1)?.block;
    const name = [outer?.name, heading.func ?? heading.special ?? heading.computed ?? heading.type].filter(Boolean);
    const kind = heading.type ? "type" : outer?.kind === "type" ? "method" : "function";
    const block = opened(name.join("."), kind, line, index + 1);
    found.push(block);
    open.push({ block, indent });
  }
  return found;
}
function sqlBlocks(text) {
  const found = [];
  let open;
  for (const [index, line] of splitLines(text).entries()) {
    if (/^\s*(?:--|$)/.test(line)) continue;
    const isNested = open?.isRoutine && /^\s/.test(line);
    const { kind, name } = (isNested ? void 0 : SQL_HEADING.exec(line.slice(0, MAX_CODE_LINE_CHARS))?.groups) ?? {};
    if (kind && name) {
      open = {
        block: opened(name.replace(/["`[\]]/g, ""), "function", line, index + 1),
        isRoutine: SQL_ROUTINE.test(kind)
      };
      found.push(open.block);
    }
    if (!open) continue;
    open.block.endLine = index + 1;
    if (!open.isRoutine && /;\s*(?:--|$)/.test(line)) open = void 0;
  }
  return found;
}
var OUTLINERS = /* @__PURE__ */ new Map([
  [".swift", memoise(REMEMBERED_CHARS, swiftBlocks)],
  [".sql", memoise(REMEMBERED_CHARS, sqlBlocks)]
]);
function hasHeadings(path) {
  return OUTLINERS.has(extname(path).toLowerCase());
}
function blocksByHeading(path, text) {
  return OUTLINERS.get(extname(path).toLowerCase())?.(text) ?? [];
}

// src/core/repository/code-map/subjects.ts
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
  for (const { text } of lines) {
    if (isComment(text)) continue;
    for (const { 0: name, index } of wordsOf(text)) {
      const called = text.charAt(index + name.length) === "(";
      const shared = called || /^[A-Z]/.test(name) || /[.:>]/.test(text.charAt(index - 1));
      if (isCompound(name) || (inCode ? inCode.has(name) && shared : called)) names.add(name);
    }
  }
  return names;
}
function declaredOn(path, lines) {
  return lines.flatMap(
    ({ text }) => isComment(text) ? [] : wordsOf(text).flatMap(({ 0: name, index }) => declares(path, text, name, index) ? name : [])
  );
}
function around(declarations, { kind, newLine }) {
  return holding(declarations, newLine).filter(({ line }) => kind !== "removed" || line < newLine);
}
async function subjectOf(file, { base, head, outliner, syntax }) {
  const { path } = file;
  const lines = changedLines(file.hunks).filter((line) => line.text.trim() !== "");
  const added = lines.filter((line) => line.kind === "added");
  const removed = lines.filter((line) => line.kind === "removed");
  const language = languageOf(path);
  const text = (language ?? hasHeadings(path)) && file.status !== "deleted" ? await readText(head, path) : "";
  const declarations = await outliner.outline(path, text);
  const rows = added.map((line) => line.newLine - 1);
  const parsed = language && text !== "" && rows.length > 0 && text.length <= MAX_PARSED_CHARS;
  const inCode = parsed ? await unlessOverrun(syntax.parse(language, text, ({ root }) => identifiersOn(root, rows))) : void 0;
  const names = /* @__PURE__ */ new Map();
  const note = (name, touch) => {
    const known = names.get(name);
    if (!known || known === "used" || known !== "redeclared" && touch !== "container") names.set(name, touch);
  };
  for (const name of namesOn(removed)) names.set(name, "dropped");
  for (const name of namesOn(added, inCode)) names.set(name, "used");
  for (const line of lines) {
    const chain = around(declarations, line);
    const visible = chain.slice(0, chain.findIndex(({ kind }) => kind !== "type") + 1 || chain.length);
    for (const found of visible) note(ownName(found), found === visible.at(-1) ? "changed" : "container");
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
  const imports = [...splitLines(text), ...removed.map((line) => line.text)].flatMap((line) => importsOn(path, line));
  return { path, previousPath: basePath(file), imports, names, declared: new Set(declarations.map(ownName)) };
}

// src/core/repository/code-map/rank.ts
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
    const imports = lines.flatMap(({ text }) => importsOn(path, text));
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

// src/core/repository/code-map/build.ts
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
  const maxTokens = Math.min(MAX_TOKENS, MIN_TOKENS + estimateTokens(changedTexts(files).join("\n")) / 2);
  return {
    text: await describeFiles(related, input, otherChanged, maxTokens),
    paths: related.map(({ path }) => path)
  };
}

// src/core/repository/code-map/definitions.ts
var SEARCH_LIMIT2 = 5e3;
var MAX_PARSED_FILES2 = 24;
var MAX_UNLIKELY_FILES = 6;
var MAX_DEFINITIONS = 20;
var DECLARING = "func ) def fn function class struct interface enum trait type const void".split(" ");
function looksDeclared({ path, text }, name) {
  if (text.length > MAX_CODE_LINE_CHARS || isComment(text)) return false;
  return Array.from(text.matchAll(/[\p{L}\p{N}_$]+[?!]?/gu)).some(
    ({ 0: word, index }) => (word === name || word.replace(/[?!]$/, "") === name) && declares(path, text, name, index)
  );
}
async function definedIn(path, name, likely, { head, outliner }) {
  if (!factsOf(path)) {
    const blocks = hasHeadings(path) ? await outliner.outline(path, await readText(head, path)) : [];
    return likely.filter((match) => match.path === path).map(({ line, text }) => ({
      path,
      name,
      line,
      endLine: line,
      signature: clip(text.trim(), MAX_SIGNATURE_CHARS),
      ...blocks.find((block) => block.line === line)
    }));
  }
  return (await outliner.outline(path, await readText(head, path))).filter((found) => ownName(found) === name || ownName(found).replace(/^#|[?!=]$/, "") === name).map((found) => ({ ...found, path }));
}
function qualifiedBy(owner, name, candidates) {
  const members = candidates.filter((found) => `.${found.name}`.endsWith(`.${owner}.${name}`));
  const inModule = candidates.filter((found) => found.path.split(/[/.]/).includes(owner));
  return [members, inModule].find((found) => found.length > 0) ?? candidates;
}
async function findDefinitions(symbol, sources) {
  const parts = symbol.replace(/(?<=\w)\(.*/s, "").match(/[\p{L}\p{N}_$]+[?!]?/gu) ?? [];
  const [name, owner] = [parts.at(-1), parts.at(-2)];
  if (name === void 0) return { definitions: [], truncated: false };
  const query = { wholeWords: true, where: isSourcePath, limit: SEARCH_LIMIT2 };
  const uses = await sources.head.search({ ...query, terms: [name] });
  const terms = DECLARING.map((word) => `${word} ${name}`);
  const more = uses.truncated ? await sources.head.search({ ...query, terms, wholeWords: false }) : void 0;
  const lines = new Map([...uses.matches, ...more?.matches ?? []].map((at) => [`${at.line} ${at.path}`, at]));
  const likely = [...lines.values()].filter((match) => looksDeclared(match, name));
  const hint = owner?.toLowerCase();
  const hinted = new Set(
    likely.filter(({ path, text }) => hint && `${path} ${text}`.toLowerCase().includes(hint)).map(({ path }) => path)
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
    definitions: found.slice(0, MAX_DEFINITIONS),
    truncated: uses.truncated || paths.length > maxFiles || found.length > MAX_DEFINITIONS
  };
}

// src/core/repository/code-map/outline.ts
var REMEMBERED_CHARS2 = 16e6;
var MAX_NAME_CHARS = 200;
var NAME_FIELDS = ["name", "declarator", "left", "key", "property"];
var NAME = /^[\p{L}_$#~][\p{L}\p{N}_$]*[?!=]?$|^operator\b/u;
function nameOf(declaration, { namesOf }) {
  if (namesOf) {
    const names = namesOf(declaration).filter((name) => !!name);
    const own = names.pop();
    return own && { node: own, scopes: names.map(({ text }) => text), callable: false };
  }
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
function signatureOf(text, node, name, body) {
  const from = /[@[#]/.test(text.charAt(node.startIndex)) ? name : node;
  const lead = /(?:^|\n)([\w \t<>[\],.]*)$/.exec(text.slice(Math.max(0, from.startIndex - 80), from.startIndex));
  const start = from.startIndex - (lead?.[1]?.length ?? 0);
  const head = text.slice(start, Math.min(body?.startIndex ?? node.endIndex, start + 4 * MAX_SIGNATURE_CHARS));
  const code = body ? head.replace(/\s(?:\/\/|#) .*/g, "") : head.replace(/\{\r?\n[^]*/, "");
  const line = code.replace(/\s+/g, " ").replace(/\( /g, "(").replace(/,? \)/g, ")");
  return clip(line.trim().replace(/ ?[:;]$/, ""), MAX_SIGNATURE_CHARS);
}
function declarationsIn(root, text, facts) {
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
    const name = facts.needBody?.includes(type) && !body ? void 0 : nameOf(node, facts);
    if (!name) continue;
    const receiver = node.childForFieldName("receiver")?.descendantsOfType("type_identifier")[0]?.text;
    const owners = receiver ? [receiver] : name.scopes;
    let kind = owners.length > 0 || outer?.kind === "type" ? "method" : "function";
    if (facts.types.includes(type)) kind = "type";
    else if (binding && !closure && !name.callable) kind = "variable";
    const qualified = [outer?.name, ...owners, name.node.text].filter(Boolean).join(".").slice(-MAX_NAME_CHARS);
    const parent = facts.wrappers && !binding ? node.parent : null;
    const whole = parent && facts.wrappers?.includes(parent.type) ? parent : node;
    const { row, column } = node.endPosition;
    declarations.push({
      name: qualified,
      kind,
      line: whole.startPosition.row + 1,
      // A preprocessor line takes its line end with it.
      endLine: column === 0 ? row : row + 1,
      signature: signatureOf(text, node, name.node, body)
    });
    open.push({ end: node.endIndex, name: qualified, kind, local: kind === "function" || kind === "method" });
  }
  return declarations;
}
function createOutliner(syntax) {
  const outlinerOf = oncePerKey(
    (language) => memoise(REMEMBERED_CHARS2, async (text) => {
      const parsed = syntax.parse(language, text, ({ root }) => declarationsIn(root, text, FACTS[language]));
      return await unlessOverrun(parsed) ?? [];
    })
  );
  return {
    outline(path, text) {
      const language = languageOf(path);
      return language ? outlinerOf(language)(text) : Promise.resolve(blocksByHeading(path, text));
    }
  };
}

// src/core/repository/quote.ts
var IGNORED = new RegExp(`[\\s\\0${NUL_SIGN}]+`, "g");
var GUTTER = /^\s*\d+(?:([+-])|\s?[|:]|(?=\s)|$)/;
var MARKER = /^([+-])/;
var GAP = "\n";
var MAX_OCCURRENCES = 5e4;
var MIN_PUNCTUATION = 6;
function squash(text) {
  return text.replace(IGNORED, "");
}
var squashLines = oncePerKey(
  (lines) => Array.from(lines, (line) => line === void 0 ? GAP : squash(line)),
  /* @__PURE__ */ new WeakMap()
);
var joinLines = oncePerKey((lines) => {
  let offset = 0;
  return { text: lines.join(""), starts: [0, ...lines.map((line) => offset += line.length)] };
}, /* @__PURE__ */ new WeakMap());
function saysSomething(text) {
  return text.length >= 3 && /[\p{L}\p{N}]/u.test(text);
}
function readingsOf(quote) {
  const lines = quote.replace(/^\s*```\w*\n|\n```\s*$/g, "").replace(/^`(.+)`$/, "$1").split("\n");
  const stripped = [GUTTER, MARKER].flatMap(
    (prefix) => ["-", "+"].map(
      (other) => lines.filter((line) => prefix.exec(line)?.[1] !== other).map((line) => line.replace(prefix, ""))
    )
  );
  return [...new Set([quote, ...[lines, ...stripped].map((kept) => kept.join("\n"))].map(squash))].filter(
    (reading) => saysSomething(reading) || reading.length >= MIN_PUNCTUATION
  );
}
function occurrencesOf(reading, lines, near = { line: 1, endLine: lines.length }) {
  const { text, starts } = joinLines(lines);
  const startOf = (line) => starts[Math.max(line - 1, 0)] ?? text.length;
  const lineAt = (offset) => firstWhere(starts, (start) => start > offset);
  const searched = text.slice(0, startOf(near.endLine + 1) + reading.length - 1);
  const found = [];
  for (let from = searched.indexOf(reading, startOf(near.line) - reading.length + 1); from >= 0 && found.length < MAX_OCCURRENCES; from = searched.indexOf(reading, from + 1)) {
    const to = from + reading.length;
    found.push({ line: lineAt(from), endLine: lineAt(to - 1), from, to });
  }
  return found;
}
function firstWhere(items, passes) {
  let [low, high] = [0, items.length];
  while (low < high) {
    const middle = low + high >>> 1;
    if (passes(items[middle])) high = middle;
    else low = middle + 1;
  }
  return low;
}

// src/core/repository/place.ts
var CHANGED_LINE_BONUS = 5;
var FIRST_REACH = 16;
var SNIPPET_MARGIN = 3;
var MAX_EVIDENCE_CHARS = 4e3;
var MAX_SNIPPET_LINES = 40;
var MAX_SNIPPET_LINE_CHARS = 300;
var patches = { base: /* @__PURE__ */ new WeakMap(), head: /* @__PURE__ */ new WeakMap() };
function patchOf(file, side) {
  const known = file && patches[side].get(file);
  if (known) return known;
  const patch = { changed: /* @__PURE__ */ new Set(), commentable: [] };
  for (const [hunk, { lines }] of file?.hunks.entries() ?? []) {
    for (const line of lines.filter((each) => existsOn(side, each))) {
      if (line.kind !== "context") patch.changed.add(lineOn(side, line));
      if (line.kind !== "context" || side === "head") patch.commentable.push({ line: lineOn(side, line), hunk });
    }
  }
  patch.commentable.sort((a, b) => a.line - b.line);
  if (file) patches[side].set(file, patch);
  return patch;
}
function findQuote(document, file, side, quote, hint) {
  const { changed } = patchOf(file, side);
  const lines = squashLines(document.lines);
  const nearest = (reading, reach) => {
    const everywhere = reach >= lines.length;
    const near = everywhere ? void 0 : { line: hint - reach, endLine: hint + reach };
    let best;
    for (const { line, endLine } of occurrencesOf(reading, lines, near)) {
      let touched = false;
      for (let number = line; number <= endLine && !touched; number++) touched = changed.has(number);
      const distance = Math.max(line - hint, hint - endLine, 0) - (touched ? CHANGED_LINE_BONUS : 0);
      if ((side === "head" || touched) && (!best || distance < best.distance))
        best = { span: { line, endLine }, distance, reading };
    }
    const unbeatable = best !== void 0 && best.distance + CHANGED_LINE_BONUS <= reach;
    return everywhere || unbeatable ? best : nearest(reading, reach * 8);
  };
  for (const reading of readingsOf(quote)) {
    const match = nearest(reading, FIRST_REACH);
    if (match) return match;
  }
  return void 0;
}
function anchorOf(file, side, span) {
  const { commentable } = patchOf(file, side);
  const inside = commentable.slice(
    firstWhere(commentable, ({ line }) => line >= span.line),
    firstWhere(commentable, ({ line }) => line > span.endLine)
  );
  const [first] = inside;
  return first && { line: first.line, endLine: (inside.findLast(({ hunk }) => hunk === first.hunk) ?? first).line };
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
    snippet: { line: first, text: Array.from(around2, (text) => clip(text ?? "", MAX_SNIPPET_LINE_CHARS)).join("\n") }
  };
}

// src/core/checks/rule-findings.ts
async function textOf(tree, path) {
  const content = await tree.read(path);
  return content.kind === "text" ? content.text : void 0;
}
async function findingOf(places, path, hit, source = "rule") {
  const { ruleId, severity, category, title, description, suggestion, confidence } = hit;
  const place = await placeOf(places, path, "head", await places.documents.openForReport(path, "head"), hit);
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
    confidence,
    source,
    state: "open",
    votes: []
  };
}
function warning(code, message) {
  return { code, level: "warning", message };
}
function firstLineOf({ hunks }) {
  return hunks[0]?.lines[0]?.newLine ?? 0;
}
var RuleChecker = class {
  constructor(plan, repository, secrets, time) {
    this.plan = plan;
    this.repository = repository;
    this.secrets = secrets;
    this.time = time;
  }
  plan;
  repository;
  secrets;
  time;
  /** Each part of a large file, and each earlier finding in it, asks for the same result. */
  checkOnce = {
    all: oncePerKey((file) => this.apply(file, "all")),
    secrets: oncePerKey((file) => this.apply(file, "secrets"))
  };
  checkFile(file, families = "all") {
    return this.checkOnce[families](file);
  }
  /** What was found before the time ran out is kept, and the files that were not finished are left for the next run. */
  async checkFiles(files) {
    const { time } = this;
    const startedAt = time.clock.now();
    const results = [];
    for (const [index, { file, rules }] of files.entries()) {
      let stop = await time.reasonToStop();
      if (!stop) {
        const result = await this.checkPart(file, rules);
        results.push(result);
        if (result.notices?.some(({ code }) => code === "RULE_SKIPPED")) stop = await time.reasonToStop();
      }
      if (stop) {
        const left = files.slice(index).map((each) => each.file);
        const message = `The rules did not finish on ${plural(left.length, "file")}, from ${file.path} on.`;
        results.push(failureOf(left, stop), { notices: [warning("RULE_SKIPPED", message)] });
        break;
      }
    }
    time.record("rules", startedAt);
    return joinResults(0, results);
  }
  /** The warning that these files change logic and no test, if they do. */
  async missingTests(files) {
    const hit = missingTests(this.plan.rules, files);
    if (!hit) return [];
    const finding = await findingOf(this.repository, hit.file, hit);
    return [{ ...finding, id: digest(finding.id, hit.ruleId) }];
  }
  /** The rules run once over a file that was split between batches, and each part takes the findings at its lines. */
  async checkPart(part, families) {
    const { path } = part;
    const whole = this.repository.documents.changed.get(path);
    if (!whole || whole === part) return this.checkFile(part, families);
    const starts = this.plan.batches.flatMap(
      ({ files }) => files.filter((file) => file.path === path).map(firstLineOf)
    );
    const start = firstLineOf(part);
    const from = starts.some((other) => other < start) ? start : 0;
    const until = Math.min(...starts.filter((other) => other > start));
    const isOwn = ({ line = 0 }) => from <= line && line < until;
    const { findings, dropped, notices } = await this.checkFile(whole, families);
    return { findings: findings.filter(isOwn), dropped: dropped.filter(isOwn), notices };
  }
  async apply(file, families) {
    const { repository, secrets } = this;
    const { rules, options, linted } = this.plan;
    const { pr, syntax } = repository;
    const whole = families === "all";
    const { hits, suppressed, skipped } = await runRules(
      whole ? rules : { ...rules, enabled: () => rules.enabled().filter((rule) => isSecret({ ruleId: rule.id })) },
      {
        file,
        headText: whole ? await textOf(pr.head, file.path) : void 0,
        baseText: whole && file.deletions > 0 ? await textOf(pr.base, basePath(file)) : void 0,
        honourNewSuppressions: options.self_dismiss
      },
      { syntax, secrets }
    );
    const silenced = suppressed.filter((hit) => hit.addedByChange);
    const findingsOf2 = (some, source) => Promise.all(some.map((hit) => findingOf(repository, file.path, hit, source)));
    return {
      findings: [...await findingsOf2(hits), ...await findingsOf2(linted.hits.get(file.path) ?? [], "linter")],
      dropped: (await findingsOf2(silenced)).map(
        (finding) => dropping(finding, "suppressed", "This change adds a comment that suppresses it.")
      ),
      notices: [
        ...silenced.map(
          ({ ruleId, line }) => warning("SUPPRESSION_ADDED", `This change suppresses ${ruleId} at ${file.path}:${line}.`)
        ),
        ...skipped.map(
          (ruleId) => warning("RULE_SKIPPED", `The rule ${ruleId} was skipped in ${file.path}, where it would take too long.`)
        )
      ],
      skipped
    };
  }
};

// src/core/guidance/script.ts
import { basename as basename4, extname as extname2 } from "node:path/posix";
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
function field(text, name) {
  const header = text.split("\n", HEADER_LINES2).join("\n");
  return new RegExp(`^[ \\t]*(?:#|//)[ \\t]*${name}[ \\t]*:(.*)`, "im").exec(header)?.[1]?.trim() ?? "";
}
function checksOf(skill) {
  return skill.files.flatMap((path) => {
    if (!/^scripts\/[^/]+$/i.test(path)) return [];
    const text = skill.read(path) ?? "";
    const interpreter = text.startsWith("#!") ? [] : INTERPRETERS[extname2(path).toLowerCase()];
    if (interpreter === void 0) return [];
    const declared = field(text, "inquest").toLowerCase();
    const traits = declared.split(/[\s,]+/).filter(Boolean);
    return {
      skill,
      name: basename4(path),
      command: [interpreter, `/skill/${path}`].flat(),
      executes: !traits.includes("static"),
      filesOnly: traits.includes("files-only"),
      usage: clip(field(text, "usage"), MAX_USAGE_CHARS),
      unknown: traits.filter((trait) => !TRAITS.includes(trait))
    };
  });
}
function findScript(skill, typed) {
  const wanted = typed.trim().toLowerCase().replace(/^(\.\/)?(scripts\/)?/, "");
  const scripts = checksOf(skill);
  return scripts.find(({ name }) => name.toLowerCase() === wanted) ?? scripts.find(({ name }) => basename4(name, extname2(name)).toLowerCase() === wanted);
}

// src/core/checks/sandbox/findings.ts
var REPORTED = new RegExp(`^(?:/src/)?(.{1,300}?):(\\d+)(?::\\d+)?: *(${SEVERITIES.join("|")}): *(\\S.*)`, "i");
var MAX_FINDINGS = 20;
var MAX_TITLE_CHARS = 120;
var MAX_DESCRIPTION_CHARS = 1e3;
function reportedIn(output) {
  return splitLines(output).flatMap((text) => {
    const [, path, line, severity = "", message = ""] = REPORTED.exec(text) ?? [];
    if (path === void 0) return [];
    return { path: tidyPath(path), line: Number(line), severity: severity.toLowerCase(), message };
  });
}
function findingsOf(places, files, record) {
  const isAdded = ({ path, line }) => files.some((file) => file.path === path && addedLines(file.hunks).some(({ newLine }) => newLine === line));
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
    return findingOf(places, path, hit, "check");
  });
  return Promise.all(findings);
}

// src/core/checks/sandbox/policy.ts
var MAX_ARGS = 50;
var MAX_ARG_CHARS = 300;
var PLAIN = /^[\p{L}\p{M}\p{N}_./:@+,=[\] -]+$/u;
var SHELL_SYNTAX = /[`;|&<>"'\\*?]|\$[({]/;
var deny = (rule, reason) => ({ decision: "deny", rule, reason });
var refer = (rule, reason) => ({ decision: "needs_human_review", rule, reason });
async function judge(request, context) {
  const skill = context.loaded.find(({ name }) => name === skillName(request.skill));
  const script = skill && findScript(skill, request.script);
  const listed = new Set(await context.reader.head.list());
  const files = request.args.map(tidyPath).filter((path) => listed.has(path));
  const rulings = script ? [
    ...onScript(script, context),
    ...onEnvironment(request),
    ...onArguments(script, request.args),
    ...request.args.slice(0, MAX_ARGS).flatMap((arg) => onArgument(script, arg, listed, context)),
    ...onBudget(context)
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
function onArgument(script, arg, listed, { reader }) {
  const shown = JSON.stringify(arg);
  const path = tidyPath(arg);
  const [file = ""] = path.split("::");
  const withheld = arg.trim().startsWith("/") ? "it is outside the repository" : reader.withheld(file);
  if (withheld !== void 0) return [deny("paths", `${shown} is refused: ${withheld}.`)];
  if (/^\s*-/.test(arg) || /^\s*@/.test(arg) && !listed.has(path))
    return [deny("arguments", `${shown} is refused: options cannot be passed.`)];
  if (new RegExp("\\p{C}", "u").test(arg)) return [deny("arguments", `${shown} holds a control character.`)];
  if (listed.has(path))
    return SHELL_SYNTAX.test(arg) ? [refer("paths", `The file name ${shown} holds shell syntax.`)] : [];
  if (script.filesOnly) return [deny("paths", `${shown} is not a file. Give paths from the repository's root.`)];
  return PLAIN.test(arg) ? [] : [deny("arguments", `${shown} is not a path or a plain word. There is no shell.`)];
}
function onBudget({ runsLeft, secondsLeft }) {
  if (runsLeft < 1) return [deny("budget", "The batch has reached max_sandbox_runs.")];
  return secondsLeft < 1 ? [deny("budget", "Too little of timeout_minutes is left.")] : [];
}

export {
  importsOn,
  importsFile,
  isNoisePath,
  buildCodeMap,
  findDefinitions,
  createOutliner,
  squash,
  squashLines,
  saysSomething,
  readingsOf,
  occurrencesOf,
  findQuote,
  placeOf,
  RuleChecker,
  checksOf,
  findScript,
  reportedIn,
  findingsOf,
  judge
};
