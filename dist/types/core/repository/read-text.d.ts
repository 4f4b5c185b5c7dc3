import type { Tree } from "../ports.js";
/** Empty for a file that cannot be read as text. */
export declare function readText(tree: Tree, path: string): Promise<string>;
