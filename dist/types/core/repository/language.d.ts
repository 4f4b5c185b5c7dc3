import type { Language } from "../ports.js";
export declare const LANGUAGES: Language[];
/** The grammar that reads a file. C is read with the C++ grammar. */
export declare function languageOf(path: string): Language | undefined;
/** A file that its name shows to be text. A NUL byte does not make it binary, or an author could hide it with one. */
export declare function isSourcePath(path: string): boolean;
export declare function isTestPath(path: string): boolean;
