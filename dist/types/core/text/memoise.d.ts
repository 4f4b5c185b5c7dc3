/** Remembers a function's results for the most recently used texts, up to `maxChars` of them. */
export declare function memoise<T>(maxChars: number, compute: (text: string) => T): (text: string) => T;
