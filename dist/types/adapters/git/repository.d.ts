import type { Tree } from "../../core/ports.js";
import { Blobs } from "./blobs.js";
import type { Git } from "./git.js";
/** One repository's commits, index and work tree, each as a `Tree`. */
export declare class Repository {
    readonly git: Git;
    readonly blobs: Blobs;
    /** Changed files that count as text whatever their bytes are. Comparing fills it. */
    readonly textPaths: Set<string>;
    private readonly indexEntries;
    /** Tracked files that are still on disk. */
    readonly tracked: () => Promise<string[]>;
    /** Files that are neither tracked nor ignored. A nested repository counts as one. */
    readonly untracked: () => Promise<string[]>;
    constructor(git: Git);
    commitTree(commit: string): Tree;
    indexTree(): Tree;
    /** The tracked files on disk. Of the others only `alsoReadable` can be read, and none is listed or searched. */
    workTree(alsoReadable?: readonly string[]): Tree;
    /** The work tree with its untracked files, since new configuration should count before it is added. */
    checkout(): Tree;
    private readFile;
    private storedTree;
    private entries;
}
