import { InquestError } from "../errors.js";
export declare function invalidAt(line: number, cause: string, fix: string): InquestError;
/** A position in a patch's lines. */
export declare class PatchCursor {
    private readonly lines;
    private index;
    constructor(text: string);
    get done(): boolean;
    get lineNumber(): number;
    /** A line without its carriage return. Past the end it is empty. */
    peek(ahead?: number): string;
    take(): string;
    /** Takes a line with its carriage return, which in a hunk may be the file's own. */
    takeRaw(): string;
    invalid(cause: string, fix: string): InquestError;
}
