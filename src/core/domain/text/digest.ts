import { createHash } from "node:crypto";

/** 96 bits of SHA-256 over the values as JSON: too many for an author to make two patches collide. */
export function digest(...values: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 24);
}
