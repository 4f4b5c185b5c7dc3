import { type ChangedFile } from "../diff/change.js";
import type { Run } from "../prepare/prepare.js";
import { type Finding, type Severity } from "../report/finding.js";
import type { SandboxRun } from "../report/schema.js";
export interface Reported {
    path: string;
    line: number;
    severity: Severity;
    message: string;
}
/** The lines of the form `path:line: severity: message`. */
export declare function reportedIn(output: string): Reported[];
/** What a static check reported on lines that these files add. */
export declare function findingsOf(run: Run, files: readonly ChangedFile[], record: SandboxRun): Promise<Finding[]>;
