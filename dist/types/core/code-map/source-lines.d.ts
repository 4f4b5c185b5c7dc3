/** A longer line is minified code or data. The bound also keeps the patterns that read lines quick. */
export declare const MAX_CODE_LINE_CHARS = 300;
export declare function wordsOf(line: string): RegExpExecArray[];
/** A name of several words, such as `maxRetries` or `MAX_RETRIES`, which prose and unrelated code seldom hold. */
export declare function isCompound(name: string): boolean;
export declare function isComment(line: string): boolean;
export declare function inString(line: string, index: number): boolean;
/** Whether a line looks like the declaration of the name that starts at `index`. */
export declare function declares(path: string, line: string, name: string, index: number): boolean;
