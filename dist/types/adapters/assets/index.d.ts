import type { Language } from "../../core/ports.js";
import type { Files } from "../../core/repository/memory.js";
/** By path from the project's root, such as `prompts/system.md`. */
export declare function bundledFiles(): Files;
export declare function wasmModule(name: Language | "runtime"): Uint8Array;
