import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  gateSetupOf,
  hasGate
} from "./chunk-RTKR4MFQ.js";

// src/core/pull-request/outcome.ts
function succeeded({ status, gate, error, advisory, ignored }) {
  return !error && (advisory === true || gate === "pass" || gate === "pending" && status === "skipped" && !ignored);
}
function skipped(message, options) {
  return { status: "skipped", gate: hasGate(gateSetupOf(options)) ? "pending" : "pass", message };
}
function noReview(message) {
  return { status: "skipped", gate: "pending", message };
}
function reviewed(report, message) {
  return { status: report.status, gate: report.gate, report, message };
}
var NOT_ADDRESSED = noReview("The comment is not for this review.");

export {
  succeeded,
  skipped,
  noReview,
  reviewed,
  NOT_ADDRESSED
};
