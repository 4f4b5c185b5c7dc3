import type { ChangedFile } from "../diff/change.js";
import type { Run } from "../prepare/prepare.js";
import type { Finding } from "../report/finding.js";
export declare function section(heading: string, body: string | readonly string[]): string;
/** What the author says that the change does. */
export declare function description({ subject, ports }: Run): Promise<string>;
/** The changed files that the batch does not show, so that the model does not take them for missing. */
export declare function otherFiles({ selection }: Run, files: readonly ChangedFile[]): string[];
/** What the model should not say again: the rules' findings, earlier reviews', and what the team has dismissed. */
export declare function alreadySaid(run: Run, files: readonly ChangedFile[], ruleFindings: readonly Finding[]): string[];
