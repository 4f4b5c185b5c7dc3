import type { Tree } from "../ports.js";
import type { Redactor } from "../redact/redactor.js";
/** A check that prints more is stopped. */
export declare const MAX_OUTPUT_BYTES: number;
/** The lines of these files that hold a secret, each with its redacted form. */
export declare function secretLinesOf(tree: Tree, paths: readonly string[], redactor: Redactor): Promise<Map<string, string>>;
/** It is redacted whole and then cut, because a slice of a key does not look like one. Nor does a line that a tool echoes. */
export declare function tidyOutput(raw: string, redactor: Redactor, secretLines: ReadonlyMap<string, string>): Promise<{
    output: string;
    truncated: boolean;
}>;
/** At least one page. A page ends at a line's end where one is near. */
export declare function pagesOf(output: string): string[];
