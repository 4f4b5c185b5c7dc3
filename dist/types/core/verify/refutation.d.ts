import type { Verdict } from "../batch/submissions.js";
import { type Side } from "../diff/change.js";
import type { Run } from "../prepare/prepare.js";
import type { Vote } from "../report/finding.js";
/**
 * A refutation counts only if its quote exists on one of `sides`, and is more than a comment that the change added:
 * otherwise an author could talk a finding away with "this is safe".
 */
export declare function weigh(run: Run, verdict: Verdict, sides: readonly Side[]): Promise<Omit<Vote, "lens">>;
