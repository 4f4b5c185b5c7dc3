import type { Options, Price } from "../options/schema.js";
import type { TokenUsage } from "./conversation.js";
export declare function priceOf(model: string, overrides: Options["prices"]): Price | undefined;
export declare function costOf(usage: TokenUsage, price: Price): number;
/** The most that one token of input can cost, whatever the cache does with it. */
export declare function dearestInput(price: Price): number;
