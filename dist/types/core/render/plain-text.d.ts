/** Spells control characters out. Removing them would hide the very thing that a finding may be about. */
export declare function visible(text: string): string;
export declare function oneLine(text: string): string;
/** Puts `guard` inside `##[`, and before a `::` that starts a line, so that a GitHub runner reads neither. */
export declare function withoutCommands(text: string, guard?: string): string;
/** Indented JSON that is safe to print in a terminal or a job's log, and parses to exactly the value given. */
export declare function printableJson(value: unknown): string;
