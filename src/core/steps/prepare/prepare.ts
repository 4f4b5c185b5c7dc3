import { loadRules, type RuleSet } from "../../checks/rules/index.js";
import type { Options } from "../../domain/options/schema.js";
import { shardOf } from "../../domain/options/shard.js";
import type { Finding } from "../../domain/report/finding.js";
import type { Setup, StageUsage, Subject } from "../../domain/report/schema.js";
import { type Guidance, prepareGuidance } from "../../guidance/index.js";
import { Gateway } from "../../model/gateway.js";
import { loadPrompts, type Prompts } from "../../model/prompts.js";
import { withoutHiddenText } from "../../model/untrusted.js";
import { timeSpent } from "../../model/usage.js";
import { type Clock, systemClock } from "../../ports/clock.js";
import type { Progress, ReviewPorts, ReviewRequest } from "../../ports/review.js";
import { createOutliner, type Outliner } from "../../repository/code-map/index.js";
import { Documents } from "../../repository/documents.js";
import { createReader, type Reader } from "../../repository/reader.js";
import type { Briefing } from "../brief/briefing.js";
import { type Batch, type Outline, planBatches } from "./batches.js";
import { carryOver } from "./carry-over.js";
import { withoutNotebookOutputs } from "./notebooks.js";
import { selectFiles, type Selection } from "./select.js";
import { setupOf } from "./setup.js";

/** All that is settled before the first model call. Every later step takes it. */
export interface Run {
  request: ReviewRequest;
  options: Options;
  ports: ReviewPorts;
  progress: Progress;
  clock: Clock;
  startedAt: number;
  subject: Subject;
  setup: Setup;
  reader: Reader;
  documents: Documents;
  outliner: Outliner;
  outline: Outline;
  prompts: Prompts;
  rules: RuleSet;
  guidance: Guidance;
  selection: Selection;
  /** Those of every shard. */
  batches: Batch[];
  /** What earlier reviews of the pull request found, at the lines where it now is. */
  earlier: Finding[];
  /** What the batches sent to the model. It is kept only if there are earlier findings to examine again. */
  briefings: Briefing[];
  /** Absent when no model takes part. */
  gateway?: Gateway;
  /** Time spent outside model calls. */
  timings: StageUsage[];
}

export type ModelRun = Run & { gateway: Gateway };

export function hasModel(run: Run): run is ModelRun {
  return run.gateway !== undefined;
}

export async function prepare(request: ReviewRequest, given: ReviewPorts): Promise<Run> {
  const ports = { ...given, pr: await withoutNotebookOutputs(given.pr, given.redactor) };
  const { clock = systemClock } = ports;
  const { options, prior, startedAt = clock.now() } = request;
  const { pr, bundled, trusted, llm, redactor, store, signal, progress = () => undefined } = ports;
  const gateway =
    llm &&
    new Gateway({
      llm,
      options,
      redactor,
      clock,
      startedAt,
      signal,
      spentBefore: prior?.costUsd,
      onCharge: ports.onCharge,
      onCall: store && ((call) => store.recordCall(request.taskId, call)),
    });

  const reader = await createReader(pr, options, redactor);
  const documents = new Documents(pr, reader, redactor);
  const outliner = createOutliner(ports.syntax);
  const outline: Outline = async ({ path }) => outliner.outline(path, (await documents.open(path, "head")).text ?? "");
  const sandboxed = ports.sandbox !== undefined;
  const [prompts, rules, guidance] = await Promise.all([
    loadPrompts(bundled),
    loadRules(bundled, options.disable_rules),
    prepareGuidance({ bundled, trusted, base: pr.base, head: reader.head, change: pr.change, request, sandboxed }),
  ]);
  const setup = setupOf(request, ports, guidance.role.name, [prompts.digest, rules.digest, guidance.digest]);

  const reviewedBefore = new Set(prior?.profile === setup.profile ? prior.reviewedPatches : []);
  const selection = await selectFiles(request, ports, reader, reviewedBefore);
  const { pending, reviewedParts } = selection;
  const batches = await planBatches(pending, options.batch_tokens, shardOf(options).count, outline, reviewedParts);
  const earlier = await carryOver(prior, { documents, outliner }, selection, options.min_confidence);

  const { title, baseSha, headSha } = pr.change;
  const subject = { ...request.subject, title: await redactor.redact(withoutHiddenText(title)), baseSha, headSha };
  const timings = [timeSpent("prepare", clock.now() - startedAt)];
  return {
    request,
    options,
    ports,
    progress,
    clock,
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
    briefings: [],
    gateway,
    timings,
  };
}
