import { InquestError } from "../domain/errors.js";
import type { Price } from "../domain/options/schema.js";
import { dearestInput, mostCostOf } from "./prices.js";

export interface Amount {
  tokens: number;
  dollars: number;
}

export interface Limits extends Amount {
  /** The option that set the dollar limit. */
  dollarOption: "max_cost_usd" | "max_pr_cost_usd";
}

export interface Claim {
  /** The most that the input can count. */
  inputTokens: number;
  outputTokens: number;
  price: Price | undefined;
  /** What must be left after the call, for the work that has to follow it. */
  keep?: Amount;
}

export interface Reservation {
  /** Less than was claimed when only that much is left. */
  outputTokens: number;
  /** The most that the call can cost. */
  dollars: number;
  /** Without an amount, the whole reservation counts as spent. */
  settle(spent?: Amount): void;
}

export const NOTHING: Amount = { tokens: 0, dollars: 0 };

/** With less room than this to answer in, a call is not worth its input. */
const LEAST_OUTPUT_TOKENS = 2000;

/** Keeping more than this share back would let a small budget review nothing. */
const MOST_KEPT = 1 / 3;

export function total(amounts: Iterable<Amount>): Amount {
  return [...amounts].reduce((a, b) => ({ tokens: a.tokens + b.tokens, dollars: a.dollars + b.dollars }), NOTHING);
}

/** Hard limits on tokens and dollars. A call reserves the most that it can cost before it is made. */
export class Budget {
  private spent = NOTHING;
  private readonly inFlight = new Set<Amount>();
  private readonly admitted = new Set<Amount>();
  private readonly waiting: (() => void)[] = [];

  constructor(private readonly limits: Limits) {}

  /** Waits for calls in flight, which mostly cost far less than they reserved, before it shrinks or refuses a claim. */
  async reserve(claim: Claim): Promise<Reservation> {
    while (this.room(claim, this.inFlight) < claim.outputTokens && this.inFlight.size > 0) await this.change();
    if (!this.affords(claim)) throw this.exhausted(claim);

    const outputTokens = Math.min(claim.outputTokens, this.room(claim, this.inFlight));
    const { inputTokens, price } = claim;
    const dollars = mostCostOf(price, inputTokens, outputTokens);
    const held = { tokens: inputTokens + outputTokens, dollars };
    this.inFlight.add(held);
    return {
      outputTokens,
      dollars,
      settle: (spent = held) => {
        this.inFlight.delete(held);
        this.spent = total([this.spent, spent]);
        this.wake();
      },
    };
  }

  /** Whether what has not been spent would cover the claim. */
  affords(claim: Claim): boolean {
    return this.room(claim, []) >= Math.min(claim.outputTokens, LEAST_OUTPUT_TOKENS);
  }

  /**
   * Starts a piece of work beside others only if all of them are expected to finish. Near the limit, batches thus run
   * one by one, and the budget ends with whole batches verified rather than with many begun.
   */
  async admit<T>(expected: Amount, work: () => Promise<T>): Promise<T> {
    const share = { ...expected };
    while (this.admitted.size > 0 && this.passes(total([this.spent, share, ...this.admitted]))) await this.change();
    this.admitted.add(share);
    try {
      return await work();
    } finally {
      this.admitted.delete(share);
      this.wake();
    }
  }

  private passes(amount: Amount): boolean {
    return amount.tokens > this.limits.tokens || amount.dollars > this.limits.dollars;
  }

  /** The output tokens that fit after the claim's input. */
  private room({ inputTokens, price, keep = NOTHING }: Claim, held: Iterable<Amount>): number {
    const used = total([this.spent, ...held]);
    const left = (unit: keyof Amount): number =>
      this.limits[unit] - used[unit] - Math.min(keep[unit], this.limits[unit] * MOST_KEPT);
    const byTokens = left("tokens") - inputTokens;
    if (!price) return Math.floor(byTokens);
    const dollars = left("dollars") - inputTokens * dearestInput(price);
    const byDollars = dollars < 0 ? -1 : price.output === 0 ? Infinity : (dollars * 1e6) / price.output;
    return Math.floor(Math.min(byTokens, byDollars));
  }

  private exhausted(claim: Claim): InquestError {
    const option = this.affords({ ...claim, price: undefined }) ? this.limits.dollarOption : "max_total_tokens";
    return new InquestError(
      "BUDGET_EXHAUSTED",
      `the next model call could have passed ${option}.`,
      `Raise ${option}, or review less.`,
    );
  }

  private change(): Promise<void> {
    return new Promise((resolve) => this.waiting.push(resolve));
  }

  private wake(): void {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
}
