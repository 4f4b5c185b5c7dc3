import { isLoopback } from "../domain/options/base-url.js";
import type { Options, Price } from "../domain/options/schema.js";
import { once, oncePerKey } from "../domain/text/memoise.js";
import type { TokenUsage } from "../ports/llm.js";
import { plainName } from "./model-name.js";
import { priceTable, type Rate, type Seller } from "./price-table.js";

type Market = Pick<Options, "provider" | "base_url" | "prices">;

/** Dollars per million tokens, for models that are newer than the table. */
const RECENT = new Map<string, Price>([
  ["claude-opus-5-6", { input: 4, output: 20, cache_read: 0.2 }],
  ["claude-sonnet-5-6", { input: 2, output: 10 }],
  ["claude-fable-5-2", { input: 8, output: 40 }],
]);

/** What the limits count for a model whose price is unknown. Few models cost more. */
const ASSUMED: Price = { input: 10, output: 50 };

const CLOUDS: Partial<Record<Options["provider"], string>> = {
  bedrock: "aws",
  vertex: "google",
  foundry: "azure",
  azure: "azure",
};

/** Bedrock asks this much more for any endpoint but the global one. */
const REGIONAL_FACTOR = 1.1;
const CACHE_READ_FACTOR = 0.1;
const CACHE_WRITE_FACTOR = 1.25;

const allSellers = once(priceTable);
const expressionOf = oncePerKey((pattern: string) => new RegExp(pattern, "i"));

/** The user's own price, or else the endpoint's, or else the maker's. Some models cost more for a long input. */
export function priceOf(model: string, market: Market, inputTokens = 0): Price | undefined {
  const given = new Map(Object.entries(market.prices));
  const name = plainName(model);
  const own = given.get(model) ?? given.get(model.replace(/-\d{8}$/, "")) ?? given.get(name);
  if (own) return own;
  // A tag, as in `deepseek-r1:8b`, marks a copy that runs here and is not the maker's service.
  if (name.includes(":") && isLoopback(market)) return undefined;

  const sellers = allSellers();
  const today = new Date().toISOString();
  const holds = ({ since = "", above = -1 }: Rate): boolean => since <= today && inputTokens > above;
  const priceAt = (seller: Seller | undefined, id: string): Price | undefined =>
    seller?.models.find(({ pattern }) => matches(pattern, id))?.rates.findLast(holds);
  const cloud = CLOUDS[market.provider];
  const host = sellers.find(({ id, urlPattern }) =>
    cloud ? id === cloud : matches(urlPattern, market.base_url ?? ""),
  );
  const maker = sellers.find(({ makes }) => makes !== undefined && matches(makes, name));
  const listed = priceAt(host, model);
  const list = listed ?? priceAt(maker, model) ?? priceAt(maker, name) ?? RECENT.get(name);
  return list && !listed && cloud === "aws" && !/\bglobal\./.test(model) ? regional(list) : list;
}

/** The price at which the dollar limits count a call. A server on this machine is taken to be free. */
export function limitPriceOf(model: string, market: Market, inputTokens = 0): Price | undefined {
  return priceOf(model, market, inputTokens) ?? (isLoopback(market) ? undefined : ASSUMED);
}

export function unknownPriceNote(model: string, market: Market): string {
  const effect = isLoopback(market)
    ? "and its endpoint is on this machine, so no dollar limit applies"
    : `so the dollar limits assume $${ASSUMED.input} in and $${ASSUMED.output} out per million tokens`;
  return `The price of ${model} is unknown, ${effect}. Give it in the prices option.`;
}

function matches(pattern: string, text: string): boolean {
  return expressionOf(pattern).test(text);
}

function regional({ input, output, cache_read, cache_write }: Price): Price {
  const raised = (rate: number): number => Number((rate * REGIONAL_FACTOR).toFixed(6));
  return {
    input: raised(input),
    output: raised(output),
    cache_read: cache_read && raised(cache_read),
    cache_write: cache_write && raised(cache_write),
  };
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

/** The most that a call of this size can cost. Without a price, nothing. */
export function mostCostOf(price: Price | undefined, inputTokens: number, outputTokens: number): number {
  return price ? inputTokens * dearestInput(price) + (outputTokens * price.output) / 1e6 : 0;
}

/** The most that one token of input can cost, whatever the cache does with it. */
export function dearestInput(price: Price): number {
  return Math.max(price.input, price.cache_read ?? 0, price.cache_write ?? price.input * CACHE_WRITE_FACTOR) / 1e6;
}
