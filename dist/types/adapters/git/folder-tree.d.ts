import type { FileContent, Tree } from "../../core/ports.js";
/** A folder that is no repository. It lists and searches `listed`, and reads what `readable` allows. */
export declare function folderTree(root: string, listed: () => readonly string[], readable: (path: string) => boolean): Tree;
export declare function textsOf(contents: Iterable<readonly [string, FileContent]>): Map<string, string>;
