import { InquestError } from "../domain/errors.js";
import { PROVIDERS } from "../domain/options/providers.js";
import { DEFAULT_MAX_COST_USD, type Options } from "../domain/options/schema.js";
import { shardOf } from "../domain/options/shard.js";
import type { Limits } from "./budget.js";
import { limitPriceOf } from "./prices.js";

export interface Models {
  review: string;
  verify: string;
  triage: string;
}

/** Moments of a run, in milliseconds since the epoch. */
export interface Deadlines {
  /** No review begins after this, which leaves time to verify what was found. */
  review: number;
  /** Every model call ends by this, which leaves time to publish. */
  calls: number;
}

const PUBLISH_SHARE = 0.15;
const MOST_PUBLISH_MS = 90_000;
const VERIFY_SHARE = 0.2;

export function modelsOf({ provider, model, verify_model, triage_model }: Options): Models {
  const review = model ?? PROVIDERS[provider].defaultModel;
  if (review === undefined)
    throw new InquestError("OPTION_INVALID", `the ${provider} provider has no default model.`, "Set the model option.");
  return { review, verify: verify_model ?? review, triage: triage_model ?? review };
}

/** Each model that a run may call, once. */
export function everyModel(options: Options): string[] {
  const models = Object.values({ ...modelsOf(options), fallback: options.fallback_model });
  return [...new Set(models)].filter((model) => model !== undefined);
}

/** This run's share of the limits, given what earlier runs on the pull request spent. */
export function limitsOf(options: Options, spentBefore = 0): Limits {
  const unpriced = everyModel(options).find((model) => !limitPriceOf(model, options));
  const limited = (["max_cost_usd", "max_pr_cost_usd"] as const).find((name) => options[name] !== undefined);
  if (unpriced !== undefined && limited) {
    throw new InquestError(
      "PRICE_UNKNOWN",
      `${limited} is set, but the price of ${unpriced} is unknown.`,
      `Give it in the prices option, as {${unpriced}: {input: 3, output: 15}}, or use max_total_tokens instead.`,
    );
  }
  const forRun = options.max_cost_usd ?? DEFAULT_MAX_COST_USD;
  const forPull = Math.max(0, (options.max_pr_cost_usd ?? Infinity) - spentBefore);
  const { count } = shardOf(options);
  return {
    tokens: Math.floor(options.max_total_tokens / count),
    dollars: Math.min(forRun, forPull) / count,
    dollarOption: forPull < forRun ? "max_pr_cost_usd" : "max_cost_usd",
  };
}

export function deadlinesOf(options: Options, startedAt: number): Deadlines {
  const whole = options.timeout_minutes * 60_000;
  const forCalls = whole - Math.min(whole * PUBLISH_SHARE, MOST_PUBLISH_MS);
  const forReview = options.verify_votes > 0 ? forCalls * (1 - VERIFY_SHARE) : forCalls;
  return { review: startedAt + forReview, calls: startedAt + forCalls };
}

/** The output limit of every call but a review's. */
export function shortOutputTokens(options: Options): number {
  return Math.ceil(options.max_output_tokens / 4);
}

export function timeExhausted(): InquestError {
  return new InquestError("TIME_EXHAUSTED", "the run reached timeout_minutes.", "Raise it, or review less.");
}

export function cancelled(): InquestError {
  return new InquestError("CANCELLED", "the run was cancelled.", "Run it again to finish the review.");
}

export function allowsLookUps({ structured_output, max_tool_calls }: Options): boolean {
  return structured_output === "tools" && max_tool_calls > 0;
}
