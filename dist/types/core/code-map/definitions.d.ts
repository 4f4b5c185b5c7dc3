import type { Tree } from "../ports.js";
import type { Outliner } from "./outline.js";
export interface Definition {
    path: string;
    line: number;
    endLine: number;
    signature: string;
}
/** Where `Foo`, `Foo.bar` or `Foo::bar` is declared: the project's own code first, then tests, then vendored code. */
export declare function findDefinitions(symbol: string, sources: {
    head: Tree;
    outliner: Outliner;
}): Promise<{
    definitions: Definition[];
    truncated: boolean;
}>;
