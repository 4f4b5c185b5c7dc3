import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  optional,
  submitPlan,
  submitReview,
  submitVerdict
} from "./chunk-2YYM66DO.js";
import {
  GUIDELINE_NAMES,
  UNREADABLE,
  UNTRACKED,
  bestReferences,
  buildCodeMap,
  checkFile,
  checkFiles,
  checkOutsideBatches,
  checksOf,
  collapsePaths,
  createOutliner,
  createReader,
  enclosing,
  excerpt,
  findDefinitions,
  findQuote,
  findingsOf,
  guidelineScope,
  installSkills,
  isSensitivePath,
  isSubject,
  judge,
  loadRules,
  numbered,
  occurrencesOf,
  pagesOf,
  placeOf,
  readText,
  readingsOf,
  referencesOf,
  runCheck,
  saysSomething,
  skillName,
  squash,
  squashLines,
  tidyPath,
  trustedSource,
  vocabulariesOf
} from "./chunk-E77UCNIW.js";
import {
  loadPrompts,
  showPath,
  untrusted,
  withoutHiddenText
} from "./chunk-PSKKZZXF.js";
import {
  Gateway,
  runStage,
  runTool,
  specOf
} from "./chunk-TZ3KFES2.js";
import {
  estimateTokens
} from "./chunk-LMVHHMWX.js";
import {
  batchResultSchema,
  deduplicate,
  finishTask,
  joinResults,
  merge
} from "./chunk-62FVVLDV.js";
import {
  NO_TOKENS,
  sumUsage,
  timeSpent,
  totalTokensOf
} from "./chunk-FA7K2ABX.js";
import {
  holdsGate
} from "./chunk-7LXAKAU6.js";
import {
  VERSION
} from "./chunk-AQOEEYGQ.js";
import {
  commandOf
} from "./chunk-QZNLGEBX.js";
import {
  isMasked
} from "./chunk-QMTAWM2Z.js";
import {
  basePath,
  changedLines,
  countLines,
  existsOn,
  lineOn
} from "./chunk-WXTQDPUM.js";
import {
  MAX_CHANGED_FILES,
  MAX_LINE_CHARS,
  pLimit
} from "./chunk-WNMUNWV4.js";
import {
  digest
} from "./chunk-ECQ5ZF5K.js";
import {
  allowsLookUps,
  cancelled,
  costOf,
  deadlinesOf,
  modelsOf,
  priceOf,
  shardOf,
  shortOutputTokens,
  timeExhausted
} from "./chunk-NS5LD6OE.js";
import {
  ROLES,
  clip,
  isTestPath,
  languageOf,
  matcherOf,
  nearest,
  plural,
  require_picomatch,
  secretOptions,
  splitLines
} from "./chunk-A23WIAKZ.js";
import {
  LENSES,
  claimOf,
  dropping,
  isConfident,
  isSecret
} from "./chunk-TZZ4RD2W.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError,
  toInquestError
} from "./chunk-Y5X67PHX.js";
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
  const parts = [];
  for (let start = 0; start < rows.length; ) {
    const taken = rows[start - 1]?.reach ?? 0;
    let end = start + 1;
    while ((rows[end]?.reach ?? Infinity) - taken <= limit) end++;
    let cut = end;
    for (let index = end - 1; end < rows.length && index > (start + end) / 2; index--) {
      if (meritOfCutBefore(index) > meritOfCutBefore(cut)) cut = index;
    }
    parts.push(partOf(file, rows.slice(start, cut)));
    start = cut;
  }
  return parts.filter((part) => part.hunks.length > 0);
}

// src/core/prepare/batches.ts
var MAX_BATCH_FILES = 60;
function kinship(path) {
  const stem = path.replace(/(^|\/)(src|lib|main|tests?|__tests__|specs?|include)(?=\/)/g, "").replace(/\.[^./]+$/, "").replace(/(?<=^|\/)test_(?=[^/]+$)|[._-](tests?|spec)$|(?<=[a-z\d])Tests?$/, "").replace(/^\//, "");
  return `${Number(isProsePath(path))}${stem}\0${path}`;
}
function pack(parts, limit) {
  const groups = [];
  let tokens = 0;
  for (const part of parts) {
    const size = tokensOf([part]);
    const group = groups.at(-1);
    const fits = group && tokens + size <= limit && group.length < MAX_BATCH_FILES && group.at(-1)?.path !== part.path;
    if (fits) group.push(part);
    else groups.push([part]);
    tokens = fits ? tokens + size : size;
  }
  return groups;
}
function assignShards(batches, count2) {
  const loads = Array.from({ length: count2 }, () => 0);
  for (const batch of batches.toSorted((a, b) => b.tokens - a.tokens || a.id - b.id)) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] = (loads[lightest] ?? 0) + batch.tokens;
    batch.shard = lightest + 1;
  }
}
async function planBatches(files, limit, shards, outline) {
  const related = files.map((file) => ({ file, key: kinship(file.path) })).sort((a, b) => a.key < b.key ? -1 : 1);
  const parts = [];
  for (const { file } of related)
    parts.push(...tokensOf([file]) <= limit ? [file] : splitFile(file, limit, await outline(file)));
  const batches = pack(parts, limit).map((group) => ({ group, risk: Math.max(...group.map(riskOf)) })).sort((a, b) => b.risk - a.risk).map(({ group }, index) => ({ id: index + 1, files: group, tokens: tokensOf(group), shard: 1 }));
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

// src/core/guidance/attachments.ts
import { normalize } from "node:path/posix";

// src/core/guidance/first-bytes.ts
function firstBytes(text, limit) {
  const { read: read2 } = new TextEncoder().encodeInto(text, new Uint8Array(limit));
  if (read2 === text.length) return text;
  const lineEnd = text.lastIndexOf("\n", read2);
  return text.slice(0, lineEnd > read2 / 2 ? lineEnd : read2);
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
  const notices = attachments.flatMap(({ path, text, note }) => {
    const code = text === void 0 ? "ATTACHMENT_REFUSED" : "ATTACHMENT_CUT";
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
  const text = firstBytes(content.text, MAX_KILOBYTES * 1024);
  return text === content.text ? { path, text } : { path, text, note: `Cut to its first ${MAX_KILOBYTES} KB.` };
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
  const found2 = { skills: /* @__PURE__ */ new Set(), files: /* @__PURE__ */ new Set(), roles: /* @__PURE__ */ new Set() };
  let end = 0;
  for (const opening of prose.matchAll(OPENING)) {
    if (opening.index < end) continue;
    const kind = (opening.groups?.kind ?? opening.groups?.scheme)?.toLowerCase();
    const takesPaths = kind === "file" || kind === "files";
    const list = valuesAt(prose, opening.index + opening[0].length, takesPaths ? PATH : NAME, kind?.endsWith("s"));
    end = list.end;
    for (const value of list.values) {
      const name = value[0].toLowerCase();
      if (takesPaths) found2.files.add(value.groups?.quoted ?? pathOf(value[0]));
      else if (kind === "principal") found2.roles.add(name);
      else if (kind !== void 0) found2.skills.add(name);
      else if (installedSkillNames.includes(name) && !matchAt(prose, end, CONTINUATION)) found2.skills.add(name);
    }
  }
  found2.files.delete("");
  return { skills: [...found2.skills], files: [...found2.files], roles: [...found2.roles] };
}
function matchAt(text, index, sticky) {
  sticky.lastIndex = index;
  return sticky.exec(text);
}
function valuesAt(text, start, value, plural2 = false) {
  const values = [];
  let end = start;
  let match = matchAt(text, start, value);
  while (match) {
    values.push(match);
    end = match.index + match[0].length;
    const more = plural2 && /^,(?!@|skill:)/i.test(text.slice(end, end + 7));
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
import { basename } from "node:path/posix";
var GUIDELINE_BUDGET_TOKENS = 6e3;
var MIN_SHARE_TOKENS = 100;
var BYTES_PER_TOKEN = 4;
var POINTER = /^@(\.\/)?(agents|claude|review)\.md$/i;
async function readGuidelines(source) {
  const rank = (path) => GUIDELINE_NAMES.indexOf(basename(path).toLowerCase());
  const places = source.paths.flatMap((path) => {
    const scope = guidelineScope(path);
    return scope === void 0 ? [] : [{ path, scope }];
  }).sort((a, b) => a.scope.split("/").length - b.scope.split("/").length || rank(a.path) - rank(b.path));
  const files = await Promise.all(places.map(async (place) => ({ ...place, content: await source.read(place.path) })));
  const guidelines = files.flatMap(({ content, ...place }) => content.kind === "text" ? [{ ...place, text: content.text.trim() }] : []).filter(({ text }) => text !== "" && !POINTER.test(text));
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
    (guideline, index) => !governing.slice(0, index).some(({ scope, text }) => guideline.scope.startsWith(scope) && text === guideline.text)
  );
  const shares = sharesOf(distinct);
  const sections = [];
  const notices = [];
  for (const guideline of distinct) {
    const { path, scope, text } = guideline;
    const kept = firstBytes(text, (shares.get(guideline) ?? 0) * BYTES_PER_TOKEN);
    const attributes = `file=${JSON.stringify(path)}${scope === "" ? "" : ` for=${JSON.stringify(scope)}`}`;
    const ending = kept === text ? "" : "\n[The rest is cut.]";
    if (kept !== "") sections.push(`<guideline ${attributes}>
${kept}${ending}
</guideline>`);
    if (kept === text) continue;
    const message = `${path} was ${kept === "" ? "left out" : "cut"} to keep a batch's guidelines within ${plural(GUIDELINE_BUDGET_TOKENS, "token")}. Put what a reviewer needs first, or in REVIEW.md.`;
    notices.push({ code: "GUIDELINE_CUT", level: "info", message });
  }
  const heading = "The repository's guidelines. Judge the change by them, the nearest folder's first. Their steps for whoever writes code (build, test, commit) are not tasks for you.";
  return { text: sections.length > 0 ? [heading, ...sections].join("\n") : "", notices };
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
  const general = others.filter((skill) => skill.offered && !skill.paths && !skill.signals);
  return batch.lookups ? fit(wanted, batch.lookups) : fit([...wanted, ...general.map(bodyOnly)], batch.lookups);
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
  const take = (label, text = "") => {
    const tokens = estimateTokens(text);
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
var LEVELS = ["none", "static", "execute"];
var READING = ["read_file", "search", "find_symbol", "list_files", "load_skill"];
var CHECKS = {
  reviewer: "execute",
  architect: "none",
  security: "static",
  code: "execute"
};
async function readRole(bundled, name, granted) {
  const path = `prompts/roles/${name}.md`;
  const content = await bundled.read(path);
  if (content.kind !== "text") throw new Error(`the bundle has no ${path}`);
  const checks = CHECKS[name];
  const runs = LEVELS.indexOf(granted) < LEVELS.indexOf(checks) ? granted : checks;
  return {
    name,
    preamble: content.text.trim(),
    tools: runs === "none" ? READING : [...READING, "run_check"],
    checks,
    runs
  };
}

// src/core/guidance/session.ts
import { basename as basename2, extname, normalize as normalize2 } from "node:path/posix";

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
  const scripts = checksOf(skill).filter(({ executes }) => role?.runs === "execute" || role?.runs === "static" && !executes).map(({ name, usage }) => `- ${name} ${usage}`.trim());
  return [
    `<skill name="${skill.name}">`,
    skill.body,
    ...loaded,
    ...unread.length > 0 ? [`Files for load_skill: ${unread.join(", ")}`] : [],
    ...scripts.length > 0 ? ["Scripts for run_check:", ...scripts] : [],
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
      const names = available.map(({ name }) => name);
      return { isError: true, text: `No skill has that name. The nearest is "${nearest(input.name, names)}".` };
    }
    const typed = input.file?.trim() ?? "";
    const wantsBody = typed === "" || typed.toLowerCase() === "skill.md";
    const file = wantsBody ? void 0 : fileOf(skill, typed);
    if (!wantsBody && file === void 0) {
      return { isError: true, text: `No such file. ${skill.name} has: ${referencesOf(skill).join(", ") || "none"}.` };
    }
    if (inPrefix(skill, file)) return { text: "That is already loaded, above." };
    loaded.add(skill);
    const text = file === void 0 ? preloadText({ skill, references: [] }, role) : skill.read(file) ?? "";
    return { text: text.length > MAX_LOAD_CHARS ? `${clip(text, MAX_LOAD_CHARS)}
[The rest is cut.]` : text };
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
    (path) => [basename2(path), basename2(path, extname(path))].some((name) => name.toLowerCase() === wanted)
  );
}

// src/core/guidance/index.ts
function grantedChecks({ sandboxed, request: { options, fork } }) {
  if (!sandboxed || options.max_sandbox_runs === 0) return "none";
  return options.allow_execution && !fork ? "execute" : "static";
}
async function prepareGuidance(input) {
  const { bundled, head, change, request } = input;
  const { options } = request;
  const source = await trustedSource(input);
  const [installed, written] = await Promise.all([installSkills(bundled, source), readGuidelines(source)]);
  const { skills } = installed;
  const choices = choicesOf(change, request, skills);
  const role = await readRole(bundled, choices.role, grantedChecks(input));
  const attached2 = await attach(choices.files, head, options);
  const lookups = allowsLookUps(options);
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
    const text = await this.redactor.redact(content.text);
    return { lines: splitLines(text), text };
  }
  async fromHunks(file, side) {
    const shown = file.hunks.flatMap((hunk) => hunk.lines.filter((line) => existsOn(side, line)));
    const redacted = (await this.redactor.redact(shown.map((line) => line.text).join("\n"))).split("\n");
    const lines = [];
    for (const [index, line] of shown.entries()) lines[lineOn(side, line) - 1] = redacted[index];
    return lines;
  }
};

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
    (finding) => finding.state !== "open" || isConfident(finding, minConfidence) || unchanged(finding.file) && !finding.ruleId?.startsWith("tests/")
  );
  return Promise.all(
    lasting.map(async (finding) => {
      const moved = await relocate(finding, places, pending);
      return { ...moved ?? { ...finding, anchor: void 0 }, carried: true };
    })
  );
}

// src/core/prepare/exclusions.ts
var import_picomatch = __toESM(require_picomatch(), 1);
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
var HEADER_LINES = 20;
var MINIFIED_LINE_CHARS = 500;
var MAX_DELETED_LINES = 400;
function markedBy(attributes, attribute) {
  const rules = splitLines(attributes).flatMap((line) => {
    const [pattern = "", ...settings] = line.trim().split(/\s+/);
    const setting = settings.findLast((candidate) => candidate.includes(attribute));
    if (setting === void 0 || !/^[\w./*?[\]@+-]+$/.test(pattern) || pattern.endsWith("/")) return [];
    const glob = pattern.includes("/") ? pattern.replace(/^\//, "") : `**/${pattern}`;
    return { matches: (0, import_picomatch.default)(glob, { dot: true }), set: setting === attribute || setting === `${attribute}=true` };
  });
  return (path) => rules.findLast(({ matches }) => matches(path))?.set ?? false;
}
async function machineMadeBefore(file, before) {
  const content = await before.read(basePath(file));
  if (content.kind !== "text") return void 0;
  const lines = splitLines(content.text);
  if (lines.slice(0, HEADER_LINES).some((line) => GENERATED_HEADER.test(line.slice(0, 300)))) return "generated";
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
  const takenBack = matcherOf(options.exclude.flatMap((pattern) => pattern.startsWith("!") ? pattern.slice(1) : []));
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
var READS_AT_ONCE = 16;
function patchDigestOf(file) {
  const hunks = file.hunks.map((hunk) => hunk.lines.map((line) => `${line.kind.charAt(0)}${line.text}`));
  return digest(file.path, file.previousPath, file.status, hunks);
}
function attributesOf({ subject }, { pr, trusted }) {
  const rewritten = subject.source !== "pull_request" && pr.change.files.some((file) => file.path === ".gitattributes" && file.status !== "deleted");
  const whole = subject.source === "files" || subject.source === "full";
  return readText(rewritten && !whole ? pr.base : trusted, ".gitattributes");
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
  const treatments = await pLimit(READS_AT_ONCE).map(pr.change.files, async (file) => ({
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
    lookups: models !== void 0 && allowsLookUps(options),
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
  const sandboxed = ports.sandbox !== void 0;
  const [prompts, rules, guidance] = await Promise.all([
    loadPrompts(bundled),
    loadRules(bundled, options.disable_rules),
    prepareGuidance({ bundled, trusted, base: pr.base, head: reader.head, change: pr.change, request, sandboxed })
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

// src/core/sandbox/record.ts
var MAX_COMMAND_CHARS = 120;
function named(check) {
  return `The check \`${clip(commandOf(check), MAX_COMMAND_CHARS).replaceAll("`", "'")}\``;
}
function itemOf(reason, files) {
  return files.length === 1 ? { reason, file: files[0] } : { reason };
}
function humanReviewOf(judgements, entries) {
  const referred = judgements.filter(({ decision }) => decision.decision === "needs_human_review").map(({ decision, files }) => itemOf(`${named(decision)} was asked for and not run. ${decision.reason}`, files));
  const unsettled = entries.flatMap(({ record, ending, error, files, pages, read: read2 }) => {
    const unread = error ? 0 : pages.length - read2.size;
    if (unread === 0 && (record.outcome === "passed" || record.outcome === "unavailable")) return [];
    const rest = unread > 0 ? ` The model left ${unread} of its output's ${plural(pages.length, "page")} unread.` : "";
    return itemOf(`${named(record)} ${ending}.${rest}`, files);
  });
  return [...referred, ...unsettled];
}
function noticesOf(entries, { sandbox }) {
  const level = sandbox === "docker" ? "warning" : "info";
  return entries.flatMap(({ record, ending, error }) => {
    if (record.outcome !== "unavailable") return [];
    const message = error ? `A check did not run: ${error.problem} ${error.fix}` : `${named(record)} ${ending}.`;
    return [{ code: "SANDBOX_UNAVAILABLE", level, message }];
  });
}

// src/core/sandbox/batch-checks.ts
var inputSchema2 = external_exports.object({
  skill: external_exports.string(),
  script: external_exports.string(),
  args: external_exports.array(external_exports.string()).nullish(),
  cursor: external_exports.coerce.number().int().nullish()
}).passthrough();
var SCRIPT_SHARE = 0.5;
var WHOLE_SHARE = 0.75;
var BatchChecks = class {
  constructor(run, files) {
    this.run = run;
    this.files = files;
  }
  run;
  files;
  judgements = [];
  /** By command. */
  entries = /* @__PURE__ */ new Map();
  findings = [];
  get used() {
    return this.judgements.length > 0;
  }
  /** `run_check`, if there is a sandbox. Its name, description and schema never vary. */
  tools(skills) {
    const { sandbox } = this.run.ports;
    if (!sandbox) return [];
    const tool2 = {
      name: "run_check",
      description: "Run a loaded skill's script in a sandbox.",
      input: inputSchema2,
      run: (input) => this.answer(sandbox, skills, input)
    };
    return [tool2];
  }
  result() {
    const entries = [...this.entries.values()];
    return {
      findings: this.findings,
      filterDecisions: this.judgements.map(({ decision }) => decision),
      sandboxRuns: entries.map(({ record }) => record),
      humanReview: humanReviewOf(this.judgements, entries),
      notices: noticesOf(entries, this.run.options)
    };
  }
  async answer(sandbox, skills, input) {
    const { options, guidance, reader, request } = this.run;
    const asked = { ...input, args: input.args ?? [], env: input.env ?? input.environment };
    const judgement = await judge(asked, {
      loaded: skills.loaded(),
      role: guidance.role,
      allowExecution: options.allow_execution,
      fork: request.fork ?? false,
      reader,
      runsLeft: options.max_sandbox_runs - this.entries.size,
      secondsLeft: this.secondsLeft() * SCRIPT_SHARE
    });
    const { decision, script } = judgement;
    const key = JSON.stringify([decision.skill, decision.script, decision.args]);
    const earlier = script || decision.rule === "budget" ? this.entries.get(key) : void 0;
    if (earlier) return pageOf(earlier, input.cursor ?? 1);
    this.judgements.push(judgement);
    if (!script) {
      const verdict = decision.decision === "deny" ? "Denied." : "Not run, and left for a person.";
      return { isError: true, text: `${verdict} ${decision.reason}` };
    }
    const entry = await this.execute(sandbox, script, judgement);
    this.entries.set(key, entry);
    return pageOf(entry, 1);
  }
  secondsLeft() {
    return (deadlinesOf(this.run.options, this.run.startedAt).calls - Date.now()) / 1e3;
  }
  async execute(sandbox, script, judgement) {
    const { options, ports, reader, progress } = this.run;
    progress(`Running ${clip(commandOf(judgement.decision), 200)}`);
    const left = this.secondsLeft();
    const late = new AbortController();
    const timer = setTimeout(
      () => {
        late.abort(timeExhausted());
      },
      left * WHOLE_SHARE * 1e3
    );
    const bench = {
      sandbox,
      head: ports.pr.head,
      reader,
      redactor: ports.redactor,
      timeoutSeconds: Math.min(options.sandbox_timeout_seconds, Math.max(1, Math.floor(left * SCRIPT_SHARE))),
      signal: AbortSignal.any([late.signal, ...ports.signal ? [ports.signal] : []])
    };
    const ran = await runCheck(bench, script, judgement);
    clearTimeout(timer);
    if (!script.executes) this.findings.push(...await findingsOf(this.run, this.files, ran.record));
    return { ...ran, files: judgement.files, pages: pagesOf(ran.record.output), read: /* @__PURE__ */ new Set() };
  }
};
function pageOf({ record, ending, omitted, error, pages, read: read2 }, cursor) {
  if (error) return { isError: true, text: `The sandbox is unavailable: ${error.problem} Go on without this check.` };
  const number = Math.max(cursor, 1);
  const page = pages[number - 1];
  if (page === void 0) return { isError: true, text: `The output has ${plural(pages.length, "page")}.` };
  read2.add(number);
  const lacked = number === 1 && record.outcome !== "passed" && omitted.length > 0;
  const lines = [
    `The check ${ending}.`,
    lacked && `The sandbox lacked ${plural(omitted.length, "file")}: binary or large ones, and links.`,
    page !== "" && untrusted(page),
    number < pages.length && `Page ${number} of ${pages.length}. Repeat the call with cursor ${number + 1} for more.`
  ];
  return { text: lines.filter(Boolean).join("\n") };
}

// src/core/repository/look-up-tools.ts
var PAGE_LINES = 500;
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
var count = optional(external_exports.number().int());
function refusal(path, why) {
  return { text: `${showPath(path)} cannot be read: ${why}.`, isError: true };
}
function found(text, ...notes) {
  return { text: [untrusted(text), ...notes].filter(Boolean).join("\n") };
}
function tool(definition) {
  return definition;
}
function readFile(reader) {
  return tool({
    name: "read_file",
    description: "Read a file as it is after the change.",
    input: external_exports.object({ path: external_exports.string(), startLine: count, endLine: count }),
    async run({ path: typed, startLine, endLine }) {
      const path = tidyPath(typed);
      const content = await reader.head.read(path);
      if (content.kind !== "text") return refusal(path, reader.withheld(path) ?? UNREADABLE2[content.kind]);
      const lines = splitLines(content.text);
      const from = Math.max(startLine ?? 1, 1);
      const wanted = Math.min(endLine ?? Infinity, lines.length);
      if (from > wanted) return refusal(path, `that range is empty, and the file has ${lines.length} lines`);
      const { text, last } = excerpt(lines, from, Math.min(wanted, from + PAGE_LINES - 1), PAGE_CHARS);
      return found(
        `## ${showPath(path)}
${text}`,
        last < wanted && `Cut at line ${last} of ${lines.length}. Continue with startLine ${last + 1}.`
      );
    }
  });
}
async function redactedMatches(reader, matches, pattern) {
  const rows = [];
  for (const path of new Set(matches.map((match) => match.path))) {
    const lines = splitLines(await readText(reader.head, path));
    for (const { line } of matches.filter((match) => match.path === path)) {
      const text = lines[line - 1] ?? "";
      const at = text.indexOf(pattern);
      if (at >= 0)
        rows.push(
          `${showPath(path)}:${line}: ${clip(text.slice(Math.max(0, at - MATCH_CHARS / 2)).trim(), MATCH_CHARS)}`
        );
    }
  }
  return rows;
}
function search(reader) {
  return tool({
    name: "search",
    description: "Find lines that hold a literal, case-sensitive text (not a regular expression).",
    input: external_exports.object({ pattern: external_exports.string(), glob: optional(external_exports.string()), page: count }),
    async run({ pattern, glob, page }) {
      if (!/^[^\n\0]{2,500}$/.test(pattern)) return { text: "Give 2 to 500 characters of one line.", isError: true };
      const number = Math.min(Math.max(page ?? 1, 1), 100);
      const where = glob ? matcherOf([clip(glob, 200)]) : void 0;
      const result = await reader.head.search({ terms: [pattern], where, limit: number * PAGE_MATCHES });
      const rows = await redactedMatches(reader, result.matches.slice((number - 1) * PAGE_MATCHES), pattern);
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
    input: external_exports.object({ dir: external_exports.string().default("."), page: count }),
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
  return [readFile(reader), search(reader), findSymbol(reader, outliner), listFiles(reader)];
}

// src/core/batch/file-listing.ts
var WHOLE_FILE_CHARS = 3e3;
var WIDENINGS = [25, 16, 10, 6];
var AFFORDED = { chars: 6e3, shareOfListing: 0.5 };
var PLAIN_WIDENING = 6;
var MAX_CONTEXT_LINE_CHARS = 400;
function surroundings(part, head, declarations, widening) {
  if ((head.text?.length ?? Infinity) <= WHOLE_FILE_CHARS) return new Set(head.lines.map((_, index) => index + 1));
  const shown = /* @__PURE__ */ new Set();
  for (const { newLine } of changedLines(part.hunks)) {
    const around = enclosing(declarations, newLine);
    const plain = around || declarations.length === 0 ? Math.min(PLAIN_WIDENING, widening) : 0;
    const reach = isTestPath(part.path) ? 0 : around && around.kind !== "type" ? widening : plain;
    const from = Math.max(newLine - reach, around?.line ?? 1);
    const to = Math.min(newLine + reach, around?.endLine ?? Infinity);
    for (let line = from; line <= to; line++) shown.add(line);
    if (around) shown.add(around.line);
  }
  return shown;
}
function headingOf(part, whole) {
  const facts = [
    part.previousPath === void 0 ? part.status : `${part.status} from ${showPath(part.previousPath)}`,
    part.modes && `mode ${part.modes.from} to ${part.modes.to}`,
    part.additions + part.deletions < whole.additions + whole.deletions && "one part: its other changes are reviewed separately"
  ];
  return `## ${showPath(part.path)} (${facts.filter(Boolean).join("; ")})`;
}
async function listFile(run, part, widening) {
  const whole = run.documents.changed.get(part.path) ?? part;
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
  const shown = widening === void 0 ? /* @__PURE__ */ new Set() : surroundings(part, head, await run.outline(part), widening);
  for (const line of changedLines(whole.hunks)) if (line.kind === "added") shown.delete(line.newLine);
  for (const line of own) if (line.kind !== "removed") shown.add(line.newLine);
  const rows = [headingOf(part, whole)];
  let next = 1;
  for (const number of [.../* @__PURE__ */ new Set([...shown, ...removedBefore.keys()])].sort((a, b) => a - b)) {
    const text = shown.has(number) ? head.lines[number - 1] : void 0;
    const removed = removedBefore.get(number) ?? [];
    if (text === void 0 && removed.length === 0) continue;
    if (number > next) rows.push("\u2026");
    for (const { oldLine } of removed) rows.push(numbered(oldLine, base?.lines[oldLine - 1] ?? "", "-"));
    if (text !== void 0)
      rows.push(added.has(number) ? numbered(number, text, "+") : numbered(number, clip(text, MAX_CONTEXT_LINE_CHARS)));
    next = text === void 0 ? number : number + 1;
  }
  if (next <= head.lines.length) rows.push("\u2026");
  return rows.join("\n");
}
async function listFiles2(run, files, lean) {
  const listAll = async (widening) => (await Promise.all(files.map((file) => listFile(run, file, widening)))).join("\n\n");
  if (lean) return listAll();
  let listing = await listAll(0);
  const most = listing.length + Math.max(AFFORDED.chars, listing.length * AFFORDED.shareOfListing);
  for (const widening of WIDENINGS) {
    listing = await listAll(widening);
    if (listing.length <= most) break;
  }
  return listing;
}

// src/core/batch/overview.ts
var MAX_BODY_CHARS = 4e3;
var MAX_OTHER_FILES = 40;
var MAX_KNOWN_FINDINGS = 30;
var MAX_DISMISSALS = 8;
var MAX_NOTE_CHARS = 300;
function section(heading, body) {
  const text = typeof body === "string" ? body : body.join("\n");
  return text === "" ? "" : `# ${heading}
${text}`;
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
    ({ file, state, confidence }) => own.has(file) && state !== "fixed" && confidence >= run.options.min_confidence
  ).slice(0, MAX_KNOWN_FINDINGS).map(({ file, line, title }) => `${showPath(file)}:${line}: ${title}`);
  const dismissed = (run.request.dismissals ?? []).filter(({ file }) => own.has(file)).slice(0, MAX_DISMISSALS).map(
    ({ file, title, reason }) => clip(`${showPath(file)}: "${title}": ${withoutHiddenText(reason)}`.replace(/\s+/g, " "), MAX_NOTE_CHARS)
  );
  return [section("Already reported", known), section("Dismissed by the team on earlier changes", dismissed)];
}

// src/core/batch/briefing.ts
function attached({ path, text = "", note }) {
  const { text: listing } = excerpt(splitLines(text), 1, Infinity, Infinity);
  return [`## ${showPath(path)}${note === void 0 ? "" : ` (${note})`}`, listing].join("\n").trim();
}
async function codeMapOf(run, files) {
  const { reader, outliner, ports, selection } = run;
  const own = new Set(files.map((file) => file.path));
  const otherChanged = selection.entries.map((entry) => entry.path).filter((path) => !own.has(path));
  return (await buildCodeMap({ files, base: reader.base, head: reader.head, outliner, syntax: ports.syntax, otherChanged })).text;
}
async function brief(run, files, ruleFindings = [], lean = false, checks = new BatchChecks(run, files)) {
  const { options, prompts, guidance, setup } = run;
  const [taught, codeMap, listing] = await Promise.all([
    guidance.forBatch(files),
    lean || options.max_related_files === 0 ? "" : codeMapOf(run, files),
    listFiles2(run, files, lean)
  ]);
  const data = [
    await description(run),
    section("The change", listing),
    ...otherFiles(run, files),
    section("Code map", codeMap),
    section("Attached files", lean ? [] : guidance.attachments.map(attached)),
    ...alreadySaid(run, files, ruleFindings)
  ];
  const skills = taught.open();
  const permitted = (tools) => setup.lookups ? tools.filter(({ name }) => guidance.role.tools.includes(name)) : [];
  const lookUps = permitted(lookUpTools(run.reader, run.outliner));
  const reviewerTools = [...lookUps, ...permitted([skills.tool, ...checks.tools(skills)])];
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
function keyOf({ setup, earlier }, { prefix }) {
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
  const { data: entry } = entrySchema.safeParse(await run.ports.store?.readBatch(keyOf(run, briefing)));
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
  const hadFailure = votes.some(({ outcome }) => outcome === "failed") || result.notices.some(({ code }) => code === "PLAN_FAILED");
  if (!store || hadFailure) return;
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
  await store.saveBatch(keyOf(run, briefing), await redactor.redactDeep(entry));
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
  const common = { ...place, source: "model", state: "open", votes: [] };
  if (claim.kind === "architectural") return { kind: "grounded", finding: { ...claim, ...common } };
  const replacement = best.side === "head" && claim.replacement ? completeReplacement(claim.replacement, best.reading, place.evidence) : void 0;
  return { kind: "grounded", finding: { ...claim, ...common, replacement } };
}

// src/core/verify/comments.ts
var BLOT = "\xB7";
var COMMENT_TYPES = ["comment", "line_comment", "block_comment"];
var PLAIN_COMMENT = /^\s*(?:\*|""").*|(?:^|\s)(?:\/\/|#|--|\/\*|<!--|;;).*/;
function blot(text) {
  return text.replace(/[^\s\0]/g, BLOT);
}
async function withoutComments(syntax, path, { lines, text }) {
  const language = languageOf(path);
  if (language === void 0 || text === void 0) {
    return lines.map((line) => isProsePath(path) ? line && blot(line) : line?.replace(PLAIN_COMMENT, blot));
  }
  const ranges = await syntax.parse(language, text, ({ root }) => {
    const docstrings = root.descendantsOfType("expression_statement").filter((node) => node.namedChildren[0]?.type === "string");
    return [...root.descendantsOfType(COMMENT_TYPES), ...docstrings].map(
      ({ startIndex, endIndex }) => [startIndex, endIndex]
    );
  });
  let result = "";
  for (const [start, end] of ranges.sort((a, b) => a[0] - b[0])) {
    if (start >= result.length) result += text.slice(result.length, start) + blot(text.slice(start, end));
  }
  return (result + text.slice(result.length)).split(/\r?\n/);
}

// src/core/verify/refutation.ts
var MAX_EVIDENCE_CHARS = 2e3;
async function weigh(run, verdict, sides) {
  const { reason, evidence = "" } = verdict;
  if (!verdict.refuted) return { outcome: "upheld", reason };
  const file = pathMeant(verdict.file ?? "", run.documents);
  const cited = verdict.file === void 0 ? {} : { file, evidence: clip(evidence, MAX_EVIDENCE_CHARS) };
  const unproven = (why) => ({
    outcome: "unproven",
    reason: `${reason} (Not counted: ${why}.)`,
    ...cited
  });
  if (verdict.file === void 0 || readingsOf(evidence).length === 0) return unproven("it quotes no code");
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
  const count2 = findings.filter(contested).length;
  if (count2 > 0) run.progress(`Cross-examining ${plural(count2, "finding")} of ${label}`);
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

// src/core/batch/related-files.ts
var MAX_CHARS = 3e4;
var LEAD_LINES = 5;
var PLAIN_LINES = 50;
var GAP = "\u2026";
function mappedPlaces(codeMap, path) {
  const entry = codeMap.split(/\n(?! )/).find((text) => text.startsWith(`${path}
`) || text.startsWith(`${path} (`));
  return [...(entry ?? "").matchAll(/^ +(\d+) /gm)].map(([, line]) => ({ from: Number(line) }));
}
async function wantedFiles(run, briefing, named2) {
  const wanted = /* @__PURE__ */ new Map();
  for (const name of named2) {
    const [, typed = name, from, to] = /^(.+?):(\d+)(?:-(\d+))?$/.exec(name.trim()) ?? [];
    const path = tidyPath(typed);
    if (!wanted.has(path) && wanted.size === run.options.max_related_files) continue;
    const content = await run.reader.head.read(path);
    if (content.kind !== "text") continue;
    const own = briefing.files.find((file2) => file2.path === path);
    if (own && (content.text.length <= WHOLE_FILE_CHARS || own.additions === splitLines(content.text).length)) continue;
    const file = wanted.get(path) ?? { path, text: content.text, whole: false, places: [] };
    if (from === void 0) file.whole = true;
    else file.places.push({ from: Number(from), to: to === void 0 ? void 0 : Number(to) });
    wanted.set(path, file);
  }
  return [...wanted.values()];
}
function rangeOf({ from, to }, declarations) {
  if (to !== void 0) return { from, to };
  const around = enclosing(declarations, from);
  if (around && around.kind !== "type") return { from: around.line - LEAD_LINES, to: around.endLine };
  return { from: from - LEAD_LINES, to: from + PLAIN_LINES };
}
function listRanges(lines, ranges, share) {
  const rows = [];
  let shownTo = 0;
  let left = share - GAP.length;
  for (const [index, range] of ranges.toSorted((a, b) => a.from - b.from).entries()) {
    const from = Math.max(range.from, shownTo + 1);
    const { text, last } = excerpt(lines, from, range.to, left / (ranges.length - index) - GAP.length - 1);
    if (last < from) continue;
    const row = from > shownTo + 1 ? `${GAP}
${text}` : text;
    rows.push(row);
    left -= row.length + 1;
    shownTo = last;
  }
  return [...rows, ...shownTo < lines.length ? [GAP] : []].join("\n");
}
async function show(run, codeMap, { path, text, whole, places }, share) {
  const lines = splitLines(text);
  const heading = `## ${showPath(path)}
`;
  const room = share - heading.length;
  const everything = { from: 1, to: lines.length };
  const chosen = [...places, ...mappedPlaces(codeMap, path)];
  if (chosen.length === 0 || whole && excerpt(lines, 1, Infinity, room).last === lines.length)
    return heading + listRanges(lines, [everything], room);
  const declarations = await run.outliner.outline(path, text);
  const ranges = chosen.map((place) => rangeOf(place, declarations));
  return heading + listRanges(lines, ranges, room);
}
async function readRelated(run, briefing, named2) {
  const wanted = await wantedFiles(run, briefing, named2);
  const shown = /* @__PURE__ */ new Map();
  let left = MAX_CHARS;
  for (const [index, file] of wanted.toSorted((a, b) => a.text.length - b.text.length).entries()) {
    const listing = await show(run, briefing.codeMap, file, left / (wanted.length - index) - 2);
    shown.set(file.path, listing);
    left -= listing.length + 2;
  }
  const paths = wanted.map(({ path }) => path);
  return { paths, listings: paths.flatMap((path) => shown.get(path) ?? []) };
}

// src/core/batch/plan.ts
var MAX_NAMED = 40;
var NO_PLAN = { text: "", paths: [], notices: [] };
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
  const { paths, listings } = await readRelated(run, briefing, outcome.value.paths.slice(0, MAX_NAMED));
  const text = section("Related files", listings.join("\n\n"));
  return { text: text && untrusted(text), paths, notices: [] };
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
  const checks = new BatchChecks(run, files);
  let checked = joinResults(id, []);
  try {
    if (run.ports.signal?.aborted) throw cancelled();
    checked = await checkFiles(
      run,
      files.map((file) => ({ file }))
    );
    if (!hasModel(run)) return { ...checked, id };
    const reviewed = await attempt(run, {
      label,
      files,
      ruleFindings: checked.findings,
      halvings: 0,
      lean: false,
      checks
    });
    return joinResults(id, [{ ...checked, findings: [] }, ...reviewed, checks.result()]);
  } catch (error) {
    return joinResults(id, [checked, checks.result(), failure(files, toInquestError(error))]);
  }
}
async function attempt(run, current) {
  const { label, files, ruleFindings, lean, checks } = current;
  const { gateway, options } = run;
  const briefing = await brief(run, files, ruleFindings, lean, checks);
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
  if (!checks.used) await cacheResult(run, briefing, outcome.result, outcome.consulted);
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
        lean,
        checks: current.checks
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
  if (prior.recheckOwed && !isSecret(finding)) return true;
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
  const { text } = excerpt(
    lines,
    finding.line - SURROUNDING_LINES,
    finding.endLine + SURROUNDING_LINES,
    SURROUNDING_CHARS
  );
  const code = untrusted(`## ${showPath(finding.file)}
${text}`);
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
  const examine = async (finding) => {
    if (!due.includes(finding)) return { finding };
    const proven = await provenFix(run, finding);
    if (proven !== void 0) return { finding: fixed(finding, proven) };
    if (!hasModel(run) || isSecret(finding) || run.reader.withheld(finding.file) !== void 0) return { finding };
    return askPanel(run, await panelFor(run, finding), finding);
  };
  const outcomes = await Promise.all(
    run.earlier.map(
      (finding) => examine(finding).catch((error) => ({ finding, failure: toInquestError(error).message }))
    )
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
  const outside = index === 1 ? [await checkOutsideBatches(run)] : [];
  const batches = run.batches.filter((batch) => batch.shard === index);
  const results = await pLimit(options.concurrency).map(batches, (batch) => reviewBatch(run, batch));
  const earlier = index === 1 ? await recheck(run) : { findings: run.earlier, notices: [] };
  const analysis = await assemble(run, [...results, ...outside], earlier);
  const storeNotices = await finishTask(ports.store, merge([analysis]));
  return { ...analysis, notices: [...analysis.notices, ...storeNotices] };
}

export {
  hasModel,
  prepare,
  statementOf,
  failureAmong,
  section,
  brief,
  forecast,
  verifyFindings,
  review,
  analyze
};
