import type { Options } from "../../domain/options/schema.js";
import { hasGate } from "../../domain/gate.js";
import type { Report } from "../../domain/report/schema.js";
import type { Capabilities, Write } from "../../ports/forge.js";
import { describeGate, statusWrite } from "./commit-status.js";
import type { Existing } from "./existing.js";
import { summaryWrites } from "./summary.js";
import { doubledThreadWrites, reviewWrites, threadWrites } from "./threads.js";
import { type FiledIssue, trackingIssues } from "./tracking.js";

export interface ReconcileSettings {
  options: Pick<Options, "comment" | "inline_comments" | "max_findings"> &
    Partial<Pick<Options, "min_severity" | "paths">>;
  capabilities: Capabilities;
  /** Absent when no issue is to be filed. `filed` holds those that exist, by tracking key. */
  tracking?: { isPublic: boolean; filed: ReadonlyMap<string, FiledIssue> };
  /** The keys of the writes that the forge has called invalid in this run. */
  rejected: ReadonlySet<string>;
  /** The keys of the writes that the token has proved unable to make. */
  forbidden: ReadonlySet<string>;
}

/**
 * The writes that bring a pull request closer to the report. Some make others possible, such as a link to a new thread,
 * so the caller reads and reconciles again until none is new. The summary goes first: it holds every finding and the
 * state, so whatever happens after it, nothing is lost and nothing is paid for twice.
 */
export function reconcile(report: Report, existing: Existing, settings: ReconcileSettings): Write[] {
  const { options, capabilities, tracking, forbidden } = settings;
  const { setup, gate, subject } = report;
  const { configComment } = existing;
  const issues = trackingIssues(report, tracking);
  return [
    ...summaryWrites(report, existing, issues.links, settings),
    ...(options.inline_comments ? reviewWrites(report, existing, settings) : []),
    ...issues.writes,
    ...threadWrites(report, existing, capabilities, forbidden),
    ...doubledThreadWrites(existing, capabilities),
    ...(configComment ? [{ kind: "delete_double", commentId: configComment.id, inThread: false } as const] : []),
    ...(hasGate(setup) && subject.headSha !== undefined
      ? [statusWrite(setup.reviewId, subject.headSha, gate, describeGate(report))]
      : []),
  ];
}
