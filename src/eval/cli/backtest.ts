import { join } from "node:path";
import { createInterface } from "node:readline";
import { findCommit } from "../../adapters/git/revisions.js";
import { redactorFor } from "../../adapters/secrets/own.js";
import { InquestError } from "../../core/domain/errors.js";
import type { GivenOptions } from "../../core/domain/options/resolve.js";
import type { Options } from "../../core/domain/options/schema.js";
import { plural } from "../../core/domain/text/lines.js";
import { printableJson } from "../../core/domain/text/plain-text.js";
import type { Progress } from "../../core/ports/review.js";
import { renderHtml } from "../../core/render/html/page.js";
import { costOf } from "../../core/render/run-wording.js";
import { configureLocally } from "../../shell/cli/configuration.js";
import { openSource } from "../../shell/cli/source.js";
import { EXIT, type Host, progressWith, terminalOptions } from "../../shell/cli/terminal.js";
import { backtestCase, backtestOf, entryOf, estimateCase } from "../backtest/backtest.js";
import { asListed, type BacktestCase, cloneOf, gitAt, listedCase, minedCases, readList } from "../backtest/cases.js";
import { backtestBlocks, backtestPage, listBlocks, VERDICTS } from "../backtest/view.js";
import { createFolder, replaceFile } from "../files.js";
import { sum } from "../interval.js";
import { judgementsIn } from "../recording.js";
import { type Block, layOut } from "../view/blocks.js";
import type { BacktestFlags } from "./command.js";
import { checkClones } from "../harness/corpus.js";
import { type Harness, runCases, startHarness } from "../harness/harness.js";
import { type Results, resultsIn } from "../harness/results.js";
import { chooseCases, requireKey, settingsOf, wholeFlag } from "../harness/settings.js";

const DEFAULT_LIMIT = "20";

/** A case, with the settings of its clone. */
interface Job {
  given: BacktestCase;
  harness: Harness;
  results: Results;
}

async function findCases(flags: BacktestFlags, progress: Progress, signal: AbortSignal): Promise<BacktestCase[]> {
  const limit = wholeFlag("--limit", flags.limit ?? DEFAULT_LIMIT, 1, 10_000);
  if (flags.cases !== undefined) {
    const listed = chooseCases(await readList(flags.cases), flags.only)
      .slice(0, flags.limit === undefined ? undefined : limit)
      .map((each) => ({ ...each, clone: cloneOf(each, flags) }));
    checkClones(listed, "--only");
    const cases = [];
    for (const each of listed) cases.push(await listedCase(each, signal));
    return cases;
  }
  if (flags.repos !== undefined)
    throw new InquestError("OPTION_INVALID", "--repos needs --cases.", "Name a single clone with --repo.");
  const commits = wholeFlag("--commits", flags.commits, 1, 1_000_000);
  progress(`Looking for fixes in the last ${plural(commits, "commit")} of ${flags.ref}`);
  const cases = await minedCases(flags.repo, { from: flags.ref, commits, limit }, signal);
  if (cases.length > 0) return chooseCases(cases, flags.only);
  const shallow = (await (await gitAt(flags.repo, signal)).run(["rev-parse", "--is-shallow-repository"])) === "true";
  throw new InquestError(
    "CORPUS_INVALID",
    `no fix in this ${shallow ? "shallow clone" : "history"} can be traced to the commit that caused it.`,
    `${shallow ? "Run `git fetch --unshallow`" : "Raise --commits"}, or name the commits yourself with --cases.`,
  );
}

/**
 * What may be sent is for today's configuration to say. Nothing else is taken from it, since its instructions may have
 * been written after one of these very defects.
 */
async function confinement(
  { clone, cause }: BacktestCase,
  given: GivenOptions,
  signal: AbortSignal,
): Promise<Partial<Options>> {
  const head = (await findCommit(await gitAt(clone, signal), "HEAD")) ?? cause.id;
  const source = await openSource({ repo: clone, base: head, head }, undefined, signal);
  try {
    const { never_send, include, exclude, context } = (await configureLocally(given, clone, source.trusted, signal))
      .options;
    return { never_send, include, exclude, context };
  } finally {
    await source.close();
  }
}

async function jobsOf(
  cases: readonly BacktestCase[],
  harness: Harness,
  given: GivenOptions,
  dir: string,
): Promise<Job[]> {
  const byClone = new Map<string, Omit<Job, "given">>();
  const jobs = [];
  for (const each of cases) {
    let settings = byClone.get(each.clone);
    if (!settings) {
      const confined = await confinement(each, given, harness.signal);
      const judge = harness.judge && { ...harness.judge, ...confined };
      const own = { ...harness, options: { ...harness.options, ...confined }, judge };
      byClone.set(each.clone, (settings = { harness: own, results: resultsIn(dir, own) }));
    }
    jobs.push({ given: each, ...settings });
  }
  return jobs;
}

async function estimateOf(
  jobs: readonly Job[],
): Promise<{ reviews: number; done: number; totalTokens: number; costUsd: number | null }> {
  const estimates = [];
  for (const { given, harness, results } of jobs) {
    const entry = entryOf(given);
    if (!(await results.finished(entry, "full"))) estimates.push(await estimateCase(harness, entry));
  }
  return {
    reviews: estimates.length,
    done: jobs.length - estimates.length,
    totalTokens: sum(estimates, ({ totalTokens }) => totalTokens),
    costUsd: estimates.some(({ costUsd }) => costUsd === null) ? null : sum(estimates, ({ costUsd }) => costUsd ?? 0),
  };
}

async function agreed(signal: AbortSignal): Promise<boolean> {
  process.stderr.write("Go on? [y/N] ");
  for await (const answer of createInterface({ input: process.stdin, signal })) {
    process.stdin.destroy();
    return /^y(es)?$/i.test(answer.trim());
  }
  return false;
}

/** `inquest backtest`. Returns the exit code. */
export async function backtestCommand(
  flags: BacktestFlags,
  given: GivenOptions,
  { clock, interruption }: Host,
): Promise<number> {
  const { format, judgeModel, jobs: atOnce, results: dir } = flags;
  const print = (json: unknown, blocks: Block[]): void => {
    process.stdout.write(format === "json" ? printableJson(json) : layOut(blocks, format, terminalOptions().width));
  };
  const interrupted = interruption();
  if (flags.list) {
    const cases = await findCases(flags, progressWith(redactorFor(given)), interrupted);
    print(cases.map(asListed), listBlocks(cases));
    return EXIT.reviewed;
  }

  const settings = settingsOf({ arms: ["full"], lineTolerance: "0", judge: true, judgeModel, jobs: atOnce }, given);
  if (!flags.estimate) requireKey(settings, "--list or --estimate");
  const harness = startHarness(settings, given, clock, interrupted);
  const { progress, redactor, signal } = harness;
  const cases = await findCases(flags, progress, signal);
  progress(`Estimating the cost of ${plural(cases.length, "case")}`);
  const jobs = await jobsOf(cases, harness, given, dir);
  const estimate = await estimateOf(jobs);
  const text = [
    `${plural(estimate.reviews, "review")} with ${settings.method.model ?? ""}: about ${plural(estimate.totalTokens, "token")}, ${costOf(estimate.costUsd)}.`,
    "Look-ups and judging come on top.",
    ...(estimate.done > 0 ? [`${dir} already holds ${plural(estimate.done, "review")}.`] : []),
  ].join(" ");
  if (flags.estimate) {
    print(estimate, [{ kind: "text", text: `${text} No model was called.` }]);
    return EXIT.reviewed;
  }
  progress(text);
  if (estimate.reviews > 0 && process.stdin.isTTY && !flags.yes && !(await agreed(signal))) return EXIT.reviewed;

  await createFolder(dir);
  const judgements = judgementsIn(dir);
  const links = new Map<string, string>();
  let done = 0;
  const verdicts = await runCases(harness, jobs, dir, async ({ given: each, harness: own, results }) => {
    const { result, report } = await backtestCase(own, { results, judgements }, each);
    if (report) {
      const link = `reviews/${each.id.replace(/[^\w-]+/g, "-")}.html`;
      await replaceFile(join(dir, link), renderHtml(report));
      links.set(each.id, link);
    }
    progress(
      `[${++done}/${jobs.length}] ${each.id}: ${VERDICTS[result.verdict].name}. ${result.problems[0] ?? ""}`.trim(),
    );
    return result;
  });

  // Commit messages and a list's notes have not passed through a review's redaction.
  const backtest = await redactor.redactDeep(backtestOf(settings.method, verdicts));
  print(backtest, backtestBlocks(backtest));
  await replaceFile(join(dir, "backtest.json"), printableJson(backtest));
  await replaceFile(join(dir, "backtest.html"), backtestPage(backtest, links));
  progress(`The page is ${join(dir, "backtest.html")}`);
  return backtest.status === "complete" ? EXIT.reviewed : EXIT.failed;
}
