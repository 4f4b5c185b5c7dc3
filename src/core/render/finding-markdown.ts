import type { Finding, Severity } from "../domain/report/finding.js";
import { isReproduced } from "../domain/report/proof.js";
import type { Report } from "../domain/report/schema.js";
import { languageOf } from "../domain/paths/language.js";
import { clip } from "../domain/text/lines.js";
import { safeCode, safeCodeBlock, safeInline, safeLabelled, safeMarkdown } from "./escape.js";
import { dedent, groundsOf, type Part, partsOf, placeOf, replacementOf, tagsOf } from "./finding-wording.js";
import { blocks, collapsed, dotted, link, small } from "./layout.js";
import { permalink } from "./links.js";
import { exhibitsOf, proofHeadline, proofRemark } from "./proof-wording.js";
import { provenanceOf } from "./report-wording.js";

export const SEVERITY_ICONS: Record<Severity, string> = { blocker: "🔴", major: "🟠", minor: "🟡" };

/** How much of one text a comment shows. */
export const TEXT_CHARS = 3000;
export const LINE_CHARS = 300;

/** With its marker, this still fits the shortest `maxBodyChars` that a forge may have. */
const BODY_CHARS = 32_768;
const MAX_URL_CHARS = 2000;

/** Escaping can make a text several times longer, so a body that comes out too long is made again from less. */
export function bounded(render: (textChars: number) => string): string {
  const body = render(TEXT_CHARS);
  return body.length <= BODY_CHARS ? body : render(LINE_CHARS);
}

export function titleOf(finding: Finding): string {
  return safeInline(clip(finding.title, LINE_CHARS)) || "Untitled";
}

export function placeLink(finding: Finding, report: Report): string {
  const url = permalink(finding, report);
  const label = safeCode(placeOf({ ...finding, file: clip(finding.file, LINE_CHARS) }));
  return link(label, url !== undefined && url.length <= MAX_URL_CHARS ? url : undefined);
}

export function quoteOf(finding: Finding, textChars: number): string {
  const quote = dedent(finding.evidence);
  return quote === "" ? "" : safeCodeBlock(clip(quote, textChars), languageOf(finding.file));
}

export function labelledParts(parts: Part[], textChars: number): string {
  return blocks(...parts.map(({ label, text }) => safeLabelled(label, clip(text, textChars))));
}

/** A general finding's description follows from its title and needs no label. */
export function proseOf(finding: Finding, textChars: number): string {
  if (finding.kind === "architectural") return labelledParts(partsOf(finding), textChars);
  const fix = partsOf({ ...finding, description: "" });
  return blocks(safeMarkdown(clip(finding.description, textChars)), labelledParts(fix, textChars));
}

/** The replacement as code to read, where it cannot be a suggestion to apply. */
export function replacementBlock(finding: Finding, textChars: number): string {
  const replacement = replacementOf(finding);
  return replacement ? safeCodeBlock(clip(dedent(replacement), textChars), languageOf(finding.file)) : "";
}

export function reproducedMark(finding: Finding): string {
  return isReproduced(finding) ? "✅ **Reproduced**" : "";
}

/** The test, its command and its output, folded. A test is of use only whole, so it has more room than prose. */
export function proofBlock(finding: Pick<Finding, "proof">, textChars: number): string {
  const { proof } = finding;
  const headline = proofHeadline(finding);
  if (!proof || headline === undefined) return "";
  const exhibits = exhibitsOf(proof).map(({ kind, label, text }) => {
    const language = { file: languageOf(label), command: "sh", output: "text", fix: "diff" }[kind];
    const caption = kind === "file" ? safeCode(clip(label, LINE_CHARS)) : `**${label}**`;
    return blocks(caption, safeCodeBlock(clip(text, textChars * 3), language));
  });
  return collapsed(headline, blocks(...exhibits, safeMarkdown(clip(proofRemark(proof), textChars))));
}

/** A comment shows only a test that proves something. A failed attempt is in the full report. */
export function reproductionBlock(finding: Pick<Finding, "proof">, textChars: number): string {
  return isReproduced(finding) ? proofBlock(finding, textChars) : "";
}

export function groundsLine(finding: Finding): string {
  return dotted(...tagsOf(finding), ...groundsOf(finding).map((ground) => safeInline(clip(ground, LINE_CHARS))));
}

/** The last line of a finding that stands alone, away from the summary. */
export function signatureOf(finding: Finding, report: Report): string {
  return small(dotted("Inquest", groundsLine(finding), ...provenanceOf(report).map((sentence) => `**${sentence}**`)));
}
