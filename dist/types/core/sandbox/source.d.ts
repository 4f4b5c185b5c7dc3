import type { Tree } from "../ports.js";
import type { SandboxFile } from "./port.js";
/** The text of `paths`, not redacted, since masks would break the code. Whatever is not text is added to `omitted`. */
export declare function copyOf(tree: Tree, paths: readonly string[], omitted: string[]): AsyncIterable<SandboxFile>;
