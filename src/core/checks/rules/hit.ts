import type { Category, Severity } from "../../domain/report/finding.js";
import type { Rule } from "./schema.js";

/** Lines on the head side. */
export interface Place {
  line: number;
  endLine: number;
}

export interface RuleHit extends Place {
  ruleId: string;
  severity: Severity;
  category: Category;
  title: string;
  description: string;
  suggestion: string;
  confidence: number;
}

/** A hit before suppression, with the other lines at which an author would think of suppressing it. */
export interface Candidate {
  hit: RuleHit;
  related: number[];
}

/** For an answer that depends on code which is not at hand. It is below the default `min_confidence`. */
export const UNSURE = 0.6;

/** `detail` says what was seen here, and holds no text of the change but names. */
export function hitOf(rule: Rule, place: Place, confidence: number, detail?: string): RuleHit {
  return {
    ruleId: rule.id,
    ...place,
    severity: rule.severity,
    category: rule.category,
    title: rule.title,
    description: detail === undefined ? rule.reason : `${detail} ${rule.reason}`,
    suggestion: rule.fix,
    confidence,
  };
}
