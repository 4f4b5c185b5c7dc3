import { shardOf } from "../../domain/options/shard.js";
import type { Analysis, BatchResult } from "../../domain/report/analysis.js";
import { sumUsage } from "../../model/usage.js";
import type { Prepared } from "../prepare/prepare.js";
import type { Rechecked } from "../recheck/recheck.js";

/** A finished run as plain, redacted JSON. */
export function assemble(
  { plan, repository, time, model }: Prepared,
  results: BatchResult[],
  earlier: Rechecked,
): Promise<Analysis> {
  const { request, options, selection } = plan;
  const gateway = model?.gateway;
  const reviewed = selection.entries.filter((entry) => entry.outcome === "reviewed");
  const buildsOnPrior = reviewed.length > selection.pending.length || selection.reviewedParts.size > 0;
  const prior = buildsOnPrior ? request.prior : undefined;
  return repository.redactor.redactDeep({
    schemaVersion: 1,
    taskId: request.taskId,
    startedAt: new Date(time.startedAt).toISOString(),
    durationMs: time.clock.now() - time.startedAt,
    subject: plan.subject,
    setup: plan.setup,
    shard: shardOf(options),
    files: selection.entries,
    plan: plan.batches.map(({ id, shard, files, parts }) => ({
      id,
      shard,
      paths: files.map((file) => file.path),
      parts,
    })),
    results,
    earlier: { findings: earlier.findings, summary: prior?.changeSummary ?? "", risk: prior?.overallRisk ?? null },
    notices: [
      ...repository.pr.notices,
      ...plan.guidance.notices,
      ...plan.linted.notices,
      ...earlier.notices,
      ...(gateway?.notices() ?? []),
    ],
    usage: sumUsage([...time.timings, ...(gateway?.spent ?? [])]),
  });
}
