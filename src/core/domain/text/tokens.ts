/** A typical count for code and English, for sizing and estimates. Hard limits do not rest on it. */
export function estimateTokens(text: string): number {
  return Math.ceil(Buffer.byteLength(text) / 4);
}
