import type { Finding } from "../domain/report/finding.js";
import type { Report } from "../domain/report/schema.js";
import type { Capabilities } from "../ports/forge.js";
import { briefBlock } from "./agent.js";
import { safeSuggestion } from "./escape.js";
import {
  bounded,
  proseOf,
  replacementBlock,
  reproducedMark,
  reproductionBlock,
  SEVERITY_ICONS,
  signatureOf,
  titleOf,
} from "./finding-markdown.js";
import { replacementOf, SEVERITY_NAMES } from "./finding-wording.js";
import { blocks, dotted } from "./layout.js";

/** A suggestion replaces exactly the lines that the comment is on, and removed lines cannot take one. */
function suggestionOf(finding: Finding, textChars: number, fence: Capabilities["suggestionFence"]): string | undefined {
  const replacement = replacementOf(finding);
  const { anchor, line, endLine, side } = finding;
  if (!fence || replacement === undefined || replacement.length > textChars) return undefined;
  if (side !== "head" || anchor?.line !== line || anchor.endLine !== endLine) return undefined;
  return safeSuggestion(replacement.replace(/\r?\n$/, ""), fence(endLine - line + 1));
}

/** The comment on a finding's lines. The host shows the code above it, so the quote is not repeated. */
export function renderInlineComment(finding: Finding, report: Report, { suggestionFence }: Capabilities): string {
  return bounded((textChars) =>
    blocks(
      dotted(
        `${SEVERITY_ICONS[finding.severity]} **${SEVERITY_NAMES[finding.severity]}: ${titleOf(finding)}**`,
        reproducedMark(finding),
      ),
      proseOf(finding, textChars),
      suggestionOf(finding, textChars, suggestionFence) ?? replacementBlock(finding, textChars),
      reproductionBlock(finding, textChars),
      briefBlock(finding, report),
      signatureOf(finding, report),
    ),
  );
}
