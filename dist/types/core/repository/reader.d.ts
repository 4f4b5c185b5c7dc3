import type { Options } from "../options/schema.js";
import type { PrContext, Tree } from "../ports.js";
import type { Redactor } from "../redact/redactor.js";
/** The repository as the model may see it. A withheld file reads as `ignored`, and is neither listed nor searched. */
export interface Reader {
    head: Tree;
    base: Tree;
    /** Why the model may not see the path, if it may not. */
    withheld(path: string): string | undefined;
}
export declare const UNTRACKED = "git does not track it, and send_untracked is off";
/** A path as a model or a person typed it, in the form that trees use. */
export declare function tidyPath(typed: string): string;
export declare function createReader(pr: PrContext, options: Options, redactor: Redactor): Reader;
