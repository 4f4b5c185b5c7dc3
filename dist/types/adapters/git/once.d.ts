/** Computes on first use, and only then. */
export declare function once<T extends object>(compute: () => T): () => T;
