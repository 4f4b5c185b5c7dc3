import { once } from "../core/domain/text/memoise.js";
import type { Tree } from "../core/ports/repository.js";
import { memoryTree } from "../core/repository/memory.js";
import { bundledFiles } from "./assets/index.js";

/** Inquest's own prompts and skills, for the `bundled` port. */
export const bundledTree: () => Tree = once(() => memoryTree(bundledFiles()));
