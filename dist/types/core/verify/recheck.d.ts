import { type Run } from "../prepare/prepare.js";
import { type Finding } from "../report/finding.js";
import type { Notice } from "../report/schema.js";
export interface Rechecked {
    findings: Finding[];
    notices: Notice[];
}
/** Marks an earlier finding fixed on evidence only, and never because the model did not mention it again. */
export declare function recheck(run: Run): Promise<Rechecked>;
