import { atLeast, type Finding, isConfident, type Risk } from "./finding.js";
import { openFindings, type Report, type Setup } from "./schema.js";

/** Whether the finding, while it is open, fails the gate. */
export function holdsGate(
  finding: Finding,
  { failOn, minConfidence }: Pick<Setup, "failOn" | "minConfidence">,
): boolean {
  return (
    failOn !== "none" &&
    !finding.preExisting &&
    isConfident(finding, minConfidence) &&
    atLeast(finding.severity, failOn)
  );
}

function gateOf(report: Report): Report["gate"] {
  const { status, setup } = report;
  if (status === "failed") return "fail";
  if (setup.failOn === "none") return "pass";
  if (openFindings(report).some((finding) => holdsGate(finding, setup))) return "fail";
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
