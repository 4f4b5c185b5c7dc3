import { type BatchResult } from "../merge/analysis.js";
import { type LookUp } from "../model/tool-desk.js";
import type { Run } from "../prepare/prepare.js";
import type { Briefing } from "./briefing.js";
/** What the model read beside its briefing. */
export interface Consulted {
    paths: string[];
    lookUps: LookUp[];
}
/** The stored result of the same batch, provided that every file and look-up behind it would read the same today. */
export declare function cachedResult(run: Run, briefing: Briefing): Promise<BatchResult | undefined>;
export declare function cacheResult(run: Run, briefing: Briefing, result: BatchResult, consulted: Consulted): Promise<void>;
