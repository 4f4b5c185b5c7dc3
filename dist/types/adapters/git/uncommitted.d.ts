import type { PrContext } from "../../core/ports.js";
import type { Repository } from "./repository.js";
export declare function stagedContext(repository: Repository): Promise<PrContext>;
export declare function workTreeContext(repository: Repository): Promise<PrContext>;
