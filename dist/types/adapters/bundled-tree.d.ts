import type { Tree } from "../core/ports.js";
/** Inquest's own prompts and skills, for the `bundled` port. */
export declare function bundledTree(): Tree;
