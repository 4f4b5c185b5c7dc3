import type { Finding } from "../../domain/report/finding.js";
import { breaksConfig, holdsGate } from "../../domain/gate.js";
import { openFindings, type Report } from "../../domain/report/schema.js";
import { clip, plural } from "../../domain/text/lines.js";
import type { Write } from "../../ports/forge.js";

/** A host takes only a short description of a status. */
const MAX_REASON_CHARS = 100;

export function statusContext(reviewId: string): string {
  return `inquest/${reviewId}`;
}

/** The open findings that fail the gate. */
export function gateHolders(report: Report): Finding[] {
  return openFindings(report).filter((finding) => holdsGate(finding, report.setup));
}

export function statusWrite(reviewId: string, sha: string, gate: Report["gate"], description: string): Write {
  return { kind: "set_status", sha, context: statusContext(reviewId), gate, description };
}

export function describeGate(report: Report): string {
  const holders = gateHolders(report).length;
  const threshold = `at or above ${report.setup.pathGates ? "the threshold for its path" : report.setup.failOn}`;
  if (report.override) return `Overridden by ${report.override.by}: ${clip(report.override.reason, MAX_REASON_CHARS)}`;
  if (breaksConfig(report)) return "The change would break the configuration";
  if (report.status === "failed") return "The review failed";
  if (holders > 0) return `${plural(holders, "open finding")} ${threshold}`;
  if (report.status === "partial") return "Part of the change was not reviewed";
  if (report.status === "rules_only") return "No model has reviewed the change";
  return report.status === "skipped" ? "Nothing reviewable changed" : `No open finding ${threshold}`;
}
