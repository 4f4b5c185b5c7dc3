import { sumUsage } from "../core/model/usage.js";
import type { StageUsage, Usage } from "../core/domain/report/schema.js";
import { VERSION } from "../core/domain/version.js";
import type { Arm } from "./case.js";
import { sum } from "./interval.js";
import type { CaseOutcome, CaseRun, VerifierOutcome } from "./outcome.js";
import { type Gain, gainOf, type Scores, scoresOf, type VerifierScores, verifierScoresOf } from "./score.js";

/** How the figures were made. */
export interface Method {
  corpus: "fixtures" | "aacr";
  /** null when only the rules ran. */
  model: string | null;
  verifyModel: string | null;
  /** The endpoint's host, unless it is the provider's own. */
  endpoint: string | null;
  answers: "live" | "replayed" | "scripted";
  lineTolerance: number;
  /** null when matching is by place alone. */
  judgeModel: string | null;
}

/** An answer that arms share counts in each, so that this is what the arm would take by itself. */
export interface Effort {
  usage: Usage;
  modelMs: number;
  elapsedMs: number;
}

/** `scores` is null for scripted answers, which have no quality to measure. */
interface ArmResult extends Effort {
  arm: Arm;
  scores: Scores | null;
  gain: Gain | null;
  cases: CaseOutcome[];
}

export interface VerifierResult extends Effort {
  scores: VerifierScores | null;
  cases: VerifierOutcome[];
}

export interface Evaluation {
  evaluationVersion: 1;
  version: string;
  /** `incomplete` when any case is partial or failed in any arm. */
  status: "complete" | "incomplete";
  method: Method;
  cases: string[];
  arms: ArmResult[];
  verifier: VerifierResult | null;
  judgeUsage: Usage | null;
}

/** All that was learnt of one case. */
export interface CaseResult {
  id: string;
  reviews: Map<Arm, CaseOutcome>;
  verifier?: VerifierOutcome;
  judging: StageUsage[];
}

function effortOf(cases: readonly CaseRun[]): Effort {
  return {
    usage: sumUsage(cases.flatMap(({ usage }) => usage.stages)),
    modelMs: sum(cases, ({ modelMs }) => modelMs),
    elapsedMs: sum(cases, ({ elapsedMs }) => elapsedMs),
  };
}

export function evaluationOf(method: Method, results: readonly CaseResult[]): Evaluation {
  const scored = method.answers !== "scripted";
  const arms: ArmResult[] = [];
  for (const arm of new Set(results.flatMap(({ reviews }) => [...reviews.keys()]))) {
    const cases = results.flatMap(({ reviews }) => reviews.get(arm) ?? []);
    const before = arms.at(-1);
    const gain = scored && before ? gainOf(cases, before.arm, before.cases) : null;
    arms.push({ arm, scores: scored ? scoresOf(cases) : null, gain, ...effortOf(cases), cases });
  }
  const examined = results.flatMap(({ verifier }) => verifier ?? []);
  const runs = [...arms.flatMap(({ cases }) => cases), ...examined];
  return {
    evaluationVersion: 1,
    version: VERSION,
    status: runs.every(({ status }) => status === "complete") ? "complete" : "incomplete",
    method,
    cases: results.map(({ id }) => id),
    arms,
    verifier:
      examined.length > 0
        ? { scores: scored ? verifierScoresOf(examined) : null, ...effortOf(examined), cases: examined }
        : null,
    judgeUsage: method.judgeModel === null ? null : sumUsage(results.flatMap(({ judging }) => judging)),
  };
}
