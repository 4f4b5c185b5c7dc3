/** The valid name that a mistyped one most resembles. */
export declare function nearest(typed: string, valid: readonly string[]): string;
