import { valueAt } from "./options/per-path.js";
import type { Options } from "./options/schema.js";
import { atLeast, type Finding, isConfident, type Risk } from "./report/finding.js";
import { openFindings, type Report, type Setup } from "./report/schema.js";

/** The code of the notice that fails a gate as a finding would, since merging would stop every later review. */
export const CHANGE_BREAKS_CONFIG = "CONFIG_CHANGE_INVALID";
export const GATE_OVERRIDDEN = "GATE_OVERRIDDEN";

type GateSetup = Pick<Setup, "failOn" | "pathGates">;

export function gateSetupOf({ fail_on, paths }: Pick<Options, "fail_on" | "paths">): GateSetup {
  const pathGates = paths.flatMap(({ match, fail_on: failOn }) => (failOn ? { match, failOn } : []));
  return { failOn: fail_on, ...(pathGates.length > 0 && { pathGates }) };
}

/** Whether a finding in any file could fail the gate. */
export function hasGate(setup: GateSetup): boolean {
  return [setup, ...(setup.pathGates ?? [])].some(({ failOn }) => failOn !== "none");
}

export function breaksConfig({ notices }: Report): boolean {
  return notices.some(({ code }) => code === CHANGE_BREAKS_CONFIG);
}

/** Whether the finding, while it is open, fails the gate. Of a shared cause, the place with the strictest gate counts. */
export function holdsGate(finding: Finding, setup: GateSetup & Pick<Setup, "minConfidence">): boolean {
  if (finding.preExisting || !isConfident(finding, setup.minConfidence)) return false;
  return [finding, ...(finding.sameCause ?? [])].some(({ file }) => {
    const failOn = valueAt(setup.pathGates, "failOn", file) ?? setup.failOn;
    return failOn !== "none" && atLeast(finding.severity, failOn);
  });
}

function gateOf(report: Report): Report["gate"] {
  const { status, setup } = report;
  if (report.override) return "pass";
  if (status === "failed") return "fail";
  if (!hasGate(setup)) return "pass";
  if (breaksConfig(report) || openFindings(report).some((finding) => holdsGate(finding, setup))) return "fail";
  if (status === "partial") return "pending";
  if (status !== "rules_only") return "pass";
  return setup.modelDeclined ? "pass" : "pending";
}

/** The model's own rating stands only as far as the findings that are open bear it out. */
function riskOf(report: Report): Risk | null {
  const severities = new Set(openFindings(report).map((finding) => finding.severity));
  const rated = report.overallRisk;
  if (severities.has("blocker")) return "high";
  if (severities.has("major")) return rated === "high" ? "high" : "medium";
  if (severities.has("minor")) return rated === "medium" ? "medium" : "low";
  return rated === null ? null : "low";
}

/** Brings the gate and the risk into line with the findings' states. Call it again when a state changes. */
export function settle(report: Report): Report {
  return { ...report, gate: gateOf(report), overallRisk: riskOf(report) };
}
