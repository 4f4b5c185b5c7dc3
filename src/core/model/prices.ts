import type { Options, Price } from "../domain/options/schema.js";
import type { TokenUsage } from "../ports/llm.js";

/** Dollars per million tokens. The `prices` option overrides and extends it. */
const PRICES: Readonly<Record<string, Price>> = {
  "claude-opus-5-6": { input: 4, output: 20, cache_read: 0.2 },
  "claude-opus-5-5": { input: 4, output: 20, cache_read: 0.2 },
  "claude-opus-5": { input: 5, output: 25 },
  "claude-opus-4-8": { input: 5, output: 25 },
  "claude-opus-4-7": { input: 5, output: 25 },
  "claude-opus-4-6": { input: 5, output: 25 },
  "claude-sonnet-5-6": { input: 2, output: 10 },
  "claude-sonnet-5-5": { input: 2, output: 10, cache_read: 0.1 },
  "claude-fable-5-2": { input: 8, output: 40 },
  "deepseek-flash": { input: 0.3, output: 1.2, cache_write: 0.3 },
};

const CACHE_READ_FACTOR = 0.1;
const CACHE_WRITE_FACTOR = 1.25;

export function priceOf(model: string, overrides: Options["prices"]): Price | undefined {
  const prices = new Map(Object.entries({ ...PRICES, ...overrides }));
  return prices.get(model) ?? prices.get(model.replace(/-\d{8}$/, ""));
}

export function costOf(usage: TokenUsage, price: Price): number {
  const { input, output, cache_read = input * CACHE_READ_FACTOR, cache_write = input * CACHE_WRITE_FACTOR } = price;
  const micro =
    usage.inputTokens * input +
    usage.cacheReadTokens * cache_read +
    usage.cacheWriteTokens * cache_write +
    usage.outputTokens * output;
  return micro / 1e6;
}

/** The most that one token of input can cost, whatever the cache does with it. */
export function dearestInput(price: Price): number {
  return Math.max(price.input, price.cache_read ?? 0, price.cache_write ?? price.input * CACHE_WRITE_FACTOR) / 1e6;
}
