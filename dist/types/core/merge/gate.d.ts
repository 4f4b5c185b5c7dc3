import { type Finding } from "../report/finding.js";
import { type Report, type Setup } from "../report/schema.js";
/** Whether the finding, while it is open, fails the gate. */
export declare function holdsGate(finding: Finding, { failOn, minConfidence }: Pick<Setup, "failOn" | "minConfidence">): boolean;
/** Brings the gate and the risk into line with the findings' states. Call it again when a state changes. */
export declare function settle(report: Report): Report;
