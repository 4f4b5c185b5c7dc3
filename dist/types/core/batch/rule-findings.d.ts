import { type ChangedFile } from "../diff/change.js";
import { type BatchResult } from "../merge/analysis.js";
import type { Run } from "../prepare/prepare.js";
import { type Finding } from "../report/finding.js";
import { type RuleHit } from "../rules/index.js";
export declare function findingOf(run: Run, path: string, hit: RuleHit, source?: Finding["source"]): Promise<Finding>;
/** The rules read the raw text. Only what they report is redacted. */
export declare function checkFile(run: Run, file: ChangedFile, families?: "all" | "secrets"): Promise<Partial<BatchResult>>;
export declare function checkFiles(run: Run, files: readonly {
    file: ChangedFile;
    rules?: "all" | "secrets";
}[]): Promise<BatchResult>;
/** What belongs to no batch: files that only the rules read, and the change's lack of tests. */
export declare function checkOutsideBatches(run: Run): Promise<BatchResult>;
