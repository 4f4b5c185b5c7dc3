import { describe, expect, it } from "vitest";
import { f1Of, rateOf } from "../../src/eval/interval.js";

const near = (value: number, low: number, high: number) => ({
  value: expect.closeTo(value, 4),
  low: expect.closeTo(low, 4),
  high: expect.closeTo(high, 4),
});
const shares = (...pairs: [number, number][]) => pairs.map(([count, total]) => ({ count, total }));

// The bounds were found by bisection of the score test's equation, not by the closed form that is under test.
describe("intervals", () => {
  it.each([
    [81, 263, 0.25529, 0.36621],
    [15, 148, 0.06239, 0.16049],
    [1, 29, 0.00611, 0.17176],
    [0, 20, 0, 0.16113],
    [20, 20, 0.83887, 1],
  ])("gives %i of %i Wilson's interval", (count, total, low, high) => {
    expect(rateOf([{ count, total }]).estimate).toEqual(near(count / total, low, high));
  });

  it("widens when the successes cluster in some cases", () => {
    expect(rateOf(shares([5, 5], [0, 5], [4, 6], [1, 8], [0, 0]))).toEqual({
      count: 10,
      total: 24,
      estimate: near(0.41667, 0.12751, 0.77733),
    });
  });

  it("does not narrow when the cases happen to agree", () => {
    expect(rateOf(shares([1, 2], [1, 2], [1, 2]))).toEqual(rateOf(shares([3, 6])));
  });

  it("has no estimate of nothing", () => {
    expect([rateOf(shares([0, 0])).estimate, f1Of([])]).toEqual([null, null]);
  });

  it("gives F1 as the harmonic mean of precision and recall", () => {
    const cases = [
      { matched: 2, labels: 4, findings: 3 },
      { matched: 0, labels: 2, findings: 1 },
      { matched: 3, labels: 3, findings: 4 },
    ];
    expect(f1Of(cases)).toEqual(near(2 / (8 / 5 + 9 / 5), 0.26227, 0.85164));
  });
});
