import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  InputMeter,
  ModelError
} from "./chunk-LQFNJ5A3.js";
import {
  inputTokensOf
} from "./chunk-FWZ2ZK32.js";
import {
  costOf,
  limitPriceOf,
  modelsOf,
  mostCostOf
} from "./chunk-TMBDV7C4.js";

// src/core/model/shared-budget.ts
var SMALL_INPUT_TOKENS = 2e4;
function mostCost(model, inputTokens, outputTokens, options) {
  return mostCostOf(limitPriceOf(model, options, inputTokens), inputTokens, outputTokens);
}
function leastReviewBudget(options) {
  return mostCost(modelsOf(options).review, SMALL_INPUT_TOKENS, options.max_output_tokens, options);
}
function withinSharedBudget(llm, options, reserve) {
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
    }
  };
}

export {
  leastReviewBudget,
  withinSharedBudget
};
