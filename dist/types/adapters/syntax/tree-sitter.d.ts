import type { Syntax } from "../../core/ports.js";
/** tree-sitter as WebAssembly. A grammar is loaded when the first file needs it. */
export declare const treeSitter: Syntax;
