import type { SandboxFile } from "../../core/sandbox/port.js";
/** Writes the files below `root`, a new folder, readable by the container's user whatever the umask is. */
export declare function stage(root: string, files: Iterable<SandboxFile> | AsyncIterable<SandboxFile>, signal: AbortSignal | undefined): Promise<void>;
