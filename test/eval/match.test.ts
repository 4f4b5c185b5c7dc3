import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { isNear, matchOneToOne, nearPairs, type Pair } from "../../src/eval/match.js";

const at = (line: number, endLine = line, file = "a.go") => ({ file, side: "head" as const, line, endLine });

function largestByTrial([first, ...rest]: Pair[]): number {
  if (!first) return 0;
  const free = rest.filter(({ label, finding }) => label !== first.label && finding !== first.finding);
  return Math.max(largestByTrial(rest), 1 + largestByTrial(free));
}

describe("matching", () => {
  it("needs the same file and side, and lines within the tolerance", () => {
    expect([at(5, 10), at(20, 30), at(12), at(1, 99)].map((each) => isNear(at(10, 20), each, 0))).not.toContain(false);
    const apart = [at(9), at(21), at(12, 12, "b.go"), { ...at(12), side: "base" as const }];
    expect(apart.map((each) => isNear(at(10, 20), each, 0))).not.toContain(true);
    expect([at(7), at(8), at(22), at(23)].map((each) => isNear(at(10, 20), each, 2))).toEqual([
      false,
      true,
      true,
      false,
    ]);
  });

  it("gives a finding to the label that is most like it, and to no other", () => {
    expect(matchOneToOne(nearPairs([at(1, 50), at(7)], [at(7)], 0))).toEqual([{ label: 1, finding: 0 }]);
  });

  it("moves a match aside to make room for another", () => {
    expect(matchOneToOne(nearPairs([at(5, 6), at(1, 4)], [at(4, 6), at(6, 30)], 0))).toEqual([
      { label: 0, finding: 1 },
      { label: 1, finding: 0 },
    ]);
  });

  it("finds as many pairs as trying every combination does", () => {
    const pair = fc.record({ label: fc.nat(5), finding: fc.nat(5) });
    fc.assert(
      fc.property(fc.array(pair, { maxLength: 14, size: "max" }), (candidates) => {
        const pairs = matchOneToOne(candidates);
        const most = largestByTrial(candidates);
        expect(pairs).toHaveLength(most);
        expect(new Set(pairs.map(({ label }) => label)).size).toBe(most);
        expect(new Set(pairs.map(({ finding }) => finding)).size).toBe(most);
        for (const each of pairs) expect(candidates).toContainEqual(each);
      }),
    );
  });
});
