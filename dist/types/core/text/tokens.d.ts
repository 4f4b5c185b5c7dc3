/** A typical count for code and English, for sizing and estimates. Hard limits do not rest on it. */
export declare function estimateTokens(text: string): number;
