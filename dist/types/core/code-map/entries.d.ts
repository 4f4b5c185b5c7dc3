import type { Tree } from "../ports.js";
import type { Outliner } from "./outline.js";
import type { RelatedFile } from "./rank.js";
/** The best entries that fit in `maxTokens`, under a heading for each file. */
export declare function describeFiles(files: readonly RelatedFile[], { head, outliner }: {
    head: Tree;
    outliner: Outliner;
}, otherChanged: ReadonlySet<string>, maxTokens: number): Promise<string>;
