export declare const NO_FILE = "/dev/null";
/** Undoes git's quoting, in which an octal escape is one byte of UTF-8. */
export declare function unquote(name: string): string;
/** The name on a `---` or `+++` line, without the time or revision that may follow it. */
export declare function labelName(label: string): string;
/**
 * The path in `diff --git OLD NEW`, when both name the same file. A name can hold spaces and ` b/`, so the line is
 * split where its halves agree: outright when there are no prefixes, or else after their first folder.
 */
export declare function gitHeaderPath(names: string): string | undefined;
/** The path of a file that two names describe, as in `diff -ru old new` or `diff -u x.orig x`. */
export declare function pathOfPair(before: string, after: string): string;
/** The path in `Binary files OLD and NEW differ`. */
export declare function binaryNotePath(names: string): string | undefined;
/** A path that cannot lead out of the root. */
export declare function rooted(path: string): string;
