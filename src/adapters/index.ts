// `inquest/adapters`: ready-made ports for people who build another shell. What is exported here stays compatible.
export type { Workspace } from "../core/ports/repository.js";
export { bundledTree } from "./bundled-tree.js";
export { createForge } from "./forge/index.js";
export type { ForgeSettings, RepositoryName } from "./forge/settings.js";
export { type LocalOptions, type LocalSource, openLocal } from "./git/local.js";
export { createLlmClient } from "./llm/index.js";
export { type DockerSettings, dockerSandbox } from "./sandbox/index.js";
export { secretScanner } from "./secrets/index.js";
export { redactorFor, secretsIn } from "./secrets/own.js";
export { withStore } from "./store/lend.js";
export { treeSitter } from "./syntax/tree-sitter.js";
