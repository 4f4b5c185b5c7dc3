import type { SearchMatch, Tree } from "../ports.js";
export interface Mention extends SearchMatch {
    name: string;
    /** The line looks like the name's declaration. */
    declares: boolean;
}
export interface Mentions {
    /** For each file, the lines of code that hold a term. */
    lines: Map<string, SearchMatch[]>;
    /** For each file, one line for each name: its declaration if there is one, else its first use. */
    byFile: Map<string, Map<string, Mention>>;
    /** In how many files each name stands. Where a name was too common to follow to the end, an estimate. */
    spread: Map<string, number>;
}
/** Where the names stand in code, outside generated files. */
export declare function findMentions(head: Tree, names: readonly string[], paths: readonly string[]): Promise<Mentions>;
