import type { SearchMatch } from "../ports.js";
/** Searched for along with the names, so that generated files are known without being read. */
export declare const GENERATED_MARKS: string[];
/** Vendored, generated, minified or a test's data, by its path. */
export declare function isNoisePath(path: string): boolean;
export declare function marksGenerated({ line, text }: SearchMatch): boolean;
