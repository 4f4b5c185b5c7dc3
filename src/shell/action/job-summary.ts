import { safeMarkdown } from "../../core/render/escape.js";
import { renderSummary } from "../../core/render/summary.js";
import type { Report } from "../../core/domain/report/schema.js";

/** The runner drops a summary of over 1 MiB, and a character takes up to three bytes. */
const MAX_CHARS = 340_000;

/** Every finding whole, since this may be the only place where the review can be read. */
export function jobSummary(report: Report | undefined, message: string, notes: string[]): string {
  if (!report) return ["### Inquest", ...[message, ...notes].map(safeMarkdown)].join("\n\n");
  return renderSummary(report, {
    maxFindings: Infinity,
    maxChars: MAX_CHARS,
    inline: new Map(),
    issues: new Map(),
    notes,
  });
}
