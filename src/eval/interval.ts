/** The normal quantile of a two-sided 95% interval. */
const Z = 1.959963984540054;

export interface Interval {
  value: number;
  low: number;
  high: number;
}

/** `count` of `total`, in one case or in all. */
export interface Share {
  count: number;
  total: number;
}

/** `estimate` is null when there was nothing to count. */
export type Rate = Share & { estimate: Interval | null };

export function sum<T>(items: readonly T[], amount: (item: T) => number): number {
  return items.reduce((running, item) => running + amount(item), 0);
}

function wilson(value: number, size: number): Interval {
  const spread = Z ** 2 / size;
  const middle = (value + spread / 2) / (1 + spread);
  const half = Math.sqrt(spread * value * (1 - value) + spread ** 2 / 4) / (1 + spread);
  return { value, low: value === 0 ? 0 : middle - half, high: value === 1 ? 1 : middle + half };
}

/**
 * A pooled share with Wilson's interval. What is found in one change is not independent, so the sample is shrunk by
 * the design effect: how much more the cases vary than independent draws would. It never grows.
 */
export function rateOf(shares: readonly Share[]): Rate {
  const cases = shares.filter((share) => share.total > 0);
  const count = sum(cases, (share) => share.count);
  const total = sum(cases, (share) => share.total);
  if (total === 0) return { count, total, estimate: null };
  const value = count / total;
  const independent = total * value * (1 - value);
  const squares = sum(cases, (share) => (share.count - value * share.total) ** 2);
  const effect = cases.length > 1 && independent > 0 ? (squares * cases.length) / (cases.length - 1) / independent : 1;
  return { count, total, estimate: wilson(value, total / Math.max(1, effect)) };
}

/** F1 is 2J / (1 + J), where J is the matches' share of all that was labelled or found. J's interval carries over. */
export function f1Of(cases: readonly { matched: number; labels: number; findings: number }[]): Interval | null {
  const { estimate } = rateOf(
    cases.map(({ matched, labels, findings }) => ({ count: matched, total: labels + findings - matched })),
  );
  const f1 = (share: number): number => (2 * share) / (1 + share);
  return estimate && { value: f1(estimate.value), low: f1(estimate.low), high: f1(estimate.high) };
}
