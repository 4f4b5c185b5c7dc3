import type { PrContext, Tree } from "../ports.js";
/** Texts by path. */
export type Files = Readonly<Record<string, string>>;
export declare function memoryTree(files: Files): Tree;
/** The change from one set of files to another. */
export declare function memoryContext(base: Files, head: Files, { title, body }?: {
    title?: string | undefined;
    body?: string | undefined;
}): PrContext;
