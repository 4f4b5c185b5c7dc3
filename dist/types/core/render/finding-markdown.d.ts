import type { Finding, Severity } from "../report/finding.js";
import type { Report } from "../report/schema.js";
import { type Part } from "./finding-wording.js";
export declare const SEVERITY_ICONS: Record<Severity, string>;
/** How much of one text a comment shows. */
export declare const TEXT_CHARS = 3000;
export declare const LINE_CHARS = 300;
/** Escaping can make a text several times longer, so a body that comes out too long is made again from less. */
export declare function bounded(render: (textChars: number) => string): string;
export declare function titleOf(finding: Finding): string;
export declare function placeLink(finding: Finding, report: Report): string;
export declare function quoteOf(finding: Finding, textChars: number): string;
export declare function labelledParts(parts: Part[], textChars: number): string;
/** A general finding's description follows from its title and needs no label. */
export declare function proseOf(finding: Finding, textChars: number): string;
/** The replacement as code to read, where it cannot be a suggestion to apply. */
export declare function replacementBlock(finding: Finding, textChars: number): string;
export declare function groundsLine(finding: Finding): string;
/** The last line of a finding that stands alone, away from the summary. */
export declare function signatureOf(finding: Finding, report: Report): string;
