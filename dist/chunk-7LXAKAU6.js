import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  openFindings
} from "./chunk-SDP7MEDF.js";
import {
  atLeast,
  isConfident
} from "./chunk-TZZ4RD2W.js";

// src/core/merge/gate.ts
function holdsGate(finding, { failOn, minConfidence }) {
  return failOn !== "none" && isConfident(finding, minConfidence) && atLeast(finding.severity, failOn);
}
function gateOf(report) {
  const { status, setup } = report;
  if (status === "failed") return "fail";
  if (setup.failOn === "none") return "pass";
  if (openFindings(report).some((finding) => holdsGate(finding, setup))) return "fail";
  if (status === "partial") return "pending";
  if (status !== "rules_only") return "pass";
  return setup.modelDeclined ? "pass" : "pending";
}
function riskOf(report) {
  const severities = new Set(openFindings(report).map((finding) => finding.severity));
  const rated = report.overallRisk;
  if (severities.has("blocker")) return "high";
  if (severities.has("major")) return rated === "high" ? "high" : "medium";
  if (severities.has("minor")) return rated === "medium" ? "medium" : "low";
  return rated === null ? null : "low";
}
function settle(report) {
  return { ...report, gate: gateOf(report), overallRisk: riskOf(report) };
}

export {
  holdsGate,
  settle
};
