import type { Language } from "../ports.js";
/** What the code map knows of a language. Lists hold the grammar's node types. */
export interface LanguageFacts {
    /** Files of one family can use each other's names. */
    family: string;
    functions: string[];
    types: string[];
    /** A name and a value: a function when the value is one, else a variable, unless it is local. */
    bindings: string[];
    /** Functions without a name. What is bound inside them is local. */
    closures: string[];
    /** A parent that belongs to the declaration, such as a decorator's. */
    wrappers?: string[];
    /** Types that only mention a name when they have no body, as in `struct stat *s`. */
    needBody?: string[];
    /** Files in one folder see each other's names without an import. */
    folderIsPackage?: boolean;
    /** Lines that probably declare a name, which is written `§`. They spare a parse of every file that mentions it. */
    declares: RegExp[];
}
export declare const FACTS: Record<Language, LanguageFacts>;
/** For a language with no grammar here: Kotlin, Swift, shell, SQL, Protocol Buffers and the like. */
export declare const DECLARES_IN_ANY_LANGUAGE: RegExp[];
export declare function factsOf(path: string): LanguageFacts | undefined;
