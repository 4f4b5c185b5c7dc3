import { CONTEXTS, type Label } from "./case.js";
import { type Interval, f1Of, type Rate, rateOf, sum } from "./interval.js";
import type { CaseOutcome, Said, VerifierOutcome } from "./outcome.js";

export interface Scores {
  precision: Rate;
  recall: Rate;
  f1: Interval | null;
  /** Of the cases with no accepted label, those that were reviewed to the end and got no finding. */
  cleanCases: Rate;
  recallByCategory: Record<string, Rate>;
  recallByContext: Record<string, Rate>;
  /** By Inquest's categories, which need not be the corpus's. */
  precisionByCategory: Record<string, Rate>;
}

export interface VerifierRates {
  acceptedKept: Rate;
  rejectedRefuted: Rate;
}

export interface VerifierScores extends VerifierRates {
  /** In neither rate. */
  undecided: number;
  byCategory: Record<string, VerifierRates>;
  byContext: Record<string, VerifierRates>;
}

/** What an arm changed, against the arm before it. */
export interface Gain {
  against: string;
  /** The cases that both arms completed. Only they are compared. */
  cases: number;
  labelsGained: number;
  labelsLost: number;
  unmatchedChange: number;
}

function by<T>(keys: readonly string[], value: (key: string) => T): Record<string, T> {
  return Object.fromEntries(keys.map((key) => [key, value(key)]));
}

function categoriesOf(items: readonly { category: string }[]): string[] {
  return [...new Set(items.map(({ category }) => category))].sort();
}

function contextsOf(labels: readonly Label[]): string[] {
  return CONTEXTS.filter((context) => labels.some((label) => label.context === context));
}

/** A case that failed stays in every denominator: its labels are missed. */
export function scoresOf(cases: readonly CaseOutcome[]): Scores {
  const labelsOf = ({ matched, missed }: CaseOutcome): Label[] => [...matched, ...missed].map(({ label }) => label);
  const findingsOf = ({ matched, unmatched }: CaseOutcome): Said[] =>
    [...matched, ...unmatched].map(({ finding }) => finding);
  const recall = (counts: (label: Label) => boolean): Rate =>
    rateOf(
      cases.map((each) => ({
        count: each.matched.filter(({ label }) => counts(label)).length,
        total: labelsOf(each).filter(counts).length,
      })),
    );
  const precision = (counts: (finding: Said) => boolean): Rate =>
    rateOf(
      cases.map((each) => ({
        count: each.matched.filter(({ finding }) => counts(finding)).length,
        total: findingsOf(each).filter(counts).length,
      })),
    );
  const labels = cases.flatMap(labelsOf);
  return {
    precision: precision(() => true),
    recall: recall(() => true),
    f1: f1Of(
      cases.map((each) => ({
        matched: each.matched.length,
        labels: labelsOf(each).length,
        findings: findingsOf(each).length,
      })),
    ),
    cleanCases: rateOf(
      cases
        .filter((each) => labelsOf(each).length === 0)
        .map(({ status, unmatched }) => ({ count: Number(status === "complete" && unmatched.length === 0), total: 1 })),
    ),
    recallByCategory: by(categoriesOf(labels), (key) => recall(({ category }) => category === key)),
    recallByContext: by(contextsOf(labels), (key) => recall(({ context }) => context === key)),
    precisionByCategory: by(categoriesOf(cases.flatMap(findingsOf)), (key) =>
      precision(({ category }) => category === key),
    ),
  };
}

export function gainOf(cases: readonly CaseOutcome[], against: string, before: readonly CaseOutcome[]): Gain {
  const both = cases.flatMap((now) => {
    const then = before.find(({ id }) => id === now.id);
    return now.status === "complete" && then?.status === "complete" ? { now, then } : [];
  });
  const only = (a: CaseOutcome, b: CaseOutcome): number =>
    a.matched.filter(({ number }) => !b.matched.some((other) => other.number === number)).length;
  return {
    against,
    cases: both.length,
    labelsGained: sum(both, ({ now, then }) => only(now, then)),
    labelsLost: sum(both, ({ now, then }) => only(then, now)),
    unmatchedChange: sum(both, ({ now, then }) => now.unmatched.length - then.unmatched.length),
  };
}

export function verifierScoresOf(cases: readonly VerifierOutcome[]): VerifierScores {
  const rates = (counts: (label: Label) => boolean): VerifierRates => {
    const rate = (accepted: boolean, right: "kept" | "refuted"): Rate =>
      rateOf(
        cases.map(({ comments }) => {
          const decided = comments.filter(
            (each) => each.accepted === accepted && each.outcome !== "undecided" && counts(each.label),
          );
          return { count: decided.filter(({ outcome }) => outcome === right).length, total: decided.length };
        }),
      );
    return { acceptedKept: rate(true, "kept"), rejectedRefuted: rate(false, "refuted") };
  };
  const comments = cases.flatMap((each) => each.comments);
  const labels = comments.map(({ label }) => label);
  return {
    ...rates(() => true),
    undecided: comments.filter(({ outcome }) => outcome === "undecided").length,
    byCategory: by(categoriesOf(labels), (key) => rates(({ category }) => category === key)),
    byContext: by(contextsOf(labels), (key) => rates(({ context }) => context === key)),
  };
}
