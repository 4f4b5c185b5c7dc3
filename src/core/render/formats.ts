import type { Report } from "../domain/report/schema.js";
import { renderCodeQuality } from "./code-quality.js";
import { renderHtml } from "./html/page.js";
import { renderMarkdown } from "./markdown.js";
import { printableJson } from "../domain/text/plain-text.js";
import { renderSarif } from "./sarif.js";
import { renderTerminal, type TerminalOptions } from "./terminal.js";

export const FORMATS = ["terminal", "markdown", "json", "sarif", "html", "codequality"] as const;

export type Format = (typeof FORMATS)[number];

const RENDERERS: Record<Format, (report: Report, options: TerminalOptions) => string> = {
  terminal: renderTerminal,
  markdown: renderMarkdown,
  json: printableJson,
  sarif: renderSarif,
  html: renderHtml,
  codequality: renderCodeQuality,
};

/** A whole document that ends in a line feed, and is safe to print in a terminal or a job's log. */
export function renderReport(
  report: Report,
  format: Format,
  options: TerminalOptions = { color: false, width: 100 },
): string {
  return RENDERERS[format](report, options);
}
