// A review as a CI job shows it on its own page.
import { claimOf, remedyOf } from "../domain/report/finding.js";
import { holdsGate } from "../domain/gate.js";
import type { Report } from "../domain/report/schema.js";
import { clip } from "../domain/text/lines.js";
import { safeMarkdown } from "./escape.js";
import { rankedFindings } from "./report-wording.js";
import { renderSummary } from "./summary.js";

/** A runner shows ten annotations of each level for a step, of 4,096 characters each. */
const MAX_ANNOTATIONS = 10;
const MAX_ANNOTATION_CHARS = 4000;
/** A runner drops a summary of over 1 MiB, and a character takes up to three bytes. */
const MAX_SUMMARY_CHARS = 340_000;

export interface Annotation {
  level: "error" | "warning";
  message: string;
  /** The lines count on the head, so a finding on removed lines has none. */
  place: { title: string; file: string; startLine?: number; endLine?: number };
}

/** The most important findings as notes on their lines, for when comments cannot be posted. The text is not escaped. */
export function annotationsOf(report: Report): Annotation[] {
  const shown = rankedFindings(report).slice(0, MAX_ANNOTATIONS);
  return shown.map((finding) => {
    const { file, side, line, endLine, title } = finding;
    return {
      level: holdsGate(finding, report.setup) ? "error" : "warning",
      message: clip(`${claimOf(finding)} ${remedyOf(finding)}`, MAX_ANNOTATION_CHARS),
      place: { title: clip(title, 200), file, ...(side === "head" && { startLine: line, endLine }) },
    };
  });
}

/** Every finding whole, since this may be the only place where the review can be read. */
export function renderJobSummary(report: Report | undefined, message: string, notes: string[]): string {
  if (!report) return ["### Inquest", ...[message, ...notes].map(safeMarkdown)].join("\n\n");
  const limits = { maxFindings: Infinity, maxChars: MAX_SUMMARY_CHARS };
  return renderSummary(report, { ...limits, inline: new Map(), issues: new Map(), notes });
}
