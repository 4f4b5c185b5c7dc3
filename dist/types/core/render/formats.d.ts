import type { Report } from "../report/schema.js";
import { type TerminalOptions } from "./terminal.js";
export declare const FORMATS: readonly ["terminal", "markdown", "json", "sarif", "html"];
export type Format = (typeof FORMATS)[number];
/** A whole document that ends in a line feed, and is safe to print in a terminal or a job's log. */
export declare function renderReport(report: Report, format: Format, options?: TerminalOptions): string;
