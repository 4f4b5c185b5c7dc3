/** 96 bits of SHA-256 over the values as JSON: too many for an author to make two patches collide. */
export declare function digest(...values: unknown[]): string;
