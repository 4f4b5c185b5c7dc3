import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  renderSummary
} from "./chunk-WOZZWHVH.js";
import {
  rankedFindings
} from "./chunk-52NLPURW.js";
import {
  holdsGate
} from "./chunk-RTKR4MFQ.js";
import {
  safeMarkdown
} from "./chunk-CWCHKINI.js";
import {
  claimOf,
  remedyOf
} from "./chunk-SULKHGNP.js";
import {
  clip
} from "./chunk-GO6VYOLI.js";

// src/core/render/ci.ts
var MAX_ANNOTATIONS = 10;
var MAX_ANNOTATION_CHARS = 4e3;
var MAX_SUMMARY_CHARS = 34e4;
function annotationsOf(report) {
  const shown = rankedFindings(report).slice(0, MAX_ANNOTATIONS);
  return shown.map((finding) => {
    const { file, side, line, endLine, title } = finding;
    return {
      level: holdsGate(finding, report.setup) ? "error" : "warning",
      message: clip(`${claimOf(finding)} ${remedyOf(finding)}`, MAX_ANNOTATION_CHARS),
      place: { title: clip(title, 200), file, ...side === "head" && { startLine: line, endLine } }
    };
  });
}
function renderJobSummary(report, message, notes) {
  if (!report) return ["### Inquest", ...[message, ...notes].map(safeMarkdown)].join("\n\n");
  const limits = { maxFindings: Infinity, maxChars: MAX_SUMMARY_CHARS };
  return renderSummary(report, { ...limits, inline: /* @__PURE__ */ new Map(), issues: /* @__PURE__ */ new Map(), notes });
}

export {
  annotationsOf,
  renderJobSummary
};
