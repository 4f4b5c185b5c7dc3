import { type ChangedFile } from "../diff/change.js";
import type { Options } from "../options/schema.js";
import type { Tree } from "../ports.js";
import { type Reader } from "../repository/reader.js";
/** `rules` says which rules still read a file that the model does not. */
export type Treatment = {
    outcome: "reviewed";
} | {
    outcome: "excluded" | "unreviewed";
    reason: string;
    rules?: "all" | "secrets";
};
export interface Triage {
    options: Options;
    reader: Reader;
    /** The files as they were before the change. For a review of whole files, as they are. */
    before: Tree;
    /** The .gitattributes that the change did not write. */
    attributes: string;
    modelReads: boolean;
}
/** Decides what becomes of each changed file. Nothing that the change writes into a file can exclude that file. */
export declare function triageWith({ options, reader, before, attributes, modelReads, }: Triage): (file: ChangedFile) => Promise<Treatment>;
