import type { Report } from "../report/schema.js";
import { type Analysis } from "./analysis.js";
/** One report from a run's analysis, or from its shards' in any order. It calls no model. */
export declare function merge(analyses: readonly Analysis[]): Report;
/** Where a shard ran twice, its later run counts. */
export declare function inShardOrder(analyses: readonly Analysis[]): {
    first: Analysis;
    shards: Analysis[];
};
