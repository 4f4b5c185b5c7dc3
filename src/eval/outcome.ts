import { claimOf, type Dropped, type Finding, topicOf } from "../core/domain/report/finding.js";
import { openFindings, type Report } from "../core/domain/report/schema.js";
import type { Case, Label, Location } from "./case.js";
import type { Judgement } from "./judge.js";
import { isNear, matchOneToOne, nearPairs, type Pair } from "./match.js";
import type { Ruling, Trial } from "./trial.js";

/** As much of a finding as matching and reading need. */
export interface Said extends Location {
  category: string;
  source: Finding["source"];
  title: string;
  claim: string;
}

/** What the model found and the review did not report. */
interface Withheld {
  cause: Dropped["cause"] | "low_confidence";
  reason: string;
  title: string;
  file?: string;
  line?: number;
  /** The missed labels that it may have answered: those at its lines or, if it has no lines, in its file. */
  missedNearby: Label[];
}

/** What every arm tells of a case. */
export interface CaseRun extends Pick<Trial, "status" | "problems" | "usage" | "modelMs" | "elapsedMs"> {
  id: string;
}

export interface CaseOutcome extends CaseRun {
  /** `number` counts the case's accepted labels from 1. */
  matched: { number: number; label: Label; finding: Said; reason?: string }[];
  missed: { number: number; label: Label; unread?: string }[];
  unmatched: { finding: Said; rejectedNearby: Label[]; reason?: string }[];
  withheld: Withheld[];
}

export interface VerifierOutcome extends CaseRun {
  comments: ({ label: Label; accepted: boolean } & Ruling)[];
}

function saidOf(finding: Finding): Said {
  const { file, side, line, endLine, source, title } = finding;
  return { file, side, line, endLine, category: topicOf(finding), source, title, claim: claimOf(finding) };
}

/** Warnings are not findings: nobody is asked to act on them. */
export function reported({ report }: Trial): Said[] {
  return report ? openFindings(report).map(saidOf) : [];
}

function withheldIn(report: Report, missed: readonly Label[], tolerance: number): Withheld[] {
  const warnings = report.warnings.map((finding) => {
    const { title, file, line, confidence } = finding;
    return { cause: "low_confidence" as const, reason: `Its confidence is ${confidence}.`, title, file, line, finding };
  });
  return [...report.dropped, ...warnings].map(({ cause, reason, title, file, line, finding }) => {
    const missedNearby = missed.filter((label) => (finding ? isNear(label, finding, tolerance) : label.file === file));
    return { cause, reason, title, file, line, missedNearby };
  });
}

function runOf({ id }: Case, { status, problems, usage, modelMs, elapsedMs }: Trial): CaseRun {
  return { id, status, problems, usage, modelMs, elapsedMs };
}

/** With `judgements`, only the pairs that the judge holds to be the same can match. */
export function outcomeOf(labelled: Case, trial: Trial, tolerance: number, judgements?: Judgement[]): CaseOutcome {
  const findings = reported(trial);
  const candidates: (Pair & { reason?: string })[] =
    judgements?.filter(({ same }) => same) ?? nearPairs(labelled.accepted, findings, tolerance);
  const pairs = matchOneToOne(candidates);

  const matched: CaseOutcome["matched"] = [];
  const missed: CaseOutcome["missed"] = [];
  for (const [index, label] of labelled.accepted.entries()) {
    const at = pairs.find((pair) => pair.label === index)?.finding ?? -1;
    const finding = findings[at];
    const reason = candidates.find((pair) => pair.label === index && pair.finding === at)?.reason;
    const unread = trial.report?.files.find(({ path, outcome }) => path === label.file && outcome !== "reviewed");
    if (finding) matched.push({ number: index + 1, label, finding, reason });
    else missed.push({ number: index + 1, label, unread: unread?.reason ?? undefined });
  }
  const unmatched = findings.flatMap((finding, index) => {
    if (pairs.some((pair) => pair.finding === index)) return [];
    const rejectedNearby = labelled.rejected.filter((label) => isNear(label, finding, tolerance));
    const reason = judgements?.find((each) => each.finding === index && each.same === false)?.reason;
    return { finding, rejectedNearby, reason };
  });
  const lost = missed.map(({ label }) => label);
  const withheld = trial.report ? withheldIn(trial.report, lost, tolerance) : [];

  const run = runOf(labelled, trial);
  const unjudged = judgements?.find(({ same }) => same === null);
  if (unjudged) {
    run.problems = [...run.problems, `The judge failed. ${unjudged.reason}`];
    if (run.status === "complete") run.status = "partial";
  }
  return { ...run, matched, missed, unmatched, withheld };
}

export function verifierOutcomeOf(labelled: Case, trial: Trial): VerifierOutcome {
  const unheard: Ruling = { outcome: "undecided", reason: "The case failed.", votes: [] };
  const comments = (["accepted", "rejected"] as const).flatMap((list) =>
    labelled[list].map((label, index) => ({
      label,
      accepted: list === "accepted",
      ...(trial.rulings?.[list][index] ?? unheard),
    })),
  );
  return { ...runOf(labelled, trial), comments };
}
