import { type Linted, readLinterReports } from "../../checks/linter-reports.js";
import { loadRules, type RuleSet } from "../../checks/rules/index.js";
import type { ChangedFile } from "../../domain/diff/change.js";
import { optionsAt } from "../../domain/options/per-path.js";
import type { Options } from "../../domain/options/schema.js";
import { shardOf } from "../../domain/options/shard.js";
import type { Finding } from "../../domain/report/finding.js";
import type { Setup, Subject } from "../../domain/report/schema.js";
import { type DecisionFinder, decisionFinder } from "../../guidance/decisions.js";
import { type Guidance, prepareGuidance } from "../../guidance/index.js";
import { Gateway, type ModelAccess } from "../../model/gateway.js";
import { loadPrompts, type Prompts } from "../../model/prompts.js";
import { RunTime } from "../../model/time-limit.js";
import { withoutHiddenText } from "../../model/untrusted.js";
import { systemClock } from "../../ports/clock.js";
import type { ReviewPorts, ReviewRequest } from "../../ports/review.js";
import type { ModelCall } from "../../ports/store.js";
import { openRepository, type Repository } from "../../repository/repository.js";
import { type Batch, planBatches } from "./batches.js";
import { carryOver } from "./carry-over.js";
import { withoutNotebookOutputs } from "./notebooks.js";
import { selectFiles, type Selection } from "./select.js";
import { setupOf } from "./setup.js";

/** What was decided before the first model call. */
export interface Plan {
  request: ReviewRequest;
  options: Options;
  subject: Subject;
  setup: Setup;
  prompts: Prompts;
  rules: RuleSet;
  linted: Linted;
  guidance: Guidance;
  decisionsOn: DecisionFinder;
  selection: Selection;
  /** Those of every shard. */
  batches: Batch[];
  /** What earlier reviews of the pull request found, at the lines where it now is. */
  earlier: Finding[];
  /** Findings are to be proved with tests. */
  proves: boolean;
}

export interface Prepared {
  plan: Plan;
  repository: Repository;
  time: RunTime;
  /** Absent when no model takes part. */
  model?: ModelAccess;
}

/** The batches that fall to this run's shard. */
export function ownBatches({ batches, options }: Plan): Batch[] {
  return batches.filter(({ shard }) => shard === shardOf(options).index);
}

/** The same review as one batch sees it, with the role and the depth that `paths` gives its files. */
export function forBatch(prepared: Prepared, files: readonly ChangedFile[]): Prepared {
  const { plan, model } = prepared;
  const options = { ...plan.options, depth: optionsAt(plan.options, files[0]?.path ?? "").depth };
  const guidance = { ...plan.guidance, role: plan.guidance.roleFor(files) };
  return { ...prepared, plan: { ...plan, options, guidance }, model: model && { ...model, options } };
}

/** Chooses the files, the guidance and the batches. */
export async function prepare(request: ReviewRequest, given: ReviewPorts): Promise<Prepared> {
  const { bundled, llm, redactor, store, signal, onCharge, clock = systemClock } = given;
  const { options, prior, startedAt = clock.now() } = request;
  const time = new RunTime(options, startedAt, clock, signal);
  const onCall = given.onCall ?? (store && ((call: ModelCall) => store.recordCall(request.taskId, call)));
  const gateway =
    llm &&
    new Gateway({ llm, options, redactor, clock, startedAt, signal, spentBefore: prior?.costUsd, onCharge, onCall });

  const pr = await withoutNotebookOutputs(given.pr, redactor);
  const ports = { ...given, pr };
  const repository = await openRepository(pr, options, redactor, time.limit(ports.syntax));
  const { reader, outline } = repository;
  const sandboxed = ports.sandbox !== undefined;
  const [prompts, rules, guidance] = await Promise.all([
    loadPrompts(bundled),
    loadRules(bundled, options.disable_rules),
    prepareGuidance({ ...ports, base: pr.base, head: reader.head, change: pr.change, request, sandboxed }),
  ]);
  const setup = setupOf(request, ports, guidance.role.name, [prompts.digest, rules.digest, guidance.digest]);

  const reviewedBefore = new Set(prior?.profile === setup.profile ? prior.reviewedPatches : []);
  const selection = await selectFiles(request, ports, reader, reviewedBefore);
  const { pending, reviewedParts } = selection;
  const kindOf = (path: string): string => {
    const { role, depth } = optionsAt({ ...options, role: guidance.role.name }, path);
    return `${role} ${depth}`;
  };
  const batches = await planBatches(
    pending,
    options.batch_tokens,
    shardOf(options).count,
    outline,
    reviewedParts,
    kindOf,
  );
  const linted = await readLinterReports(options.linter_reports, pending, repository, given.readFile);
  const earlier = await carryOver(prior, repository, selection, options.min_confidence);

  // A decision that was made on a withheld file may quote it.
  const decisions = (request.decisions ?? []).filter(
    ({ source, scope }) => source === "command" || scope === undefined || reader.withheld(scope) === undefined,
  );
  const decisionsOn = await decisionFinder(decisions);

  const { title, baseSha, headSha } = pr.change;
  const subject = { ...request.subject, title: await redactor.redact(withoutHiddenText(title)), baseSha, headSha };
  time.record("prepare", startedAt);
  // The role's `runs` already allows for allow_execution, and for a fork.
  const proves = options.proof === "auto" && guidance.role.runs === "execute" && ports.sandbox?.open !== undefined;
  const plan = {
    request,
    options,
    subject,
    setup,
    prompts,
    rules,
    linted,
    guidance,
    decisionsOn,
    selection,
    batches,
    earlier,
    proves,
  };
  return { plan, repository, time, model: gateway && { gateway, prompts, options } };
}
