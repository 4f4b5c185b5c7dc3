import type { PrContext } from "../../core/ports.js";
import type { Repository } from "./repository.js";
/** Whole files as a change. `names` are relative to `dir`; without them, it is every file of the repository. */
export declare function filesContext(dir: string, repository: Repository | undefined, names?: readonly string[]): Promise<PrContext>;
