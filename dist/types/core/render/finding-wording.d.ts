import { type Dropped, type Finding, type Lens, type Severity, type Vote } from "../report/finding.js";
export interface Part {
    label: string;
    text: string;
}
export declare const SEVERITY_NAMES: Record<Severity, string>;
export declare const LENS_QUESTIONS: Record<Lens, string>;
export declare const VOTE_NAMES: Record<Vote["outcome"], string>;
export declare const DROP_CAUSES: Record<Dropped["cause"], string>;
/** A finding's prose in reading order, what is wrong first. A part with no text is left out. */
export declare function partsOf(finding: Finding): Part[];
export declare function replacementOf(finding: Finding): string | undefined;
/** `src/pay.ts:3-5`, or as much of it as is known. */
export declare function placeOf({ file, line, endLine }: {
    file?: string;
    line?: number;
    endLine?: number;
}): string;
export declare function confidenceOf(finding: Finding): string;
/** What sort of finding it is. */
export declare function tagsOf(finding: Finding): string[];
/** Why to believe a finding. It may hold a rule's id, which is untrusted. */
export declare function groundsOf(finding: Finding): string[];
/** `Fixed`, `Dismissed by NAME`. Whatever shows it must keep the name from becoming a mention. */
export declare function stateOf(finding: Finding): string;
/** A quote without the indentation that all its lines share. */
export declare function dedent(code: string): string;
