import { closest } from "fastest-levenshtein";

/** The valid name that a mistyped one most resembles. */
export function nearest(typed: string, valid: readonly string[]): string {
  return closest(typed.toLowerCase(), valid);
}
