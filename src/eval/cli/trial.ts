import { randomUUID } from "node:crypto";
import { scriptedModel } from "../../adapters/fixture/scripted-model.js";
import { simulatedSandbox } from "../../adapters/fixture/simulated-sandbox.js";
import { toInquestError } from "../../core/domain/errors.js";
import { sumUsage } from "../../core/model/usage.js";
import type { Clock } from "../../core/ports/clock.js";
import type { LlmClient } from "../../core/ports/llm.js";
import type { Progress, ReviewRequest } from "../../core/ports/review.js";
import type { Redactor } from "../../core/ports/secrets.js";
import { withReviewPorts } from "../../core/ports/shell.js";
import { review } from "../../core/review.js";
import { wire } from "../../shell/wiring.js";
import { type Arm, ARM_OPTIONS } from "../arms.js";
import { RecordedModel, type Recording } from "../recording.js";
import { type Trial, type Work, workOf } from "../trial.js";
import { examineLabels } from "../verifier.js";
import type { Entry } from "./corpus.js";
import type { Settings } from "./settings.js";

export interface Harness extends Settings {
  /** Absent in a replay. */
  live: LlmClient | undefined;
  redactor: Redactor;
  progress: Progress;
  clock: Clock;
  signal: AbortSignal;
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
      const llm =
        arm === "rules" ? undefined : scripted && source.fixture ? scriptedModel(source.fixture.answers) : model;
      const sandbox = scripted && source.fixture ? simulatedSandbox(source.fixture.answers) : undefined;
      const request: ReviewRequest = {
        taskId: randomUUID(),
        subject: { source: source.kind, repository: source.name },
        options,
        modelDeclined: arm === "rules",
        scripted,
        authorTrusted: source.kind === "fixture",
      };
      const shell = wire({
        redactor,
        progress,
        clock,
        signal,
        modelFor: () => llm,
        ...(sandbox && { sandboxFor: () => sandbox }),
      });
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
