import type { Location } from "./case.js";

/** A label and a finding that may be the same thing, by their places in their lists. */
export interface Pair {
  label: number;
  finding: number;
}

/** The ranges share a line, or would if one were `tolerance` lines longer. */
export function isNear(a: Location, b: Location, tolerance: number): boolean {
  return a.file === b.file && a.side === b.side && Math.max(a.line - b.endLine, b.line - a.endLine) <= tolerance;
}

/** Every pair that is near, the most alike ranges first. */
export function nearPairs(labels: readonly Location[], findings: readonly Location[], tolerance: number): Pair[] {
  return labels
    .flatMap((a, label) =>
      findings.flatMap((b, finding) => {
        const offset = Math.abs(a.line - b.line) + Math.abs(a.endLine - b.endLine);
        return isNear(a, b, tolerance) ? { label, finding, offset } : [];
      }),
    )
    .sort((a, b) => a.offset - b.offset)
    .map(({ label, finding }) => ({ label, finding }));
}

/**
 * The most pairs in which no label and no finding occurs twice, by augmenting paths. Taking them greedily would let
 * the order of the findings change the score.
 */
export function matchOneToOne(candidates: readonly Pair[]): Pair[] {
  const labelOf = new Map<number, number>();
  const seat = (label: number, tried: Set<number>): boolean => {
    const own = candidates.filter((pair) => pair.label === label).map((pair) => pair.finding);
    for (const finding of [...own.filter((each) => !labelOf.has(each)), ...own]) {
      if (tried.has(finding)) continue;
      tried.add(finding);
      const holder = labelOf.get(finding);
      if (holder === undefined || seat(holder, tried)) {
        labelOf.set(finding, label);
        return true;
      }
    }
    return false;
  };
  for (const label of new Set(candidates.map((pair) => pair.label))) seat(label, new Set());
  return [...labelOf].map(([finding, label]) => ({ label, finding })).sort((a, b) => a.label - b.label);
}
