import type { Briefing } from "../batch/briefing.js";
import type { BatchResult } from "../merge/analysis.js";
import type { LookUp } from "../model/tool-desk.js";
import type { ModelRun } from "../prepare/prepare.js";
import { type Finding } from "../report/finding.js";
export type Verified = Pick<BatchResult, "findings" | "dropped" | "notices"> & {
    lookUps: LookUp[];
};
/** Cross-examines the findings that would be shown. Doubt, or a failed call, keeps a finding. */
export declare function verifyFindings(run: ModelRun, briefing: Briefing, findings: readonly Finding[], label: string): Promise<Verified>;
