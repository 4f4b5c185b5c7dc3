export { bundledTree } from "./bundled-tree.js";
export { type LocalOptions, type LocalSource, openLocal, type Workspace } from "./git/index.js";
export { createLlmClient } from "./llm/index.js";
export { type DockerSettings, dockerSandbox } from "./sandbox/index.js";
export { secretScanner } from "./secrets/index.js";
export { treeSitter } from "./syntax/tree-sitter.js";
