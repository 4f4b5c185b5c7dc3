// One case of a backtest, from its defect to its verdict, and the sum of all of them.
import { createLlmClient } from "../../adapters/llm/index.js";
import { claimOf, type Finding } from "../../core/domain/report/finding.js";
import { asides, type Report, type StageUsage, type Usage } from "../../core/domain/report/schema.js";
import { VERSION } from "../../core/domain/version.js";
import { type Estimate, estimate } from "../../core/estimate.js";
import { sumUsage } from "../../core/model/usage.js";
import { withReviewPorts } from "../../core/ports/shell.js";
import { rankedFindings } from "../../core/render/report-wording.js";
import { openSource, requestFor } from "../../shell/cli/source.js";
import { wire } from "../../shell/wiring.js";
import type { Entry } from "../harness/corpus.js";
import { judgeFor, type Harness, runTrial } from "../harness/harness.js";
import type { Results } from "../harness/results.js";
import type { Method } from "../evaluation.js";
import { type Rate, rateOf } from "../interval.js";
import { type Judge, judgePairs } from "../judge.js";
import { memoryRecording, type Recording } from "../recording.js";
import type { BacktestCase } from "./cases.js";
import { defectOf } from "./defect.js";
import type { Commit } from "./mine.js";

/** `withheld`: the model found it, and the review did not report it. `set_aside`: it is no regression. */
export type Verdict = "caught" | "withheld" | "missed" | "unfinished" | "set_aside";

interface Match extends Pick<Finding, "file" | "line" | "endLine" | "severity" | "title"> {
  claim: string;
  /** Its place among the reported findings, from 1. Absent if it was withheld. */
  rank?: number;
}

export interface CaseVerdict extends Pick<BacktestCase, "id" | "basis" | "path" | "line" | "endLine"> {
  cause: CommitFacts;
  fix?: CommitFacts;
  verdict: Verdict;
  /** What was wrong, or why the case was set aside. */
  defect: string;
  match?: Match;
  /** The judge's reason for the match, or why its finding was withheld. */
  reason?: string;
  /** How many findings the review reported. */
  findings: number;
  problems: string[];
  review: Usage;
  judging: Usage;
}

type CommitFacts = Pick<Commit, "id" | "subject"> & { date: string };

export interface Backtest {
  backtestVersion: 1;
  version: string;
  status: "complete" | "incomplete";
  method: Pick<Method, "model" | "verifyModel" | "judgeModel" | "endpoint">;
  /** Of the cases that were not set aside. An unfinished one counts as not caught. */
  caught: Rate;
  review: Usage;
  judging: Usage;
  cases: CaseVerdict[];
}

/** The change as its reviewer had it on that day. The `history` tool looks back from its parent. */
export function entryOf({ id, clone, cause }: BacktestCase): Entry {
  const base = `${cause.id}^`;
  const open: Entry["open"] = async (signal) => {
    const source = await openSource({ repo: clone, base, head: cause.id }, base, signal);
    // What is installed today may hold the fix, or the version that the fix moved to.
    return { ...source, pr: { ...source.pr, dependencies: undefined } };
  };
  return { id, accepted: [], rejected: [], revision: cause.id, open };
}

export async function estimateCase({ options, redactor, clock, signal }: Harness, entry: Entry): Promise<Estimate> {
  const source = await entry.open(signal);
  try {
    const shell = wire({ redactor, clock, signal, modelFor: createLlmClient, withStore: undefined });
    return await withReviewPorts(shell, source, options, (ports) => estimate(requestFor(source, options), ports));
  } finally {
    await source.close();
  }
}

export function factsOf({ id, subject, time }: Commit): CommitFacts {
  return { id, subject, date: new Date(time).toISOString().slice(0, 10) };
}

/** Looks for the defect among the reported findings, gravest first, and then among those that were held back. */
async function findDefect(
  judge: Judge,
  defect: string,
  report: Report,
): Promise<Pick<CaseVerdict, "match" | "reason" | "problems">> {
  const candidates = [
    ...rankedFindings(report).map((finding, index) => ({ finding, rank: index + 1, why: undefined })),
    ...asides(report).map((finding) => ({
      finding,
      rank: undefined,
      why: finding.preExisting ? "It was taken for an older defect." : `Its confidence is ${finding.confidence}.`,
    })),
    ...report.dropped.flatMap(({ finding, reason }) => (finding ? { finding, rank: undefined, why: reason } : [])),
  ];
  for (const { finding, rank, why } of candidates) {
    // A rule's warning is a guess about the code's shape, and not worth a call.
    if (rank === undefined && finding.source !== "model") continue;
    const { file, line, endLine, severity, title } = finding;
    const match = { file, line, endLine, severity, title, claim: claimOf(finding), rank };
    const [judgement] = await judgePairs(judge, [{ label: 0, finding: 0 }], [{ note: defect }], [match]);
    if (judgement?.same === null) return { problems: [`The judge failed. ${judgement.reason}`] };
    if (judgement?.same) return { match, reason: why ?? judgement.reason, problems: [] };
  }
  return { problems: [] };
}

/** What is already in `results` and `judgements` is not paid for again. */
export async function backtestCase(
  harness: Harness,
  { results, judgements }: { results: Results; judgements: Recording },
  given: BacktestCase,
): Promise<{ result: CaseVerdict; report?: Report }> {
  const { id, basis, path, line, endLine, cause, fix } = given;
  const spent: StageUsage[] = [];
  // Each use gets its own time limit, since a review runs between them.
  const judging = async <T>(use: (judge: Judge) => Promise<T>): Promise<T> => {
    const judge = await judgeFor(harness, judgements);
    return use(judge).finally(() => spent.push(...judge.gateway.spent));
  };
  const ending = (verdict: Verdict, defect: string, rest: Partial<CaseVerdict>): CaseVerdict => ({
    ...{ id, basis, path, line, endLine, cause: factsOf(cause), fix: fix && factsOf(fix), verdict, defect },
    ...{ findings: 0, problems: [], review: sumUsage([]), judging: sumUsage(spent), ...rest },
  });

  const defect = await judging((judge) => defectOf(given, { ...harness, judge }));
  if (defect.kind === "failed") return { result: ending("unfinished", "", { problems: [defect.error.message] }) };
  if (defect.kind === "none") return { result: ending("set_aside", defect.description, {}) };

  const entry = entryOf(given);
  const saved = await results.finished(entry, "full");
  const trial = saved ?? (await runTrial(harness, entry, "full", memoryRecording()));
  if (!saved) await results.save(entry, "full", trial);
  const { report } = trial;
  const found = report && (await judging((judge) => findDefect(judge, defect.description, report)));
  const problems = [...trial.problems, ...(found?.problems ?? [])];
  const whole = trial.status === "complete" && problems.length === 0;
  const verdict = found?.match?.rank ? "caught" : !whole ? "unfinished" : found?.match ? "withheld" : "missed";
  const findings = report ? rankedFindings(report).length : 0;
  return { report, result: ending(verdict, defect.description, { ...found, problems, findings, review: trial.usage }) };
}

export function backtestOf({ model, verifyModel, judgeModel, endpoint }: Method, cases: CaseVerdict[]): Backtest {
  const counted = cases.filter(({ verdict }) => verdict !== "set_aside");
  return {
    backtestVersion: 1,
    version: VERSION,
    status: cases.some(({ verdict }) => verdict === "unfinished") ? "incomplete" : "complete",
    method: { model, verifyModel, judgeModel, endpoint },
    caught: rateOf(counted.map(({ verdict }) => ({ count: Number(verdict === "caught"), total: 1 }))),
    review: sumUsage(cases.flatMap(({ review }) => review.stages)),
    judging: sumUsage(cases.flatMap(({ judging }) => judging.stages)),
    cases,
  };
}
