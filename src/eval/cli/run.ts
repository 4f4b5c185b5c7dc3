import { setMaxListeners } from "node:events";
import { join } from "node:path";
import pLimit from "p-limit";
import { jsonFolder } from "../files/json-folder.js";
import { createFolder, replaceFile } from "../files/write.js";
import { InquestError } from "../../core/domain/errors.js";
import { type Evaluation, evaluationOf } from "../evaluation.js";
import { exchangeSchema } from "../recording.js";
import { choose } from "../select.js";
import { layOut } from "../view/blocks.js";
import { detailsOf } from "../view/details.js";
import { summaryOf } from "../view/summary.js";
import type { GivenOptions } from "../../core/domain/options/resolve.js";
import { printableJson } from "../../core/domain/text/plain-text.js";
import { redactorFor } from "../../shell/options.js";
import { wire } from "../../shell/wiring.js";
import { EXIT, type Host, progressWith, terminalOptions } from "../../shell/cli/terminal.js";
import { evaluateCase, type Keeping } from "./case.js";
import type { EvalFlags } from "./command.js";
import { aacrEntries, checkClones, type Entry, fixtureEntries } from "./corpus.js";
import { resultsIn } from "./results.js";
import { settingsOf } from "./settings.js";
import type { Harness } from "./trial.js";

async function chosenEntries({ aacr, repos = ".", cases }: EvalFlags): Promise<Entry[]> {
  const entries = aacr === undefined ? fixtureEntries() : await aacrEntries(aacr, repos);
  const ids = choose(
    entries.map(({ id }) => id),
    cases,
    "case",
  );
  return entries.filter(({ id }) => ids.includes(id));
}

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

function keepingOf(flags: EvalFlags, harness: Harness, cases: number): Keeping {
  const dir = flags.record ?? flags.replay;
  const recording = dir === undefined ? undefined : jsonFolder(dir, exchangeSchema);
  let done = 0;
  return {
    results: resultsIn(flags.results, harness),
    recording,
    judgements: recording ?? jsonFolder(join(flags.results, "judge"), exchangeSchema),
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
  const entries = await chosenEntries(flags);
  if (flags.list) {
    process.stdout.write(listing(entries, flags.format));
    return EXIT.reviewed;
  }
  const settings = settingsOf(flags, given);
  checkClones(entries);
  for (const dir of [flags.results, flags.record]) if (dir !== undefined) await createFolder(dir);

  const redactor = redactorFor(given);
  const stop = new AbortController();
  const signal = AbortSignal.any([interruption(), stop.signal]);
  // Every review listens to it.
  setMaxListeners(0, signal);
  const live = settings.method.answers === "live" ? wire({ redactor, clock }).modelFor(settings.options) : undefined;
  const harness: Harness = { ...settings, live, redactor, progress: progressWith(redactor), clock, signal };
  const keeping = keepingOf(flags, harness, entries.length);
  const results = await pLimit(settings.jobs)
    .map(entries, (entry) => evaluateCase(harness, keeping, entry))
    .catch((error: unknown) => {
      stop.abort();
      throw error;
    });
  if (signal.aborted) {
    throw new InquestError(
      "CANCELLED",
      `the evaluation was interrupted, and what it finished is in ${flags.results}.`,
      "Run the same command to resume.",
    );
  }

  const evaluation = evaluationOf(settings.method, results);
  process.stdout.write(render(evaluation, flags));
  await replaceFile(join(flags.results, "evaluation.json"), render(evaluation, { format: "json" }));
  await replaceFile(join(flags.results, "evaluation.md"), render(evaluation, { format: "markdown", details: true }));
  harness.progress(`Every label and finding is listed in ${join(flags.results, "evaluation.md")}`);
  return evaluation.status === "complete" ? EXIT.reviewed : EXIT.failed;
}
