import type { Amount } from "../../model/budget.js";
import type { TokenUsage } from "../../ports/llm.js";
import { costOf, priceOf } from "../../model/prices.js";
import type { Prefix } from "../../model/stage.js";
import { NO_TOKENS, totalTokensOf } from "../../model/usage.js";
import type { Options } from "../../domain/options/schema.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import { modelsOf } from "../../model/allowance.js";

// A batch is expected to have three findings that are upheld, and to look nothing up. The outputs allow for thinking.
const FINDINGS = 3;
const PLAN = { inputTokens: 200, outputTokens: 500 };
const REVIEW = { inputTokens: 1500, outputTokens: 5000 };
const VERDICT = { inputTokens: 350, outputTokens: 800 };

export interface Forecast {
  review: Amount;
  verify: Amount;
  /** False when `dollars` leaves out a model whose price is unknown. */
  priced: boolean;
}

export function forecast({ system, tools, material }: Prefix, options: Options): Forecast {
  const models = modelsOf(options);
  const prefixTokens = estimateTokens(system + JSON.stringify(tools) + material);
  const amountOf = (model: string, calls: Partial<TokenUsage>[], warm: boolean): Amount => {
    const price = priceOf(model, options.prices);
    const usages = calls.map((call, index) => ({
      ...NO_TOKENS,
      ...call,
      [warm || index > 0 ? "cacheReadTokens" : "cacheWriteTokens"]: prefixTokens,
    }));
    return {
      tokens: usages.reduce((sum, usage) => sum + totalTokensOf(usage), 0),
      dollars: usages.reduce((sum, usage) => sum + (price ? costOf(usage, price) : 0), 0),
    };
  };
  const verdicts = Array.from({ length: FINDINGS * Math.ceil(options.verify_votes / 2) }, () => VERDICT);
  return {
    review: amountOf(models.review, options.max_related_files > 0 ? [PLAN, REVIEW] : [REVIEW], false),
    verify: amountOf(models.verify, verdicts, models.verify === models.review),
    priced: [models.review, models.verify].every((model) => priceOf(model, options.prices)),
  };
}
