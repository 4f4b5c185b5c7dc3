import { holdsGate } from "../../core/domain/report/gate.js";
import { byImportance, claimOf } from "../../core/domain/report/finding.js";
import { openFindings, type Report } from "../../core/domain/report/schema.js";
import { clip } from "../../core/domain/text/lines.js";
import type { Log } from "./log.js";

/** The runner shows ten annotations of each level for a step, of 4,096 characters each. */
const MAX_ANNOTATIONS = 10;
const MAX_CHARS = 4000;

/** Puts findings on their lines when comments cannot. */
export function annotateFindings(report: Report, log: Log): void {
  for (const finding of openFindings(report).sort(byImportance).slice(0, MAX_ANNOTATIONS)) {
    const { file, side, line, endLine, title } = finding;
    const remedy = finding.kind === "general" ? finding.suggestion : finding.architecturalSolution;
    // An annotation's lines count on the head.
    const lines = side === "head" ? { startLine: line, endLine } : {};
    const level = holdsGate(finding, report.setup) ? "error" : "warning";
    log.annotate(level, clip(`${claimOf(finding)} ${remedy}`, MAX_CHARS), { title: clip(title, 200), file, ...lines });
  }
}
