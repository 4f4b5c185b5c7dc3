import type { Workspace } from "./workspace.js";
export type LocalSource = {
    kind: "work_tree";
} | {
    kind: "staged";
} | {
    kind: "range";
    base: string;
    head?: string | undefined;
} | {
    kind: "files";
    paths: readonly string[];
} | {
    kind: "full";
} | {
    kind: "diff";
    text: string;
};
export interface LocalOptions {
    /** Trust this revision instead of the checkout. */
    configRef?: string | undefined;
    signal?: AbortSignal | undefined;
}
/** Opens a change in, or beside, the folder `dir`. Nothing is written. */
export declare function openLocal(dir: string, source: LocalSource, options?: LocalOptions): Promise<Workspace>;
