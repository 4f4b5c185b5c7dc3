import type { Report } from "../report/schema.js";
/** The whole report with nothing capped, for a file or standard output. */
export declare function renderMarkdown(report: Report): string;
