import type { Usage } from "../../core/domain/report/schema.js";
import { plural } from "../../core/domain/text/lines.js";
import type { Effort, Evaluation, Method, VerifierResult } from "../evaluation.js";
import type { Interval, Rate } from "../interval.js";
import type { CaseRun } from "../outcome.js";
import type { Scores, VerifierRates } from "../score.js";
import type { Block } from "./blocks.js";

const CORPORA: Record<Method["corpus"], string> = {
  fixtures: "Inquest's fixtures, which are model-labelled and were at hand when its rules and prompts were written",
  aacr: "a corpus in AACR-Bench's format",
};

const BREAKDOWNS = [
  ["Recall by category", "recallByCategory"],
  ["Recall by context needed", "recallByContext"],
  ["Precision by category", "precisionByCategory"],
] as const satisfies [string, keyof Scores][];

function percent(estimate: Interval | null): string {
  if (!estimate) return "n/a";
  const { value, low, high } = estimate;
  return `${(value * 100).toFixed(1)} (${Math.floor(low * 100)}–${Math.ceil(high * 100)})`;
}

function rate(share: Rate | undefined): string {
  return share?.estimate ? `${percent(share.estimate)} ${share.count}/${share.total}` : "n/a";
}

function dollars({ costUsd }: Usage, cases = 1): string {
  return costUsd === null ? "unknown" : `$${(costUsd / cases).toFixed(4)}`;
}

function text(sentence: string): Block {
  return { kind: "text", text: sentence };
}

function table(headings: string[], rows: string[][]): Block[] {
  return rows.length > 0 ? [{ kind: "table", rows: [headings, ...rows] }] : [];
}

function methodOf({ method, cases, arms }: Evaluation): string {
  const { model, verifyModel, endpoint, answers, lineTolerance, judgeModel } = method;
  const place = lineTolerance === 0 ? "overlapping lines" : `lines at most ${lineTolerance} apart`;
  const meaning = judgeModel === null ? "No judge compared their meaning." : `${judgeModel} then judged their meaning.`;
  return [
    `${plural(cases.length, "case")} of ${CORPORA[method.corpus]}.`,
    model === null ? "No model took part." : `Model: ${model}${endpoint === null ? "" : ` at ${endpoint}`}.`,
    verifyModel !== model && `Refuters: ${verifyModel ?? ""}.`,
    answers === "replayed" && "The answers were replayed from a recording.",
    arms.length > 0 && `Findings are matched to labels one to one, by file and ${place}. ${meaning}`,
    answers !== "scripted" && "Figures are percentages, with 95% intervals.",
  ]
    .filter(Boolean)
    .join(" ");
}

function everyArm({ arms, verifier }: Evaluation): (Effort & { arm: string; cases: CaseRun[] })[] {
  return [...arms, ...(verifier ? [{ arm: "verifier", ...verifier }] : [])];
}

function shortfalls(evaluation: Evaluation): Block[] {
  const items = everyArm(evaluation).flatMap(({ arm, cases }) =>
    cases.flatMap(({ id, status, problems }) =>
      status === "complete" ? [] : { text: `${id}, ${arm}: ${status}`, details: problems.slice(0, 3) },
    ),
  );
  const warning = `INCOMPLETE: ${plural(items.length, "run")} did not finish. Labels that they did not reach count as missed, and none counts as clean.`;
  return items.length > 0 ? [text(warning), { kind: "list", items }] : [];
}

function quality({ arms }: Evaluation): Block[] {
  const scored = arms.flatMap(({ arm, scores }) => (scores ? { arm, scores } : []));
  const signed = (count: number): string => (count > 0 ? `+${count}` : String(count));
  return [
    ...table(
      ["Arm", "Precision", "Recall", "F1", "Clean cases left alone"],
      scored.map(({ arm, scores: { precision, recall, f1, cleanCases } }) => [
        arm,
        rate(precision),
        rate(recall),
        percent(f1),
        rate(cleanCases),
      ]),
    ),
    ...table(
      ["Step", "Cases compared", "Labels gained", "Labels lost", "Unmatched findings"],
      arms.flatMap(({ arm, gain }) => {
        if (!gain) return [];
        const counts = [gain.cases, gain.labelsGained, gain.labelsLost].map(String);
        return [[`${gain.against} to ${arm}`, ...counts, signed(gain.unmatchedChange)]];
      }),
    ),
    ...BREAKDOWNS.flatMap(([heading, field]) => {
      const columns = scored.map(({ scores }) => new Map(Object.entries(scores[field])));
      const keys = new Set(columns.flatMap((column) => [...column.keys()]));
      return table(
        [heading, ...scored.map(({ arm }) => arm)],
        [...keys].map((key) => [key, ...columns.map((column) => rate(column.get(key)))]),
      );
    }),
  ];
}

function verifierAlone(scores: VerifierResult["scores"] | undefined): Block[] {
  if (!scores) return [];
  const groups: [string, VerifierRates][] = [
    ["all", scores],
    ...Object.entries(scores.byCategory),
    ...Object.entries(scores.byContext).map(([key, rates]): [string, VerifierRates] => [`context: ${key}`, rates]),
  ];
  return [
    ...table(
      ["The verifier alone", "Accepted comments kept", "Rejected comments refuted"],
      groups.map(([name, { acceptedKept, rejectedRefuted }]) => [name, rate(acceptedKept), rate(rejectedRefuted)]),
    ),
    ...(scores.undecided > 0
      ? [text(`Undecided, and in neither figure: ${plural(scores.undecided, "comment")}.`)]
      : []),
  ];
}

function effort(evaluation: Evaluation): Block[] {
  const { judgeUsage } = evaluation;
  const seconds = (ms: number, cases: number): string => `${(ms / cases / 1000).toFixed(1)} s`;
  return [
    ...table(
      ["Arm", "Complete", "Calls", "Tokens", "Cost", "Cost/case", "Model time/case", "Elapsed/case"],
      everyArm(evaluation).map(({ arm, cases, usage, modelMs, elapsedMs }) => [
        arm,
        `${cases.filter(({ status }) => status === "complete").length}/${cases.length}`,
        usage.calls.toLocaleString("en-US"),
        usage.totalTokens.toLocaleString("en-US"),
        dollars(usage),
        dollars(usage, cases.length),
        seconds(modelMs, cases.length),
        seconds(elapsedMs, cases.length),
      ]),
    ),
    ...(judgeUsage
      ? [text(`The judge, in no arm's cost: ${plural(judgeUsage.calls, "call")}, cost ${dollars(judgeUsage)}.`)]
      : []),
  ];
}

export function summaryOf(evaluation: Evaluation): Block[] {
  const scripted =
    "SCRIPTED: the answers came from the fixtures' scripts. That says nothing of quality, so nothing is scored.";
  return [
    { kind: "heading", text: "Evaluation" },
    ...(evaluation.method.answers === "scripted" ? [text(scripted)] : []),
    text(methodOf(evaluation)),
    ...shortfalls(evaluation),
    ...quality(evaluation),
    ...verifierAlone(evaluation.verifier?.scores),
    ...effort(evaluation),
  ];
}
