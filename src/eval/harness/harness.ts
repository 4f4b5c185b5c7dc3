// Runs the reviews of an evaluation or a backtest.
import { setMaxListeners } from "node:events";
import { bundledTree } from "../../adapters/bundled-tree.js";
import { scriptedModel } from "../../adapters/fixture/scripted-model.js";
import { simulatedSandbox } from "../../adapters/fixture/simulated-sandbox.js";
import { redactorFor } from "../../adapters/secrets/own.js";
import { InquestError, toInquestError } from "../../core/domain/errors.js";
import type { GivenOptions } from "../../core/domain/options/resolve.js";
import { Gateway } from "../../core/model/gateway.js";
import { loadPrompts } from "../../core/model/prompts.js";
import { sumUsage } from "../../core/model/usage.js";
import type { Clock } from "../../core/ports/clock.js";
import type { LlmClient } from "../../core/ports/llm.js";
import type { Progress } from "../../core/ports/review.js";
import type { Redactor } from "../../core/ports/secrets.js";
import { withReviewPorts } from "../../core/ports/shell.js";
import { review } from "../../core/review.js";
import { requestFor } from "../../shell/cli/source.js";
import { progressWith } from "../../shell/cli/terminal.js";
import { wire } from "../../shell/wiring.js";
import { type Arm, ARM_OPTIONS } from "../case.js";
import type { Judge } from "../judge.js";
import { RecordedModel, type Recording } from "../recording.js";
import { type Trial, type Work, workOf } from "../trial.js";
import { examineLabels } from "../verifier.js";
import type { Entry } from "./corpus.js";
import type { Settings } from "./settings.js";
import pLimit from "p-limit";

export interface Harness extends Settings {
  /** Absent in a replay. */
  live: LlmClient | undefined;
  redactor: Redactor;
  progress: Progress;
  clock: Clock;
  signal: AbortSignal;
  /** Ends the cases that are still running. */
  stop: () => void;
}

export function startHarness(settings: Settings, given: GivenOptions, clock: Clock, interrupted: AbortSignal): Harness {
  const redactor = redactorFor(given);
  const stopping = new AbortController();
  const signal = AbortSignal.any([interrupted, stopping.signal]);
  // Every review listens to it.
  setMaxListeners(0, signal);
  const live = settings.method.answers === "live" ? wire({ redactor, clock }).modelFor(settings.options) : undefined;
  const stop = stopping.abort.bind(stopping, undefined);
  return { ...settings, live, redactor, progress: progressWith(redactor), clock, signal, stop };
}

/** Runs `jobs` cases at once. `dir` is where they keep what they finish. */
export async function runCases<Item, Result>(
  { jobs, signal, stop }: Harness,
  items: readonly Item[],
  dir: string,
  run: (item: Item) => Promise<Result>,
): Promise<Result[]> {
  const results: Result[] = [];
  await pLimit(jobs)
    .map(items, async (item, index) => {
      if (!signal.aborted) results[index] = await run(item);
    })
    .catch((error: unknown) => {
      if (signal.aborted) return;
      stop();
      throw error;
    });
  if (!signal.aborted) return results;
  const problem = `the run was interrupted, and what it finished is in ${dir}.`;
  throw new InquestError("CANCELLED", problem, "Run the same command to resume.");
}

/** The judge's model. It is asked only what `judgements` does not hold. */
export async function judgeFor(harness: Harness, judgements: Recording): Promise<Judge> {
  const { live, redactor, clock, signal, judge: options = harness.options } = harness;
  const llm = new RecordedModel(judgements, live, options, clock);
  const gateway = new Gateway({ llm, options, redactor, clock, signal, startedAt: clock.now() });
  return { gateway, options, prompts: await loadPrompts(bundledTree()), forget: () => llm.forget() };
}

/** Runs one arm on one case. A failure is a trial too. */
export async function runTrial(harness: Harness, entry: Entry, arm: Arm, recording: Recording): Promise<Trial> {
  const { redactor, clock, signal } = harness;
  const startedAt = clock.now();
  const options = { ...harness.options, ...ARM_OPTIONS[arm] };
  const scripted = harness.method.answers === "scripted";
  const model = new RecordedModel(recording, harness.live, options, clock);
  const progress: Progress = (message) => {
    harness.progress(`${entry.id}, ${arm}: ${message}`);
  };

  const perform = async (): Promise<Work> => {
    const source = await entry.open(signal);
    try {
      const script = scripted ? source.fixture?.answers : undefined;
      const llm = arm === "rules" ? undefined : script ? scriptedModel(script) : model;
      const sandbox = script && simulatedSandbox(script);
      const standIns = { modelFor: () => llm, ...(sandbox && { sandboxFor: () => sandbox }) };
      const shell = wire({ redactor, progress, clock, signal, ...standIns });
      const request = { ...requestFor(source, options), modelDeclined: arm === "rules", scripted };
      return await withReviewPorts(shell, source, options, async (ports) =>
        arm === "verifier"
          ? examineLabels(entry, request, { ...ports, store: undefined })
          : workOf(await review(request, ports)),
      );
    } finally {
      await source.close();
    }
  };

  const said = (error: unknown): string => redactor.maskKnown(toInquestError(error).message);
  const work = await perform().catch((error: unknown): Work => ({
    status: "failed",
    problems: [said(error)],
    usage: sumUsage([]),
  }));
  const problems = work.problems.length > 0 ? work.problems : model.failures.map(said);
  return {
    ...work,
    status: work.status === "complete" && problems.length > 0 ? "partial" : work.status,
    problems: [...new Set(problems.map((problem) => redactor.maskKnown(problem)))],
    modelMs: model.modelMs,
    elapsedMs: clock.now() - startedAt,
  };
}
