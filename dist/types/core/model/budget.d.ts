import type { Price } from "../options/schema.js";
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
    /** Without an amount, the whole reservation counts as spent. */
    settle(spent?: Amount): void;
}
export declare const NOTHING: Amount;
/** Hard limits on tokens and dollars. A call reserves the most that it can cost before it is made. */
export declare class Budget {
    private readonly limits;
    private spent;
    private readonly inFlight;
    private readonly admitted;
    private waiting;
    constructor(limits: Limits);
    /** Waits for calls in flight, which mostly cost far less than they reserved, before it shrinks or refuses a claim. */
    reserve(claim: Claim): Promise<Reservation>;
    /** Whether what has not been spent would cover the claim. */
    affords(claim: Claim): boolean;
    /**
     * Starts a piece of work beside others only if all of them are expected to finish. Near the limit, batches thus run
     * one by one, and the budget ends with whole batches verified rather than with many begun.
     */
    admit<T>(expected: Amount, work: () => Promise<T>): Promise<T>;
    private passes;
    /** The output tokens that fit after the claim's input. */
    private room;
    private exhausted;
    private change;
    private wake;
}
