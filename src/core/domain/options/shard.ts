import type { Options } from "./schema.js";

/** `index` counts from 1. An unsharded review is shard 1 of 1. */
export interface Shard {
  index: number;
  count: number;
}

export function shardOf(options: Pick<Options, "shard">): Shard {
  const [index = 1, count = 1] = options.shard?.split("/").map(Number) ?? [];
  return { index, count };
}
