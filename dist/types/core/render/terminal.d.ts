import type { Report } from "../report/schema.js";
export interface TerminalOptions {
    color: boolean;
    /** The terminal's columns. Prose is wrapped to them; code and paths never are. */
    width: number;
}
export declare const MAX_WIDTH = 110;
export declare function renderTerminal(report: Report, options: TerminalOptions): string;
