// The part of Pydantic's genai-prices that Inquest reads. The package takes long to load, so the bundle holds only
// what `priceTable` returns, worked out when it is built.
import { type ConditionalPrice, findProvider, type MatchLogic, type ModelPrice } from "@pydantic/genai-prices";
import type { Price } from "../domain/options/schema.js";
import { escapeRegExp } from "../domain/text/plain-text.js";

/** It holds from the date `since`, for a call with more than `above` tokens of input. */
export interface Rate extends Price {
  since?: string;
  above?: number;
}

/** Each pattern is the source of a regular expression. */
export interface Seller {
  id: string;
  urlPattern: string;
  /** Matches the models that this seller makes, if it makes any. */
  makes?: string;
  /** Of a model's rates, the last that holds is the price. */
  models: { pattern: string; rates: Rate[] }[];
}

const MAKERS = ["anthropic", "openai", "google", "x-ai", "deepseek", "mistral", "moonshotai", "minimax", "zhipuai"];
const HOSTS = ["aws", "azure", "openrouter", "groq", "together", "fireworks", "cerebras", "zai"];

export function priceTable(): Seller[] {
  return [...MAKERS, ...HOSTS].map((id) => {
    const seller = findProvider({ providerId: id });
    if (seller?.id !== id) throw new Error(`genai-prices has no provider ${id}`);
    return {
      id,
      urlPattern: `^(?:${seller.api_pattern})`,
      ...(MAKERS.includes(id) && seller.model_match && { makes: patternOf(seller.model_match) }),
      models: seller.models.map(({ match, prices }) => ({
        pattern: patternOf(match),
        rates: ratesOf(Array.isArray(prices) ? prices : [{ prices }]),
      })),
    };
  });
}

function patternOf(match: MatchLogic): string {
  if ("or" in match) return match.or.map(patternOf).join("|");
  if ("and" in match) return `^${match.and.map((each) => `(?=.*(?:${patternOf(each)}))`).join("")}`;
  if ("equals" in match) return `^${escapeRegExp(match.equals)}$`;
  if ("starts_with" in match) return `^${escapeRegExp(match.starts_with)}`;
  if ("ends_with" in match) return `${escapeRegExp(match.ends_with)}$`;
  return "contains" in match ? escapeRegExp(match.contains) : match.regex;
}

/** A price that changes with the hour is taken at its dearest, since a limit must hold at any hour. */
function ratesOf(periods: ConditionalPrice[]): Rate[] {
  const rates = periods.map(({ constraint, prices }) =>
    tiersOf(prices).map((rate) => ({
      ...rate,
      ...(constraint?.type === "start_date" && { since: constraint.start_date }),
    })),
  );
  const hourly = periods.some(({ constraint }) => constraint?.type === "time_of_date");
  return hourly ? (rates.toSorted((a, b) => (b[0]?.output ?? 0) - (a[0]?.output ?? 0))[0] ?? []) : rates.flat();
}

function tiersOf(prices: ModelPrice): Rate[] {
  if (Object.keys(prices).length === 0) return [{ input: 0, output: 0 }];
  const starts = Object.values(prices).flatMap((each) => (typeof each === "object" ? each.tiers : []));
  return [...new Set([0, ...starts.map(({ start }) => start)])]
    .sort((a, b) => a - b)
    .flatMap((above) => {
      const [input, output, read, write] = ["input", "output", "cache_read", "cache_write"].map((kind) => {
        const price = prices[`${kind}_mtok`];
        if (typeof price !== "object") return price;
        return price.tiers.findLast(({ start }) => start <= above)?.price ?? price.base;
      });
      if (input === undefined || output === undefined) return [];
      // Where the table names no price for the cache, its tokens cost what any input does.
      return [{ input, output, cache_read: read ?? input, cache_write: write ?? input, ...(above > 0 && { above }) }];
    });
}
