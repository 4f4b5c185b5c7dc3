import type { Tree } from "../ports.js";
/** Empty for a file that cannot be read as text: the code map then has nothing to say of it. */
export declare function readText(tree: Tree, path: string): Promise<string>;
