import { type ChangedFile, type Side } from "../diff/change.js";
import type { PrContext } from "../ports.js";
import type { Redactor } from "../redact/redactor.js";
import type { Reader } from "./reader.js";
/** One side of a file, redacted. */
export interface Document {
    /** Line n is at index n - 1. Where only the patch is at hand, the lines that it does not show are holes. */
    lines: readonly (string | undefined)[];
    /** The whole text, if it is at hand. */
    text?: string;
}
/** Files by line number: what the model is shown, and what its quotes are checked against. */
export declare class Documents {
    private readonly pr;
    private readonly reader;
    private readonly redactor;
    readonly changed: ReadonlyMap<string, ChangedFile>;
    constructor(pr: PrContext, reader: Reader, redactor: Redactor);
    /** Empty for a file that the model may not see. */
    open(path: string, side: Side): Promise<Document>;
    /** For findings of the rules, which also read what is withheld from the model. */
    openForReport(path: string, side: Side): Promise<Document>;
    private fromHunks;
}
