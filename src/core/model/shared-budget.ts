// A budget that outlasts a run, such as an account's for a month. Runs in other processes draw on it at the same time.
import type { Options } from "../domain/options/schema.js";
import { type LlmClient, ModelError } from "../ports/llm.js";
import { modelsOf } from "./allowance.js";
import { InputMeter } from "./input-meter.js";
import { costOf, limitPriceOf, mostCostOf } from "./prices.js";
import { inputTokensOf } from "./usage.js";

/** Sets dollars aside, or rejects with a `ModelError`. What it gives replaces them with what was spent, and never rejects. */
export type Reserve = (usd: number, signal: AbortSignal) => Promise<(spentUsd: number) => Promise<void>>;

/** About the ceiling of a review call's input on a small change. */
const SMALL_INPUT_TOKENS = 20_000;

function mostCost(model: string, inputTokens: number, outputTokens: number, options: Options): number {
  return mostCostOf(limitPriceOf(model, options, inputTokens), inputTokens, outputTokens);
}

/** With fewer dollars than this, a review's first call would be refused. */
export function leastReviewBudget(options: Options): number {
  return mostCost(modelsOf(options).review, SMALL_INPUT_TOKENS, options.max_output_tokens, options);
}

/** The same client, with the most that each call can cost reserved before it is sent. */
export function withinSharedBudget(llm: LlmClient, options: Options, reserve: Reserve): LlmClient {
  const meter = new InputMeter();
  return {
    async complete(request) {
      const { model, maxOutputTokens, signal } = request;
      let usd = mostCost(model, meter.ceiling(request), maxOutputTokens, options);
      const settle = await reserve(usd, signal);
      try {
        const turn = await llm.complete(request);
        if (turn.usage) {
          meter.record(request, inputTokensOf(turn.usage));
          const price = limitPriceOf(model, options, inputTokensOf(turn.usage));
          usd = price ? costOf(turn.usage, price) : 0;
        }
        return turn;
      } catch (error) {
        if (error instanceof ModelError && !error.maybeBilled) usd = 0;
        throw error;
      } finally {
        await settle(usd);
      }
    },
  };
}
