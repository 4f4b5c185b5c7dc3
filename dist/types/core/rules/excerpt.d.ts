import type { ChangedFile, DiffLine } from "../diff/change.js";
import type { Place } from "./hit.js";
/** A run of the head side's lines: the whole file or, with only a patch at hand, what one hunk shows. */
export interface Excerpt {
    text: string;
    firstLine: number;
    whole: boolean;
}
export declare function excerptsOf(file: ChangedFile, headText: string | undefined): Excerpt[];
/** What a file's hunks did, by line of the head side. */
export declare class Edits {
    readonly added: Set<number>;
    readonly removed: DiffLine[];
    /** The text of the hunks, context included. */
    readonly shown: string;
    private readonly touched;
    constructor(file: ChangedFile);
    /** A removal just past the last line counts: in Python that is where a function's end was. */
    touches({ line, endLine }: Place): boolean;
    removedFrom({ line, endLine }: Place): DiffLine[];
    /** The first run of added lines in a place. */
    addedIn({ line, endLine }: Place): Place | undefined;
}
/** What a check is given. */
export interface Subject {
    path: string;
    excerpt: Excerpt;
    edits: Edits;
    baseText: string | undefined;
}
