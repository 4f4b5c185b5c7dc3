import { type ChangedFile } from "../diff/change.js";
import type { Syntax, Tree } from "../ports.js";
import type { Outliner } from "./outline.js";
/** How the change touches a name, and how much the name's other places then matter. */
export declare const STAKES: {
    /** Its declaration is gone, or its first line changed. */
    redeclared: number;
    /** Its body changed. */
    changed: number;
    /** One of its members changed. */
    container: number;
    /** Removed lines use it, and no added line does. */
    dropped: number;
    used: number;
};
export type Touch = keyof typeof STAKES;
/** A changed file, and the names that lead from it to others. */
export interface Subject {
    path: string;
    previousPath: string;
    imports: string[];
    names: Map<string, Touch>;
    /** Every name that the file declares, changed or not. */
    declared: Set<string>;
}
export interface Sources {
    base: Tree;
    head: Tree;
    outliner: Outliner;
    syntax: Syntax;
}
export declare function subjectOf(file: ChangedFile, { base, head, outliner, syntax }: Sources): Promise<Subject>;
