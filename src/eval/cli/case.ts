import { bundledTree } from "../../adapters/bundled-tree.js";
import type { Arm } from "../arms.js";
import type { CaseResult } from "../evaluation.js";
import { type Judgement, judgePairs } from "../judge.js";
import { nearPairs } from "../match.js";
import { type CaseRun, outcomeOf, reported, verifierOutcomeOf } from "../outcome.js";
import { memoryRecording, RecordedModel, type Recording } from "../recording.js";
import type { Trial } from "../trial.js";
import { Gateway } from "../../core/model/gateway.js";
import { loadPrompts } from "../../core/model/prompts.js";
import type { Entry } from "./corpus.js";
import type { Results } from "./results.js";
import { type Harness, runTrial } from "./trial.js";

export interface Keeping {
  results: Results;
  /** The one that the user named. */
  recording: Recording | undefined;
  judgements: Recording;
  onDone(arm: Arm, run: CaseRun, resumed: boolean): void;
}

/** Runs the arms one after another, so that each finds the answers of those before it. */
export async function evaluateCase(harness: Harness, keeping: Keeping, entry: Entry): Promise<CaseResult> {
  const { arms, method, clock, signal, redactor, live, judge: options } = harness;
  const recording = keeping.recording ?? memoryRecording();
  const result: CaseResult = { id: entry.id, reviews: new Map(), judging: [] };

  const judged = new Map<string, Judgement[]>();
  const judge = async (trial: Trial): Promise<Judgement[] | undefined> => {
    if (!options) return undefined;
    const findings = reported(trial);
    const known = judged.get(JSON.stringify(findings));
    if (known) return known;
    const llm = new RecordedModel(keeping.judgements, live, options, clock);
    const gateway = new Gateway({ llm, options, redactor, clock, signal, startedAt: clock.now() });
    const bench = { gateway, options, prompts: await loadPrompts(bundledTree()) };
    const pairs = nearPairs(entry.accepted, findings, method.lineTolerance);
    const judgements = await judgePairs(bench, pairs, entry.accepted, findings);
    result.judging.push(...gateway.spent);
    judged.set(JSON.stringify(findings), judgements);
    return judgements;
  };

  for (const arm of arms) {
    if (signal.aborted) break;
    // With a recording the pipeline always runs: that is free, fills any gap in it, and shows a change in the code.
    const saved = keeping.recording ? undefined : await keeping.results.finished(entry, arm);
    const trial = saved ?? (await runTrial(harness, entry, arm, recording));
    if (!saved) await keeping.results.save(entry, arm, trial);
    if (arm === "verifier") {
      result.verifier = verifierOutcomeOf(entry, trial);
      keeping.onDone(arm, result.verifier, saved !== undefined);
    } else {
      const outcome = outcomeOf(entry, trial, method.lineTolerance, await judge(trial));
      result.reviews.set(arm, outcome);
      keeping.onDone(arm, outcome, saved !== undefined);
    }
  }
  return result;
}
