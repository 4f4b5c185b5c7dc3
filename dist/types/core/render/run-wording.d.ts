import type { FilterDecision, Notice, Report, SandboxRun } from "../report/schema.js";
export declare const DECISIONS: Record<FilterDecision["decision"], string>;
export declare function costOf(dollars: number | null): string;
export declare function durationOf(milliseconds: number): string;
/** A notice's message without its code, which an error's message repeats and views show apart. */
export declare function noticeText({ code, message }: Notice): string;
export declare function commandOf({ skill, script, args }: Pick<SandboxRun, "skill" | "script" | "args">): string;
export declare function runFactsOf(run: SandboxRun): string[];
/** The first `limit` names, and how many more there are. */
export declare function someOf(names: string[], limit: number, show: (name: string) => string): string;
/** How the review was made. `show` makes each untrusted name safe for the view. */
export declare function factsOf(report: Report, show: (name: string) => string, limit?: number): string[];
