import type { InquestError } from "../domain/errors.js";
import type { Options } from "../domain/options/schema.js";
import { gateSetupOf, hasGate } from "../domain/gate.js";
import type { Notice, Report, Usage } from "../domain/report/schema.js";

/** How a run on a pull request ended. */
export interface Outcome extends Pick<Report, "status" | "gate"> {
  /** What happened, in a sentence. */
  message: string;
  report?: Report;
  /** What a run without a report spent, such as on an answer. */
  usage?: Usage;
  /** About publishing. The report's own are in the report. */
  notices?: Notice[];
  /** The findings should have reached the pull request, and did not. */
  unposted?: boolean;
  /** What went wrong after there was something to lose. Earlier failures are thrown. */
  error?: InquestError;
  /** The gate is reported, and is not this run's to enforce. */
  advisory?: boolean;
  /** The team chose to leave this push unreviewed. Unlike a draft it can be merged, so its gate is enforced. */
  ignored?: boolean;
}

export function succeeded({ status, gate, error, advisory, ignored }: Outcome): boolean {
  return !error && (advisory === true || gate === "pass" || (gate === "pending" && status === "skipped" && !ignored));
}

/** A review was due and was not made. */
export function skipped(message: string, options: Pick<Options, "fail_on" | "paths">): Outcome {
  return { status: "skipped", gate: hasGate(gateSetupOf(options)) ? "pending" : "pass", message };
}

/** No review was asked for, so the run says nothing about the change. */
export function noReview(message: string): Outcome {
  return { status: "skipped", gate: "pending", message };
}

export function reviewed(report: Report, message: string): Outcome {
  return { status: report.status, gate: report.gate, report, message };
}

export const NOT_ADDRESSED = noReview("The comment is not for this review.");
