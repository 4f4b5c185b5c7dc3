// `inquest/adapters`: ready-made ports for people who build another shell. What is exported here stays compatible.
export type { Workspace } from "../core/ports/repository.js";
export { bundledTree } from "./bundled-tree.js";
export { type LocalOptions, type LocalSource, openLocal } from "./git/index.js";
export { createLlmClient } from "./llm/index.js";
export { type DockerSettings, dockerSandbox } from "./sandbox/index.js";
export { secretScanner } from "./secrets/index.js";
export { treeSitter } from "./syntax/tree-sitter.js";
