import { RuleChecker } from "./checks/rule-findings.js";
import { shardOf } from "./domain/options/shard.js";
import { type Analysis, joinResults } from "./domain/report/analysis.js";
import { deduplicate } from "./domain/report/duplicates.js";
import type { Finding } from "./domain/report/finding.js";
import type { Report } from "./domain/report/schema.js";
import type { ModelAccess } from "./model/gateway.js";
import type { ReviewPorts, ReviewRequest } from "./ports/review.js";
import { finishTask, taskStartOf } from "./steps/audit.js";
import { addRelatedFiles } from "./steps/brief/plan.js";
import { type StepsResult, withContext } from "./steps/brief/stage.js";
import { edit } from "./steps/edit/edit.js";
import { hunt } from "./steps/hunt/hunt.js";
import { investigate, transcriptOf } from "./steps/investigate/investigate.js";
import { assemble } from "./steps/merge/assemble.js";
import { merge } from "./steps/merge/merge.js";
import { prepare, type Prepared } from "./steps/prepare/prepare.js";
import { Prover, type Task } from "./steps/prove/prove.js";
import { recheck } from "./steps/recheck/recheck.js";
import { checkOutsideBatches, Scheduler } from "./steps/schedule/schedule.js";
import { setAside } from "./steps/set-aside.js";
import { triage } from "./steps/triage.js";

/** Reviews a change. `reconcile` then turns the report into writes to a pull request. */
export async function review(request: ReviewRequest, ports: ReviewPorts): Promise<Report> {
  return merge([await analyze(request, ports)]);
}

/** All of a review that needs the repository or a model. The result can cross to another job, and `merge` there. */
export async function analyze(request: ReviewRequest, ports: ReviewPorts): Promise<Analysis> {
  const prepared = await prepare(request, ports);
  const prover = new Prover(prepared, ports);
  return runSteps(prepared, prover, ports).finally(() => prover.close());
}

async function runSteps(prepared: Prepared, prover: Prover, ports: ReviewPorts): Promise<Analysis> {
  const { store, progress } = ports;
  const { plan, repository, time } = prepared;
  await store?.begin(await taskStartOf(plan, time.startedAt, repository.redactor));

  // What concerns the change as a whole falls to the first shard. It is read first: after a cancellation no file can be.
  const isFirstShard = shardOf(plan.options).index === 1;
  const checker = new RuleChecker(plan, repository, ports.secrets, time);
  const outside = isFirstShard ? [await checkOutsideBatches(plan, repository, checker)] : [];

  const examine = async (model: ModelAccess, assignment: Task, candidates: Finding[]): Promise<StepsResult> => {
    const { kept, dropped } = deduplicate(candidates, plan.earlier, plan.options.min_confidence);
    const { findings, notices } = await prover.prove(model, assignment, kept);
    const investigated = await investigate(model, repository, assignment, findings, progress);
    return { parts: [{ dropped, notices }, investigated], lookUps: investigated.lookUps };
  };

  // The scheduler runs the rules over each batch, briefs the model on it, and calls these steps.
  const triaged = await triage(prepared);
  const scheduler = new Scheduler(prepared, checker, ports);
  const results = await scheduler.run(triaged.mechanical, async (model, assignment, ruleFindings) => {
    const related = await addRelatedFiles(model, repository, assignment);
    const isWholeChange = plan.batches.length === 1 && triaged.mechanical.size === 0;
    const { candidates, parts, lookUps, error } = await hunt(
      model,
      repository,
      { ...assignment, ...related },
      isWholeChange,
    );
    const briefing = withContext(related.briefing, transcriptOf(lookUps));
    // After a prompt that was too long, the scheduler tries again with less, and with the rules' findings.
    const all = error?.code === "MODEL_PROMPT_TOO_LONG" ? [] : [...ruleFindings, ...candidates];
    const examined = await examine(model, { ...assignment, briefing }, all);
    return {
      parts: [...parts, { notices: error ? [] : related.notices }, ...examined.parts],
      paths: related.paths,
      lookUps: [...lookUps, ...examined.lookUps],
      error,
    };
  });

  const edited = await edit(prepared, results, {
    cached: (...work) => scheduler.cached(...work),
    examine: async (model, file, leads) =>
      examine(model, { label: "the edit", briefing: await scheduler.briefingFor(file) }, leads),
  });

  const compared = await setAside(prepared, edited);

  const earlier = isFirstShard
    ? await recheck(prepared, checker, prover, (path) => scheduler.briefingFor(path), progress)
    : { findings: plan.earlier, notices: [] };
  const analysis = await assemble(
    prepared,
    [...compared, ...outside, joinResults(0, [triaged, prover.record])],
    earlier,
  );

  const storeNotices = await finishTask(store, merge([analysis]));
  return { ...analysis, notices: [...analysis.notices, ...storeNotices] };
}
