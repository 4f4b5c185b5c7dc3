import type { Finding } from "../domain/report/finding.js";
import type { Report } from "../domain/report/schema.js";
import { clip } from "../domain/text/lines.js";
import { oneLine } from "../domain/text/plain-text.js";
import { briefBlock } from "./agent.js";
import { safeLogLine, safeMarkdown } from "./escape.js";
import { bounded, placeLink, quoteOf, SEVERITY_ICONS, signatureOf } from "./finding-markdown.js";
import { partsOf, SEVERITY_NAMES } from "./finding-wording.js";
import { blocks, link } from "./layout.js";
import { pullUrl } from "./links.js";
import { withoutTriggers } from "./prose.js";

/** GitHub refuses a longer title. */
const TITLE_CHARS = 256;

export function renderTrackingIssue(finding: Finding, report: Report): { title: string; body: string } {
  const { pullNumber } = report.subject;
  const origin = pullNumber === undefined ? "" : `, found in the review of ${link(`#${pullNumber}`, pullUrl(report))}`;
  const severity = `${SEVERITY_ICONS[finding.severity]} **${SEVERITY_NAMES[finding.severity]}**`;
  return {
    title: clip(withoutTriggers(safeLogLine(oneLine(finding.title))), TITLE_CHARS) || "Untitled finding",
    body: bounded((textChars) =>
      blocks(
        `${severity} in ${placeLink(finding, report)}${origin}.`,
        quoteOf(finding, textChars),
        ...partsOf(finding).map(({ label, text }) => blocks(`### ${label}`, safeMarkdown(clip(text, textChars)))),
        briefBlock(finding, report),
        signatureOf(finding, report),
      ),
    ),
  };
}
