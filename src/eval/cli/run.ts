import { join } from "node:path";
import type { GivenOptions } from "../../core/domain/options/resolve.js";
import { printableJson } from "../../core/domain/text/plain-text.js";
import { EXIT, type Host, terminalOptions } from "../../shell/cli/terminal.js";
import type { Arm } from "../case.js";
import { type CaseResult, type Evaluation, evaluationOf } from "../evaluation.js";
import { createFolder, jsonFolder, replaceFile } from "../files.js";
import { aacrEntries, checkClones, type Entry, fixtureEntries } from "../harness/corpus.js";
import { type Harness, judgeFor, runCases, runTrial, startHarness } from "../harness/harness.js";
import { type Results, resultsIn } from "../harness/results.js";
import { chooseCases, type EvalFlags, requireKey, settingsOf } from "../harness/settings.js";
import { type Judgement, judgePairs } from "../judge.js";
import { nearPairs } from "../match.js";
import { type CaseRun, outcomeOf, reported, verifierOutcomeOf } from "../outcome.js";
import { exchangeSchema, judgementsIn, memoryRecording, type Recording } from "../recording.js";
import type { Trial } from "../trial.js";
import { layOut } from "../view/blocks.js";
import { detailsOf } from "../view/details.js";
import { summaryOf } from "../view/summary.js";

function listing(entries: readonly Entry[], format: EvalFlags["format"]): string {
  const cases = entries.map(({ id, accepted, rejected }) => ({
    id,
    accepted: accepted.length,
    rejected: rejected.length,
  }));
  if (format === "json") return printableJson(cases);
  const rows = [["Case", "Accepted", "Rejected"], ...cases.map((each) => Object.values(each).map(String))];
  return layOut([{ kind: "table", rows }], format, terminalOptions().width);
}

function render(evaluation: Evaluation, { format, details }: Pick<EvalFlags, "format" | "details">): string {
  if (format === "json") return printableJson(evaluation);
  return layOut([...summaryOf(evaluation), ...(details ? detailsOf(evaluation) : [])], format, terminalOptions().width);
}

interface Keeping {
  results: Results;
  /** The folder that --record or --replay names. */
  recording: Recording | undefined;
  judgements: Recording;
  onDone(arm: Arm, run: CaseRun, resumed: boolean): void;
}

/** Runs the arms one after another, so that each finds the answers of those before it. */
async function evaluateCase(harness: Harness, keeping: Keeping, entry: Entry): Promise<CaseResult> {
  const { arms, method, signal } = harness;
  const recording = keeping.recording ?? memoryRecording();
  const result: CaseResult = { id: entry.id, reviews: new Map(), judging: [] };

  const judged = new Map<string, Judgement[]>();
  const judge = async (trial: Trial): Promise<Judgement[] | undefined> => {
    if (!harness.judge) return undefined;
    const findings = reported(trial);
    const known = judged.get(JSON.stringify(findings));
    if (known) return known;
    const judging = await judgeFor(harness, keeping.judgements);
    const pairs = nearPairs(entry.accepted, findings, method.lineTolerance);
    const judgements = await judgePairs(judging, pairs, entry.accepted, findings);
    result.judging.push(...judging.gateway.spent);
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

function keepingOf(flags: EvalFlags, harness: Harness, cases: number): Keeping {
  const dir = flags.record ?? flags.replay;
  const recording = dir === undefined ? undefined : jsonFolder(dir, exchangeSchema);
  let done = 0;
  return {
    results: resultsIn(flags.results, harness),
    recording,
    judgements: recording ?? judgementsIn(flags.results),
    onDone(arm, { id, status, problems: [problem] }, resumed) {
      const state = `${status}${resumed ? ", from an earlier run" : ""}. ${problem ?? ""}`;
      harness.progress(`[${++done}/${cases * harness.arms.length}] ${id}, ${arm}: ${state}`.trim());
    },
  };
}

/** `inquest eval`. Returns the exit code. */
export async function evalCommand(
  flags: EvalFlags,
  given: GivenOptions,
  { clock, interruption }: Host,
): Promise<number> {
  const { aacr, repos = "." } = flags;
  const entries = chooseCases(aacr === undefined ? fixtureEntries() : await aacrEntries(aacr, repos), flags.cases);
  if (flags.list) {
    process.stdout.write(listing(entries, flags.format));
    return EXIT.reviewed;
  }
  const settings = settingsOf(flags, given);
  requireKey(settings, "--replay, --arms rules or --fake-model");
  checkClones(entries, "--cases");
  for (const dir of [flags.results, flags.record]) if (dir !== undefined) await createFolder(dir);

  const harness = startHarness(settings, given, clock, interruption());
  const keeping = keepingOf(flags, harness, entries.length);
  const results = await runCases(harness, entries, flags.results, (entry) => evaluateCase(harness, keeping, entry));

  const evaluation = evaluationOf(settings.method, results);
  process.stdout.write(render(evaluation, flags));
  await replaceFile(join(flags.results, "evaluation.json"), render(evaluation, { format: "json" }));
  await replaceFile(join(flags.results, "evaluation.md"), render(evaluation, { format: "markdown", details: true }));
  harness.progress(`Every label and finding is listed in ${join(flags.results, "evaluation.md")}`);
  return evaluation.status === "complete" ? EXIT.reviewed : EXIT.failed;
}
