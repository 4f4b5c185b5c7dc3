import { type Places } from "../ground/place.js";
import { type Finding } from "../report/finding.js";
import type { Selection } from "./select.js";
/** An earlier finding at the lines where its quote now is, or `undefined` if the quote is gone. */
export declare function relocate(finding: Finding, places: Places, candidates?: readonly string[]): Promise<Finding | undefined>;
/** Earlier findings stay whether or not their files are read again. A warning lasts only while its file's patch does. */
export declare function carryOver(findings: readonly Finding[], places: Places, selection: Selection, minConfidence: number): Promise<Finding[]>;
