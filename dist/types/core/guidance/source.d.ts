import { type Change } from "../diff/change.js";
import type { FileContent, Tree } from "../ports.js";
import type { Notice } from "../report/schema.js";
import type { ReviewRequest } from "../request.js";
/** The files that guidelines and skills are read from. */
export interface Source {
    paths: readonly string[];
    /** Text comes with plain line ends and no byte-order mark. */
    read(path: string): Promise<FileContent>;
}
export declare const UNREADABLE: Record<Exclude<FileContent["kind"], "text">, string>;
export declare function sourceOf(paths: readonly string[], treeOf: (path: string) => Tree): Source;
/** The repository's guideline and skill files as they are without the change, less those that may not be sent. */
export declare function trustedSource(input: {
    trusted: Tree;
    base: Tree;
    change: Change;
    request: ReviewRequest;
}): Promise<Source & {
    notices: Notice[];
}>;
