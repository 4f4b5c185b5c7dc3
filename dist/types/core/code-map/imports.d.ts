export declare function withoutExtension(path: string): string;
/** The path by which a file is imported. */
export declare function moduleOf(path: string): string;
/** The modules that a line of the file at `path` may import, as paths: from the root if relative, else as written. */
export declare function importsOn(path: string, line: string): string[];
/** An import leaves out the source root (`src/main/java`) or adds a prefix (`example.com/shop`), so ends are compared. */
export declare function importsFile(modules: readonly string[], path: string): boolean;
