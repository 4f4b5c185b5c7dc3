import type { Report } from "../report/schema.js";
/** The open findings as SARIF 2.1.0. Leaving out a fixed or dismissed one is what closes its alert. */
export declare function renderSarif(report: Report): string;
