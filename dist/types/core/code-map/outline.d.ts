import type { Syntax } from "../ports.js";
import { type Declaration } from "./declaration.js";
export interface Outliner {
    /** A file's declarations in order of line, nested ones included. None for a language with no grammar. */
    outline(path: string, text: string): Promise<Declaration[]>;
}
export declare function createOutliner(syntax: Syntax): Outliner;
