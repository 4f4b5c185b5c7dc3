import { type Outliner } from "../code-map/index.js";
import { type ChangedFile, type Side } from "../diff/change.js";
import type { Finding } from "../report/finding.js";
import type { Document, Documents } from "../repository/documents.js";
export interface Places {
    documents: Documents;
    outliner: Outliner;
}
export interface Span {
    line: number;
    endLine: number;
}
/** `distance` is how far it lies from the model's line: less is better. `reading` is the form of the quote that matched. */
export interface QuoteMatch {
    span: Span;
    distance: number;
    reading: string;
}
export type Place = Pick<Finding, "id" | "file" | "side" | "line" | "endLine" | "anchor" | "declaration" | "evidence" | "snippet">;
/** The occurrence of a quote that is nearest to `hint`. On the base side, only one that holds a removed line counts. */
export declare function findQuote(document: Document, file: ChangedFile | undefined, side: Side, quote: string, hint: number): QuoteMatch | undefined;
/** All that follows from where a finding is. Its evidence becomes the file's own lines, not the model's copy of them. */
export declare function placeOf({ documents, outliner }: Places, file: string, side: Side, document: Document, span: Span): Promise<Place>;
