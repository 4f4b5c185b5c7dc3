import { RuleChecker } from "./checks/rule-findings.js";
import { shardOf } from "./domain/options/shard.js";
import type { Analysis } from "./domain/report/analysis.js";
import { deduplicate } from "./domain/report/duplicates.js";
import type { Report } from "./domain/report/schema.js";
import type { ReviewPorts, ReviewRequest } from "./ports/review.js";
import { finishTask, taskStartOf } from "./steps/audit.js";
import { addRelatedFiles } from "./steps/brief/plan.js";
import { withContext } from "./steps/brief/stage.js";
import { hunt } from "./steps/hunt/hunt.js";
import { investigate, transcriptOf } from "./steps/investigate/investigate.js";
import { assemble } from "./steps/merge/assemble.js";
import { merge } from "./steps/merge/merge.js";
import { prepare } from "./steps/prepare/prepare.js";
import { recheck } from "./steps/recheck/recheck.js";
import { checkOutsideBatches, Scheduler } from "./steps/schedule/schedule.js";

/** Reviews a change. `reconcile` then turns the report into writes to a pull request. */
export async function review(request: ReviewRequest, ports: ReviewPorts): Promise<Report> {
  return merge([await analyze(request, ports)]);
}

/** All of a review that needs the repository or a model. The result can cross to another job, and `merge` there. */
export async function analyze(request: ReviewRequest, ports: ReviewPorts): Promise<Analysis> {
  const { store, progress } = ports;
  const prepared = await prepare(request, ports);
  const { plan, repository, time } = prepared;
  await store?.begin(await taskStartOf(plan, time.startedAt, repository.redactor));

  // What concerns the change as a whole falls to the first shard. It is read first: after a cancellation no file can be.
  const isFirstShard = shardOf(plan.options).index === 1;
  const checker = new RuleChecker(plan, repository, ports.secrets, time);
  const outside = isFirstShard ? [await checkOutsideBatches(plan, repository, checker)] : [];

  // The scheduler runs the rules over each batch, briefs the model on it, and calls these steps.
  const scheduler = new Scheduler(prepared, checker, ports);
  const results = await scheduler.run(async (model, assignment, ruleFindings) => {
    const related = await addRelatedFiles(model, repository, assignment);
    const hunted = await hunt(model, repository, { ...assignment, ...related }, plan.batches.length === 1);
    const { error } = hunted;
    // The scheduler will try again with less, and the rules' findings with it.
    const candidates = error?.code === "MODEL_PROMPT_TOO_LONG" ? [] : [...ruleFindings, ...hunted.candidates];
    const { kept, dropped } = deduplicate(candidates, plan.earlier, plan.options.min_confidence);
    const briefing = withContext(related.briefing, transcriptOf(hunted.lookUps));
    const investigated = await investigate(model, repository, { ...assignment, briefing }, kept, progress);
    return {
      parts: [hunted.result, { dropped, notices: error ? [] : related.notices }, investigated],
      consulted: { paths: related.paths, lookUps: [...hunted.lookUps, ...investigated.lookUps] },
      error,
    };
  });

  const earlier = isFirstShard
    ? await recheck(prepared, checker, (path) => scheduler.briefingFor(path), progress)
    : { findings: plan.earlier, notices: [] };
  const analysis = await assemble(prepared, [...results, ...outside], earlier);

  const storeNotices = await finishTask(store, merge([analysis]));
  return { ...analysis, notices: [...analysis.notices, ...storeNotices] };
}
