import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  holding,
  joinResults,
  ownName
} from "./chunk-4GAECCGH.js";
import {
  blocksOf,
  distinct,
  groupBy,
  settle
} from "./chunk-RTKR4MFQ.js";
import {
  estimateTokens
} from "./chunk-LQFNJ5A3.js";
import {
  MAX_LINE_CHARS,
  changedLines,
  countLines
} from "./chunk-7W6MS7KO.js";
import {
  sumUsage
} from "./chunk-FWZ2ZK32.js";
import {
  isTestPath,
  languageOf
} from "./chunk-ZHWHMGGP.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  RISKS,
  SEVERITIES,
  atLeast,
  byImportance,
  claimOf,
  dropping,
  isConfident,
  isReproduced,
  isSecret,
  secretOptions,
  topicOf
} from "./chunk-SULKHGNP.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/core/domain/report/duplicates.ts
var SAME_WORDS = 0.6;
function overlap(a, b) {
  return a.file === b.file && a.side === b.side && a.line <= b.endLine && b.line <= a.endLine;
}
function areNear(a, b) {
  return overlap(a, b) || a.file === b.file && a.declaration === b.declaration;
}
function wordsOf(text) {
  return text.toLowerCase().match(/[\p{L}\p{N}_]+/gu) ?? [];
}
function sameTitle(a, b) {
  return wordsOf(a.title).join() === wordsOf(b.title).join();
}
function similarAccounts(a, b) {
  const words = (finding) => new Set(wordsOf(`${finding.title} ${claimOf(finding)}`));
  const [first, second] = [words(a), words(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared >= SAME_WORDS * (first.size + second.size - shared);
}
function repeats(a, b) {
  if (!overlap(a, b)) return false;
  if (a.ruleId !== void 0 && b.ruleId !== void 0) return a.ruleId === b.ruleId;
  return sameTitle(a, b) && (a.kind !== b.kind || similarAccounts(a, b));
}
function retells(finding, earlier) {
  if (finding.ruleId !== void 0 && earlier.ruleId !== void 0) return repeats(finding, earlier);
  if (!areNear(finding, earlier)) return false;
  if (sameTitle(finding, earlier)) return true;
  const noGraver = atLeast(earlier.severity, finding.severity) || finding.evidence === earlier.evidence;
  return noGraver && overlap(finding, earlier) && (claimOf(finding) === claimOf(earlier) || similarAccounts(finding, earlier));
}
function standingAmong(earlier, minConfidence) {
  return earlier.filter(
    (old) => old.state === "dismissed" || old.state === "open" && !old.preExisting && isConfident(old, minConfidence)
  ).flatMap(placesOf);
}
function placesOf(finding) {
  const others = (finding.sameCause ?? []).map((place) => ({
    ...finding,
    ...place,
    endLine: place.line + place.evidence.split("\n").length - 1
  }));
  return [finding, ...others];
}
function reportedBefore({ title }) {
  return `An earlier review reported it as "${title}".`;
}
function orphansAmong(dropped, earlier) {
  const fixed = earlier.filter(({ state }) => state === "fixed").flatMap(placesOf);
  const byReason = groupBy(fixed, (old) => [reportedBefore(old)]);
  return dropped.flatMap(({ finding, reason }) => {
    if (!finding || finding.preExisting) return [];
    const twins = (byReason.get(reason) ?? []).filter((old) => areNear(finding, old));
    const isAnswered = twins.some((old) => old.evidence === finding.evidence && retells(finding, old));
    return twins.length > 0 && !isAnswered ? finding : [];
  });
}
var Neighbours = class {
  all = [];
  positions = /* @__PURE__ */ new Map();
  constructor(findings = []) {
    for (const finding of findings) this.add(finding);
  }
  add(finding) {
    const position = this.all.push(finding) - 1;
    for (const key of [...linesOf(finding), declarationOf(finding, finding.ruleId !== void 0)]) {
      const known = this.positions.get(key);
      if (known) known.push(position);
      else this.positions.set(key, [position]);
    }
  }
  /** The position in `all` of the first neighbour that passes, or -1. Two rules' findings meet only on shared lines. */
  findIndex(finding, passes) {
    const keys = [...linesOf(finding), declarationOf(finding, false)];
    if (finding.ruleId === void 0) keys.push(declarationOf(finding, true));
    const near = [...new Set(keys.flatMap((key) => this.positions.get(key) ?? []))].sort((a, b) => a - b);
    return near.find((position) => {
      const other = this.all[position];
      return other !== void 0 && passes(other);
    }) ?? -1;
  }
};
function linesOf(finding) {
  return blocksOf(finding).map((block) => `${finding.file}\0${block}`);
}
function declarationOf({ file, declaration = "" }, byRule) {
  return `${file}\0${byRule ? "rule" : "model"}\0${declaration}`;
}
function deduplicate(findings, earlier, minConfidence) {
  const merits = [
    (finding) => isConfident(finding, minConfidence),
    isReproduced,
    ({ preExisting }) => !preExisting,
    isSecret,
    ({ kind }) => kind === "architectural",
    ({ severity }) => -SEVERITIES.indexOf(severity),
    ({ source }) => source !== "model"
  ];
  const bestFirst = (a, b) => merits.map((merit) => Number(merit(b)) - Number(merit(a))).find(Boolean) ?? byImportance(a, b);
  const standing = new Neighbours(standingAmong(earlier, minConfidence));
  const keptByFile = /* @__PURE__ */ new Map();
  const dropped = [];
  for (const finding of findings.toSorted(bestFirst)) {
    const kept = keptByFile.get(finding.file) ?? new Neighbours();
    keptByFile.set(finding.file, kept);
    const known = standing.all[standing.findIndex(finding, (other) => retells(finding, other))];
    const position = kept.findIndex(finding, (other) => repeats(finding, other));
    const twin = known ?? kept.all[position];
    if (!twin) {
      kept.add(finding);
      continue;
    }
    dropped.push(dropping(finding, "duplicate", known ? reportedBefore(known) : `It repeats "${twin.title}".`));
    if (!known && isConfident(finding, minConfidence) && !atLeast(twin.severity, finding.severity))
      kept.all[position] = { ...twin, severity: finding.severity };
  }
  return { kept: [...keptByFile.values()].flatMap(({ all }) => all), dropped };
}

// src/core/steps/merge/merge.ts
var SUMMARY_CHARS = 1200;
var LATEST = "\n\nLatest push: ";
function merge(analyses) {
  const { first, shards } = inShardOrder(analyses);
  const { setup, earlier } = first;
  const results = shards.flatMap((shard) => shard.results).sort((a, b) => a.id - b.id);
  const all = joinResults(0, [...results, ...missingBatches(first, results)]);
  const orphans = new Set(orphansAmong(all.dropped, earlier.findings));
  const { kept, dropped } = deduplicate([...all.findings, ...orphans], earlier.findings, setup.minConfidence);
  const found = withOldIds(kept, earlier.findings);
  const carried = earlier.findings.filter(
    (old) => !found.some((each) => retells(each, old) && (old.state !== "fixed" || each.id === old.id))
  );
  const findings = withUniqueIds([...carried, ...found]).sort(byImportance);
  const isWarning = (finding) => finding.state === "open" && !isConfident(finding, setup.minConfidence);
  const listed = findings.filter((finding) => !isWarning(finding) && !finding.preExisting);
  const files = coverageOf(first, results, all);
  const status = statusOf(first, files, all, findings);
  const ratings = [earlier.risk, ...all.summaries.map(({ risk }) => risk)];
  return settle({
    schemaVersion: 1,
    taskId: taskIdOf({ first, shards }),
    status,
    gate: "pending",
    startedAt: first.startedAt,
    durationMs: Math.max(...shards.map((shard) => shard.durationMs)),
    subject: first.subject,
    setup,
    changeSummary: summaryOf(earlier.summary, all),
    overallRisk: RISKS.find((risk) => ratings.includes(risk)) ?? (earlier.summary ? "low" : null),
    findings: listed.filter((finding) => finding.kind === "architectural"),
    generalFindings: listed.filter((finding) => finding.kind === "general"),
    warnings: findings.filter(isWarning),
    preExisting: findings.filter((finding) => finding.preExisting && !isWarning(finding)),
    dropped: [...all.dropped.filter(({ finding }) => !finding || !orphans.has(finding)), ...dropped],
    humanReview: distinct(all.humanReview),
    notices: distinct([...shards.flatMap((shard) => shard.notices), ...all.notices], gistOf),
    filterDecisions: all.filterDecisions,
    sandboxRuns: all.sandboxRuns,
    relatedFiles: distinct(all.relatedFiles).sort(),
    skills: distinct(all.skills).sort(),
    guidelines: distinct(all.guidelines).sort(),
    designDocuments: distinct(all.designDocuments).sort(),
    usage: sumUsage(shards.flatMap((shard) => shard.usage.stages)),
    files
  });
}
function taskIdOf({ first, shards }) {
  return shards.length > 1 ? digest(shards.map((shard) => shard.taskId)) : first.taskId;
}
function inShardOrder(analyses) {
  const oldestFirst = analyses.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt));
  const shards = distinct(oldestFirst, (analysis) => analysis.shard.index);
  const [first] = shards.sort((a, b) => a.shard.index - b.shard.index);
  if (!first) throw new InquestError("RESULT_INVALID", "there is no result to merge.", "Check that the analysis ran.");
  const workOf = ({ subject, setup, shard, files, plan }) => digest(
    subject.baseSha,
    subject.headSha,
    setup.profile,
    shard.count,
    files.map((file) => file.patchDigest),
    plan.map((batch) => batch.paths)
  );
  if (new Set(analyses.map(workOf)).size > 1) {
    throw new InquestError(
      "RESULT_FOREIGN",
      "the results are not shards of one review: their change, options or number of shards differ.",
      "Run all the shards again with the same options."
    );
  }
  return { first, shards };
}
function missingBatches({ plan, shard }, results) {
  const arrived = new Set(results.map((result) => result.id));
  return plan.filter((batch) => !arrived.has(batch.id)).map((batch) => {
    const reason = `shard ${batch.shard}/${shard.count} gave no result`;
    const message = `The review is incomplete: ${reason}.`;
    const notice = { code: "SHARD_MISSING", level: "warning", message };
    return { unreviewed: batch.paths.map((path) => ({ path, reason })), notices: [notice] };
  });
}
function coverageOf({ files, plan }, results, all) {
  const reasons = new Map(all.unreviewed.map(({ path, reason }) => [path, reason]));
  const failures = new Map(results.map(({ id, unreviewed }) => [id, unreviewed]));
  const finished = plan.flatMap(
    ({ id, parts = [] }) => parts.filter((part) => failures.get(id)?.every(({ path }) => path !== part.path))
  );
  return files.map((entry) => {
    if (entry.outcome !== "reviewed") return entry;
    const { reviewedParts: before = [], ...file } = entry;
    const reason = reasons.get(file.path);
    if (reason === void 0) return file;
    const reviewedParts = [...before, ...finished.filter(({ path }) => path === file.path).map(({ range }) => range)];
    return { ...file, outcome: "unreviewed", reason, ...reviewedParts.length > 0 && { reviewedParts } };
  });
}
function statusOf({ setup }, files, all, findings) {
  const some = (outcome) => files.some((file) => file.outcome === outcome);
  if (!some("reviewed") && !some("unreviewed") && findings.length === 0) return "skipped";
  if (!some("unreviewed")) return setup.model === null ? "rules_only" : "complete";
  const failed = all.notices.some((notice) => notice.level === "error");
  const begun = some("reviewed") || files.some((file) => file.reviewedParts);
  return failed && !begun && all.summaries.length === 0 ? "failed" : "partial";
}
function summaryOf(earlier, { summaries }) {
  const texts = distinct(summaries.map(({ text }) => text.trim()).filter(Boolean));
  const latest = texts.reduce(
    (joined, text) => joined && joined.length + text.length > SUMMARY_CHARS ? joined : `${joined} ${text}`.trim(),
    ""
  );
  if (!earlier || !latest) return earlier || latest;
  const [whole = ""] = earlier.split(LATEST);
  return whole === latest ? whole : `${whole}${LATEST}${latest}`;
}
function withOldIds(kept, earlier) {
  const fixed = groupBy(earlier, ({ state, evidence }) => state === "fixed" ? [evidence] : []);
  const [back, fresh] = [[], []];
  for (const found of kept) {
    const unclaimed = fixed.get(found.evidence) ?? [];
    const twins = unclaimed.filter((old) => retells(found, old));
    const twin = twins.find((old) => overlap(found, old)) ?? twins[0];
    if (twin) {
      unclaimed.splice(unclaimed.indexOf(twin), 1);
      back.push({ ...found, id: twin.id });
    } else fresh.push(found);
  }
  return [...back, ...fresh];
}
function withUniqueIds(findings) {
  const taken = /* @__PURE__ */ new Set();
  const latest = /* @__PURE__ */ new Map();
  return findings.map((finding) => {
    const chain = `${finding.id} ${topicOf(finding)}`;
    let id = latest.get(chain) ?? finding.id;
    while (taken.has(id)) id = digest(id, topicOf(finding));
    latest.set(chain, id);
    taken.add(id);
    return { ...finding, id };
  });
}
function gistOf({ code, level, message }) {
  return level === "error" ? code : `${code} ${message}`;
}

// src/core/steps/audit.ts
function taskStartOf({ request, options, subject, setup, selection }, startedAt, redactor) {
  return redactor.redactDeep({
    taskId: request.taskId,
    startedAt: new Date(startedAt).toISOString(),
    subject,
    setup,
    options: Object.fromEntries(Object.entries(options).filter(([name]) => !(name in secretOptions))),
    inputDigest: digest(selection.entries.map((entry) => entry.patchDigest))
  });
}
async function finishTask(store, report, shardIds) {
  await store?.finish(report, shardIds);
  return store?.notices?.() ?? [];
}

// src/core/steps/prepare/risk.ts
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

// src/core/steps/prepare/split.ts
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
  const hunks = [...groupBy(rows, ({ hunk }) => [hunk]).values()].map((own) => ({ lines: own.map(({ line }) => line) })).filter(({ lines }) => lines.some((line) => line.kind !== "context"));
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

// src/core/steps/prepare/clusters.ts
var MAX_FILES = 400;
var MAX_SHARERS = 8;
var WORD = /[\p{L}_$][\p{L}\p{N}_$]{3,}/gu;
async function clustersOf(files, outline, fits) {
  if (files.length > MAX_FILES || fits(files)) return files.map((file) => [file]);
  const sources = [];
  for (const [index, file] of files.entries()) {
    const [lines, declarations] = [changedLines(file.hunks), await outline(file)];
    const declares = new Set(lines.flatMap(({ newLine }) => holding(declarations, newLine).map(ownName)));
    const uses = new Set(isProsePath(file.path) ? [] : lines.flatMap(({ text }) => text.match(WORD) ?? []));
    sources.push({ index, declares, uses, weight: isTestPath(file.path) ? 0.1 : 1 });
  }
  const users = groupBy(sources, ({ uses }) => [...uses]);
  const ties = /* @__PURE__ */ new Map();
  for (const [name, owners] of groupBy(sources, ({ declares }) => [...declares])) {
    const sharers = users.get(name) ?? [];
    if (owners.length > 2 || sharers.length > MAX_SHARERS) continue;
    for (const owner of owners) {
      for (const user of sharers.filter((each) => !owners.includes(each))) {
        const [from, to] = [Math.min(owner.index, user.index), Math.max(owner.index, user.index)];
        const strength = (ties.get(`${from} ${to}`)?.strength ?? 0) + owner.weight * user.weight;
        ties.set(`${from} ${to}`, { from, to, strength });
      }
    }
  }
  const groups = files.map((file) => [file]);
  for (const { from, to } of [...ties.values()].sort((a, b) => b.strength - a.strength)) {
    const [first = [], second = []] = [groups[from], groups[to]];
    const both = [...first, ...second];
    if (first === second || !fits(both)) continue;
    for (const [index, group] of groups.entries()) if (group === first || group === second) groups[index] = both;
  }
  return [...new Set(groups)];
}

// src/core/steps/prepare/batches.ts
var MAX_BATCH_FILES = 60;
function kinship(path) {
  const stem = path.replace(/(^|\/)(src|lib|main|tests?|__tests__|specs?|include)(?=\/)/g, "").replace(/\.[^./]+$/, "").replace(/(?<=^|\/)test_(?=[^/]+$)|[._-](tests?|spec)$|(?<=[a-z\d])Tests?$/, "").replace(/^\//, "");
  return `${Number(isProsePath(path))}${stem}\0${path}`;
}
async function pack(parts, limit, outline) {
  const sizes = new Map(parts.map((part) => [part, tokensOf([part])]));
  const fits = (group) => group.length <= MAX_BATCH_FILES && group.reduce((sum, part) => sum + (sizes.get(part) ?? 0), 0) <= limit && new Set(group.map(({ path }) => path)).size === group.length;
  const groups = [];
  for (const cluster of await clustersOf(parts, outline, fits)) {
    const group = groups.at(-1);
    if (group && fits([...group, ...cluster])) group.push(...cluster);
    else groups.push(cluster);
  }
  return groups;
}
function assignShards(batches, count) {
  const loads = Array.from({ length: count }, () => 0);
  for (const batch of batches.toSorted((a, b) => b.tokens - a.tokens || a.id - b.id)) {
    const lightest = loads.indexOf(Math.min(...loads));
    loads[lightest] = (loads[lightest] ?? 0) + batch.tokens;
    batch.shard = lightest + 1;
  }
}
function partId(patchDigest, range) {
  return `${patchDigest}:${range}`;
}
async function planBatches(files, limit, shards, outline, done = /* @__PURE__ */ new Map(), kindOf = () => "") {
  const related = files.map((file) => ({ file, key: kinship(file.path) })).sort((a, b) => a.key < b.key ? -1 : 1);
  const parts = [];
  const ranges = /* @__PURE__ */ new Map();
  for (const { file } of related) {
    if (tokensOf([file]) <= limit) {
      parts.push(file);
      continue;
    }
    let end = 0;
    for (const part of splitFile(file, limit, await outline(file))) {
      const start = end + 1;
      end += part.additions + part.deletions;
      const range = `${start}-${end}`;
      ranges.set(part, range);
      if (!done.get(file.path)?.includes(range)) parts.push(part);
    }
  }
  const partsIn = (group) => group.flatMap((part) => {
    const range = ranges.get(part);
    return range === void 0 ? [] : { path: part.path, range };
  });
  const groups = [];
  for (const alike of groupBy(parts, ({ path }) => [kindOf(path)]).values())
    groups.push(...await pack(alike, limit, outline));
  const batches = groups.map((group) => ({ group, risk: Math.max(...group.map(riskOf)) })).sort((a, b) => b.risk - a.risk).map(({ group }, index) => ({
    id: index + 1,
    files: group,
    parts: partsIn(group),
    tokens: tokensOf(group),
    shard: 1
  }));
  assignShards(batches, shards);
  return batches;
}
function rangesAmong(ids) {
  const ranges = /* @__PURE__ */ new Map();
  for (const id of ids) {
    const [patchDigest = "", range] = id.split(":");
    if (range !== void 0) ranges.set(patchDigest, [...ranges.get(patchDigest) ?? [], range]);
  }
  return ranges;
}
async function halve(files, outline) {
  const [only] = files;
  if (only && files.length === 1) {
    return splitFile(only, Math.ceil(tokensOf(files) * 0.6), await outline(only)).map((part) => [part]);
  }
  const middle = Math.ceil(files.length / 2);
  return [files.slice(0, middle), files.slice(middle)];
}

export {
  isProsePath,
  riskOf,
  tokensOf,
  partId,
  planBatches,
  rangesAmong,
  halve,
  overlap,
  areNear,
  retells,
  standingAmong,
  reportedBefore,
  deduplicate,
  taskStartOf,
  finishTask,
  merge,
  taskIdOf,
  inShardOrder
};
