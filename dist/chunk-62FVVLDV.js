import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  sumUsage
} from "./chunk-FA7K2ABX.js";
import {
  settle
} from "./chunk-7LXAKAU6.js";
import {
  fileEntrySchema,
  filterDecisionSchema,
  humanReviewSchema,
  noticeSchema,
  sandboxRunSchema,
  setupSchema,
  subjectSchema,
  usageSchema
} from "./chunk-SDP7MEDF.js";
import {
  digest
} from "./chunk-ECQ5ZF5K.js";
import {
  RISKS,
  SEVERITIES,
  atLeast,
  byImportance,
  droppedSchema,
  dropping,
  findingSchema,
  isConfident,
  isSecret,
  topicOf
} from "./chunk-TZZ4RD2W.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";

// src/core/merge/analysis.ts
var batchResultSchema = external_exports.object({
  id: external_exports.number().int(),
  /** Empty unless a model answered. */
  summaries: external_exports.array(external_exports.object({ text: external_exports.string(), risk: external_exports.enum(RISKS) })),
  unreviewed: external_exports.array(external_exports.object({ path: external_exports.string(), reason: external_exports.string() })),
  /** Those below min_confidence too. */
  findings: external_exports.array(findingSchema),
  dropped: external_exports.array(droppedSchema),
  humanReview: external_exports.array(humanReviewSchema),
  notices: external_exports.array(noticeSchema),
  filterDecisions: external_exports.array(filterDecisionSchema),
  sandboxRuns: external_exports.array(sandboxRunSchema),
  relatedFiles: external_exports.array(external_exports.string()),
  skills: external_exports.array(external_exports.string())
});
var analysisSchema = external_exports.object({
  schemaVersion: external_exports.literal(1),
  taskId: external_exports.string().regex(/^[\w-]{1,100}$/),
  startedAt: external_exports.string().datetime(),
  durationMs: external_exports.number().int().min(0),
  subject: subjectSchema,
  setup: setupSchema,
  shard: external_exports.object({ index: external_exports.number().int().min(1), count: external_exports.number().int().min(1) }),
  /** As they stand if every batch succeeds. */
  files: external_exports.array(fileEntrySchema),
  /** The batches of all shards. */
  plan: external_exports.array(external_exports.object({ id: external_exports.number().int(), shard: external_exports.number().int(), paths: external_exports.array(external_exports.string()) })),
  /** Batch 0 is what the rules found outside the batches. */
  results: external_exports.array(batchResultSchema),
  /** What earlier reviews of the pull request found, as it stands now, and what they said of the files not read again. */
  earlier: external_exports.object({
    findings: external_exports.array(findingSchema),
    summary: external_exports.string(),
    risk: external_exports.enum(RISKS).nullable()
  }),
  notices: external_exports.array(noticeSchema),
  usage: usageSchema
});
function joinResults(id, parts) {
  return {
    id,
    summaries: parts.flatMap((part) => part.summaries ?? []),
    unreviewed: parts.flatMap((part) => part.unreviewed ?? []),
    findings: parts.flatMap((part) => part.findings ?? []),
    dropped: parts.flatMap((part) => part.dropped ?? []),
    humanReview: parts.flatMap((part) => part.humanReview ?? []),
    notices: parts.flatMap((part) => part.notices ?? []),
    filterDecisions: parts.flatMap((part) => part.filterDecisions ?? []),
    sandboxRuns: parts.flatMap((part) => part.sandboxRuns ?? []),
    relatedFiles: parts.flatMap((part) => part.relatedFiles ?? []),
    skills: parts.flatMap((part) => part.skills ?? [])
  };
}

// src/core/merge/duplicates.ts
var SAME_WORDS = 0.5;
function overlap(a, b) {
  return a.file === b.file && a.side === b.side && a.line <= b.endLine && b.line <= a.endLine;
}
function similarTitles(a, b) {
  const words = ({ title }) => new Set(title.toLowerCase().match(/[\p{L}\p{N}_]{3,}/gu));
  const [first, second] = [words(a), words(b)];
  const shared = [...first].filter((word) => second.has(word)).length;
  return shared > 0 && shared >= SAME_WORDS * (first.size + second.size - shared);
}
function sameDefect(a, b) {
  if (!overlap(a, b)) return false;
  if (a.ruleId !== void 0 && b.ruleId !== void 0) return a.ruleId === b.ruleId;
  return topicOf(a) === topicOf(b) || a.kind !== b.kind && similarTitles(a, b);
}
function retells(finding, earlier) {
  if (sameDefect(finding, earlier))
    return atLeast(earlier.severity, finding.severity) || similarTitles(finding, earlier) || finding.evidence === earlier.evidence;
  if (finding.file !== earlier.file || finding.ruleId !== void 0 && earlier.ruleId !== void 0) return false;
  if (overlap(finding, earlier)) return atLeast(earlier.severity, finding.severity) || similarTitles(finding, earlier);
  return finding.declaration === earlier.declaration && similarTitles(finding, earlier);
}
function deduplicate(findings, earlier, minConfidence) {
  const merits = (finding) => [
    Number(isConfident(finding, minConfidence)),
    Number(isSecret(finding)),
    Number(finding.kind === "architectural"),
    -SEVERITIES.indexOf(finding.severity),
    Number(finding.source !== "model")
  ];
  const bestFirst = (a, b) => {
    const other = merits(b);
    return merits(a).map((merit, index) => (other[index] ?? 0) - merit).find(Boolean) ?? byImportance(a, b);
  };
  const standing = earlier.filter(
    (old) => old.state === "dismissed" || old.state === "open" && isConfident(old, minConfidence)
  );
  const keptByFile = /* @__PURE__ */ new Map();
  const dropped = [];
  for (const finding of findings.toSorted(bestFirst)) {
    const kept = keptByFile.get(finding.file) ?? [];
    keptByFile.set(finding.file, kept);
    const known = standing.find((other) => retells(finding, other));
    const twin = known ?? kept.find((other) => sameDefect(finding, other));
    if (!twin) {
      kept.push(finding);
      continue;
    }
    const relation = known ? "An earlier review reported it as" : "It repeats";
    dropped.push(dropping(finding, "duplicate", `${relation} "${twin.title}".`));
    if (!known && isConfident(finding, minConfidence) && !atLeast(twin.severity, finding.severity))
      kept[kept.indexOf(twin)] = { ...twin, severity: finding.severity };
  }
  return { kept: [...keptByFile.values()].flat(), dropped };
}

// src/core/merge/merge.ts
var SUMMARY_CHARS = 1200;
var LATEST = "\n\nLatest push: ";
function merge(analyses) {
  const { first, shards } = inShardOrder(analyses);
  const { setup, earlier } = first;
  const results = shards.flatMap((shard) => shard.results).sort((a, b) => a.id - b.id);
  const all = joinResults(0, [...results, ...missingBatches(first, results)]);
  const { kept, dropped } = deduplicate(all.findings, earlier.findings, setup.minConfidence);
  const carried = earlier.findings.filter(
    (old) => !kept.some((found) => retells(found, old) && (old.state !== "fixed" || found.id === old.id))
  );
  const findings = withUniqueIds([...carried, ...kept]).sort(byImportance);
  const isWarning = (finding) => finding.state === "open" && !isConfident(finding, setup.minConfidence);
  const listed = findings.filter((finding) => !isWarning(finding));
  const files = coverageOf(first.files, all);
  const status = statusOf(first, files, all, findings);
  const ratings = [earlier.risk, ...all.summaries.map(({ risk }) => risk)];
  return settle({
    schemaVersion: 1,
    taskId: shards.length > 1 ? digest(shards.map((shard) => shard.taskId)) : first.taskId,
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
    dropped: [...all.dropped, ...dropped],
    humanReview: distinct(all.humanReview),
    notices: distinct([...shards.flatMap((shard) => shard.notices), ...all.notices], gistOf),
    filterDecisions: all.filterDecisions,
    sandboxRuns: all.sandboxRuns,
    relatedFiles: distinct(all.relatedFiles).sort(),
    skills: distinct(all.skills).sort(),
    usage: sumUsage(shards.flatMap((shard) => shard.usage.stages)),
    files
  });
}
function inShardOrder(analyses) {
  const oldestFirst = analyses.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt));
  const shards = [...new Map(oldestFirst.map((analysis) => [analysis.shard.index, analysis])).values()];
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
    const notice = {
      code: "SHARD_MISSING",
      level: "warning",
      message: `The review is incomplete: ${reason}.`
    };
    return { unreviewed: batch.paths.map((path) => ({ path, reason })), notices: [notice] };
  });
}
function coverageOf(files, { unreviewed }) {
  const reasons = new Map(unreviewed.map(({ path, reason }) => [path, reason]));
  return files.map((file) => {
    const reason = reasons.get(file.path);
    return reason !== void 0 && file.outcome === "reviewed" ? { ...file, outcome: "unreviewed", reason } : file;
  });
}
function statusOf({ setup }, files, all, findings) {
  const some = (outcome) => files.some((file) => file.outcome === outcome);
  if (!some("reviewed") && !some("unreviewed"))
    return findings.length > 0 ? setup.model === null ? "rules_only" : "complete" : "skipped";
  if (!some("unreviewed")) return setup.model === null ? "rules_only" : "complete";
  const failed = all.notices.some((notice) => notice.level === "error");
  return failed && !some("reviewed") && all.summaries.length === 0 ? "failed" : "partial";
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
function distinct(items, keyOf = JSON.stringify) {
  return [...new Map(items.map((item) => [keyOf(item), item])).values()];
}

// src/core/store/finish.ts
async function finishTask(store, report, shardIds) {
  await store?.finish(report, shardIds);
  return store?.notices?.() ?? [];
}

export {
  batchResultSchema,
  analysisSchema,
  joinResults,
  retells,
  deduplicate,
  merge,
  inShardOrder,
  finishTask
};
