import type { Tree } from "../core/ports.js";
export { type LocalOptions, type LocalSource, openLocal, type Workspace } from "./git/index.js";
export { createLlmClient } from "./llm/index.js";
export { type DockerSettings, dockerSandbox } from "./sandbox/index.js";
export { secretScanner } from "./secrets/index.js";
export { treeSitter } from "./syntax/tree-sitter.js";
/** Inquest's own prompts and skills, for the `bundled` port. */
export declare function bundledTree(): Tree;
