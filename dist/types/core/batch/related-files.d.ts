import type { Run } from "../prepare/prepare.js";
import type { Briefing } from "./briefing.js";
/** Reads what a plan names, within the limits on files and characters. */
export declare function readRelated(run: Run, briefing: Briefing, named: readonly string[]): Promise<{
    paths: string[];
    listings: string[];
}>;
