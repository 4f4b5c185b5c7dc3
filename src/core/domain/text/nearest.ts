import { closest, distance } from "fastest-levenshtein";

/** The valid name that a mistyped one most resembles. */
export function nearest(typed: string, valid: readonly string[]): string {
  return closest(typed.toLowerCase(), valid);
}

/** The name that was probably meant, after a slip of a letter or two or a name cut short. A far one would mislead. */
export function nearMiss(typed: string, valid: readonly string[]): string | undefined {
  const word = typed.toLowerCase();
  const isNear = (name: string): boolean =>
    distance(word, name) <= (word.length < 4 ? 1 : Math.max(2, Math.floor(word.length / 4))) ||
    (word.length >= 4 && name.startsWith(word));
  const near = valid.filter(isNear);
  return near.length > 0 ? nearest(word, near) : undefined;
}

export function didYouMean(typed: string, valid: readonly string[]): string | undefined {
  const meant = nearMiss(typed, valid);
  return meant && `Did you mean ${meant}?`;
}
