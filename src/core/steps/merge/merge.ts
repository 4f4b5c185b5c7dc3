import { InquestError } from "../../domain/errors.js";
import { sumUsage } from "../../model/usage.js";
import { byImportance, type Finding, isConfident, RISKS, topicOf } from "../../domain/report/finding.js";
import type { FileEntry, Notice, Report } from "../../domain/report/schema.js";
import { digest } from "../../domain/text/digest.js";
import { distinct, groupBy } from "../../domain/text/group.js";
import { type Analysis, type BatchResult, joinResults } from "../../domain/report/analysis.js";
import { deduplicate, orphansAmong, overlap, retells } from "../../domain/report/duplicates.js";
import { settle } from "../../domain/gate.js";

const SUMMARY_CHARS = 1200;
const LATEST = "\n\nLatest push: ";

/** One report from a run's analysis, or from its shards' in any order. It calls no model. */
export function merge(analyses: readonly Analysis[]): Report {
  const { first, shards } = inShardOrder(analyses);
  const { setup, earlier } = first;
  const results = shards.flatMap((shard) => shard.results).sort((a, b) => a.id - b.id);
  const all = joinResults(0, [...results, ...missingBatches(first, results)]);

  const orphans = new Set(orphansAmong(all.dropped, earlier.findings));
  const { kept, dropped } = deduplicate([...all.findings, ...orphans], earlier.findings, setup.minConfidence);
  // A defect that was fixed and is back is open again.
  const found = withOldIds(kept, earlier.findings);
  const carried = earlier.findings.filter(
    (old) => !found.some((each) => retells(each, old) && (old.state !== "fixed" || each.id === old.id)),
  );
  const findings = withUniqueIds([...carried, ...found]).sort(byImportance);
  // What was fixed or dismissed stays so when min_confidence is raised.
  const isWarning = (finding: Finding): boolean =>
    finding.state === "open" && !isConfident(finding, setup.minConfidence);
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
    files,
  });
}

export function taskIdOf({ first, shards }: { first: Analysis; shards: readonly Analysis[] }): string {
  return shards.length > 1 ? digest(shards.map((shard) => shard.taskId)) : first.taskId;
}

/** Where a shard ran twice, its later run counts. */
export function inShardOrder(analyses: readonly Analysis[]): { first: Analysis; shards: Analysis[] } {
  const oldestFirst = analyses.toSorted((a, b) => a.startedAt.localeCompare(b.startedAt));
  const shards = distinct(oldestFirst, (analysis) => analysis.shard.index);
  const [first] = shards.sort((a, b) => a.shard.index - b.shard.index);
  if (!first) throw new InquestError("RESULT_INVALID", "there is no result to merge.", "Check that the analysis ran.");
  const workOf = ({ subject, setup, shard, files, plan }: Analysis): string =>
    digest(
      subject.baseSha,
      subject.headSha,
      setup.profile,
      shard.count,
      files.map((file) => file.patchDigest),
      plan.map((batch) => batch.paths),
    );
  if (new Set(analyses.map(workOf)).size > 1) {
    throw new InquestError(
      "RESULT_FOREIGN",
      "the results are not shards of one review: their change, options or number of shards differ.",
      "Run all the shards again with the same options.",
    );
  }
  return { first, shards };
}

function missingBatches({ plan, shard }: Analysis, results: readonly BatchResult[]): Partial<BatchResult>[] {
  const arrived = new Set(results.map((result) => result.id));
  return plan
    .filter((batch) => !arrived.has(batch.id))
    .map((batch) => {
      const reason = `shard ${batch.shard}/${shard.count} gave no result`;
      const message = `The review is incomplete: ${reason}.`;
      const notice: Notice = { code: "SHARD_MISSING", level: "warning", message };
      return { unreviewed: batch.paths.map((path) => ({ path, reason })), notices: [notice] };
    });
}

/** A file that spans batches is reviewed when all of them are. Until then it lists those that the next run can skip. */
function coverageOf({ files, plan }: Analysis, results: readonly BatchResult[], all: BatchResult): FileEntry[] {
  const reasons = new Map(all.unreviewed.map(({ path, reason }) => [path, reason]));
  const failures = new Map(results.map(({ id, unreviewed }) => [id, unreviewed]));
  const finished = plan.flatMap(({ id, parts = [] }) =>
    parts.filter((part) => failures.get(id)?.every(({ path }) => path !== part.path)),
  );
  return files.map((entry) => {
    if (entry.outcome !== "reviewed") return entry;
    const { reviewedParts: before = [], ...file } = entry;
    const reason = reasons.get(file.path);
    if (reason === undefined) return file;
    const reviewedParts = [...before, ...finished.filter(({ path }) => path === file.path).map(({ range }) => range)];
    return { ...file, outcome: "unreviewed", reason, ...(reviewedParts.length > 0 && { reviewedParts }) };
  });
}

function statusOf({ setup }: Analysis, files: FileEntry[], all: BatchResult, findings: Finding[]): Report["status"] {
  const some = (outcome: FileEntry["outcome"]): boolean => files.some((file) => file.outcome === outcome);
  if (!some("reviewed") && !some("unreviewed") && findings.length === 0) return "skipped";
  if (!some("unreviewed")) return setup.model === null ? "rules_only" : "complete";
  const failed = all.notices.some((notice) => notice.level === "error");
  const begun = some("reviewed") || files.some((file) => file.reviewedParts);
  return failed && !begun && all.summaries.length === 0 ? "failed" : "partial";
}

/** The riskiest batches come first, and the summary holds as many of them as a reader will take in. */
function summaryOf(earlier: string, { summaries }: BatchResult): string {
  const texts = distinct(summaries.map(({ text }) => text.trim()).filter(Boolean));
  const latest = texts.reduce(
    (joined, text) => (joined && joined.length + text.length > SUMMARY_CHARS ? joined : `${joined} ${text}`.trim()),
    "",
  );
  if (!earlier || !latest) return earlier || latest;
  const [whole = ""] = earlier.split(LATEST);
  return whole === latest ? whole : `${whole}${LATEST}${latest}`;
}

/**
 * Gives a fixed defect that is back its old id, since its quote alone leads only to the id of the first that shared it.
 * These come first, so that no new finding takes that id from them.
 */
function withOldIds(kept: readonly Finding[], earlier: readonly Finding[]): Finding[] {
  const fixed = groupBy(earlier, ({ state, evidence }) => (state === "fixed" ? [evidence] : []));
  const [back, fresh]: [Finding[], Finding[]] = [[], []];
  for (const found of kept) {
    const unclaimed: Finding[] = fixed.get(found.evidence) ?? [];
    const twins = unclaimed.filter((old) => retells(found, old));
    const twin = twins.find((old) => overlap(found, old)) ?? twins[0];
    if (twin) {
      unclaimed.splice(unclaimed.indexOf(twin), 1);
      back.push({ ...found, id: twin.id });
    } else fresh.push(found);
  }
  return [...back, ...fresh];
}

/** Two defects may share a quote, and one function may hold the same line twice. The first keeps the plain id. */
function withUniqueIds(findings: readonly Finding[]): Finding[] {
  const taken = new Set<string>();
  // A file of masked secrets has thousands of equal quotes, so each search goes on from where the last one ended.
  const latest = new Map<string, string>();
  return findings.map((finding) => {
    const chain = `${finding.id} ${topicOf(finding)}`;
    let id = latest.get(chain) ?? finding.id;
    while (taken.has(id)) id = digest(id, topicOf(finding));
    latest.set(chain, id);
    taken.add(id);
    return { ...finding, id };
  });
}

/** Batches that fail for one cause differ only in their numbers, such as a token count or a request id. */
function gistOf({ code, level, message }: Notice): string {
  return level === "error" ? code : `${code} ${message}`;
}
