import type { Notice } from "../report/schema.js";
import { type Source } from "./source.js";
export interface Guideline {
    path: string;
    /** The folder that it governs, with a closing slash. */
    scope: string;
    text: string;
}
/** Every guideline in the repository, outer folders first. */
export declare function readGuidelines(source: Source): Promise<{
    guidelines: Guideline[];
    notices: Notice[];
}>;
/** The guidelines that govern some paths, within the budget. */
export declare function guidelinesFor(paths: readonly string[], all: readonly Guideline[]): {
    text: string;
    notices: Notice[];
};
