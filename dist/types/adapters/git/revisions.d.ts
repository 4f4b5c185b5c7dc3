import type { Change } from "../../core/diff/change.js";
import type { PrContext } from "../../core/ports.js";
import type { Git } from "./git.js";
import type { Repository } from "./repository.js";
export declare function findCommit(git: Git, ref: string): Promise<string | undefined>;
export declare function requireCommit(git: Git, ref: string): Promise<string>;
/** What `head` adds to the history that it shares with `base`. */
export declare function rangeContext(repository: Repository, base: string, head: string): Promise<PrContext>;
export declare function commitsContext(repository: Repository, change: Required<Omit<Change, "files">>): Promise<PrContext>;
