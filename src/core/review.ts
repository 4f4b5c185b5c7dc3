import pLimit from "p-limit";
import { checkOutsideBatches } from "./checks/rule-findings.js";
import { shardOf } from "./domain/options/shard.js";
import type { Analysis } from "./domain/report/analysis.js";
import type { Report } from "./domain/report/schema.js";
import { withinTime } from "./model/time-limit.js";
import type { ReviewPorts, ReviewRequest } from "./ports/review.js";
import { finishTask, taskStartOf } from "./steps/audit.js";
import { recheck } from "./steps/investigate/recheck.js";
import { assemble } from "./steps/merge/assemble.js";
import { merge } from "./steps/merge/merge.js";
import { prepare } from "./steps/prepare/prepare.js";
import { reviewBatch } from "./steps/schedule/schedule.js";

/** Reviews a change. `reconcile` then turns the report into writes to a pull request. */
export async function review(request: ReviewRequest, ports: ReviewPorts): Promise<Report> {
  return merge([await analyze(request, ports)]);
}

/** All of a review that needs the repository or a model. The result can cross to another job, and `merge` there. */
export async function analyze(request: ReviewRequest, ports: ReviewPorts): Promise<Analysis> {
  const { options, startedAt = Date.now() } = request;
  const { index } = shardOf(options);
  const syntax = withinTime(ports.syntax, { options, startedAt, ports });

  // Choose the files, the guidance and the batches.
  const run = await prepare({ ...request, startedAt }, { ...ports, syntax });
  await ports.store?.begin(await taskStartOf(run));

  // What concerns the change as a whole falls to the first shard. It is read first: after a cancellation no file can be.
  const outside = index === 1 ? [await checkOutsideBatches(run)] : [];

  // For each batch: rules, plan, review, ground, verify.
  const batches = run.batches.filter((batch) => batch.shard === index);
  const results = await pLimit(options.concurrency).map(batches, (batch) => reviewBatch(run, batch));

  const earlier = index === 1 ? await recheck(run) : { findings: run.earlier, notices: [] };
  const analysis = await assemble(run, [...results, ...outside], earlier);

  const storeNotices = await finishTask(ports.store, merge([analysis]));
  return { ...analysis, notices: [...analysis.notices, ...storeNotices] };
}
