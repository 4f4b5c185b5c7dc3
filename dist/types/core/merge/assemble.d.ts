import type { Run } from "../prepare/prepare.js";
import type { Rechecked } from "../verify/recheck.js";
import type { Analysis, BatchResult } from "./analysis.js";
/** A finished run as plain, redacted JSON. */
export declare function assemble(run: Run, results: BatchResult[], earlier: Rechecked): Promise<Analysis>;
