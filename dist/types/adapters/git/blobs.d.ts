import { type Blob } from "./content.js";
import type { Git } from "./git.js";
/** Reads blobs through one `git cat-file --batch`, and keeps those used last. */
export declare class Blobs {
    private readonly git;
    private readonly cache;
    private cachedBytes;
    private readonly inTurn;
    private readonly unanswered;
    private batch;
    private closed;
    constructor(git: Git);
    read(id: string): Promise<Blob>;
    close(): Promise<void>;
    private receive;
    private start;
    private stop;
    private remember;
}
