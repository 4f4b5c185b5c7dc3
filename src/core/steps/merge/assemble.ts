import { sumUsage } from "../../model/usage.js";
import { shardOf } from "../../domain/options/shard.js";
import type { Run } from "../prepare/prepare.js";
import type { Rechecked } from "../investigate/recheck.js";
import type { Analysis, BatchResult } from "../../domain/report/analysis.js";

/** A finished run as plain, redacted JSON. */
export function assemble(run: Run, results: BatchResult[], earlier: Rechecked): Promise<Analysis> {
  const { request, options, ports, gateway, selection } = run;
  const reviewed = selection.entries.filter((entry) => entry.outcome === "reviewed");
  const buildsOnPrior = reviewed.length > selection.pending.length || selection.reviewedParts.size > 0;
  const prior = buildsOnPrior ? request.prior : undefined;
  return ports.redactor.redactDeep({
    schemaVersion: 1,
    taskId: request.taskId,
    startedAt: new Date(run.startedAt).toISOString(),
    durationMs: run.clock.now() - run.startedAt,
    subject: run.subject,
    setup: run.setup,
    shard: shardOf(options),
    files: selection.entries,
    plan: run.batches.map(({ id, shard, files, parts }) => ({
      id,
      shard,
      paths: files.map((file) => file.path),
      parts,
    })),
    results,
    earlier: { findings: earlier.findings, summary: prior?.changeSummary ?? "", risk: prior?.overallRisk ?? null },
    notices: [...ports.pr.notices, ...run.guidance.notices, ...earlier.notices, ...(gateway?.notices() ?? [])],
    usage: sumUsage([...run.timings, ...(gateway?.spent ?? [])]),
  });
}
