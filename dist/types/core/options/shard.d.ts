import type { Options } from "./schema.js";
/** `index` counts from 1. An unsharded review is shard 1 of 1. */
export interface Shard {
    index: number;
    count: number;
}
export declare function shardOf(options: Pick<Options, "shard">): Shard;
