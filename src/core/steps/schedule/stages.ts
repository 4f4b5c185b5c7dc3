import type { ChangedFile } from "../../domain/diff/change.js";
import { estimateTokens } from "../../domain/text/tokens.js";
import { modelsOf } from "../../model/allowance.js";
import { type Amount, total } from "../../model/budget.js";
import { costOf, limitPriceOf, priceOf } from "../../model/prices.js";
import type { Prefix } from "../../model/stage.js";
import { NO_TOKENS, totalTokensOf } from "../../model/usage.js";
import { brief } from "../brief/briefing.js";
import { planStage } from "../brief/plan.js";
import type { Briefing, Stage } from "../brief/stage.js";
import { huntStage } from "../hunt/hunt.js";
import { investigateStage } from "../investigate/investigate.js";
import { forBatch, type Plan, type Prepared } from "../prepare/prepare.js";
import { proveStage } from "../prove/prove.js";

/** The stages that share a batch's briefing, in the order in which they run. */
export function batchStages({ proves }: Plan): Stage[] {
  return [planStage, huntStage, ...(proves ? [proveStage] : []), investigateStage];
}

export interface Forecast {
  total: Amount;
  /** The investigation's part of the total, which the stages before it must leave in the budget. */
  investigation: Amount;
  /** False when the dollars rest on a price that is unknown. */
  priced: boolean;
}

/** What a batch is expected to cost, if nothing is looked up. Each model's first call writes the cache. */
export function forecast({ system, tools, material }: Prefix, plan: Plan): Forecast {
  const { options } = plan;
  const stages = batchStages(plan);
  const models = modelsOf(options);
  const prefixTokens = estimateTokens(system + JSON.stringify(tools) + material);
  const warm = new Set<string>();
  const amounts = stages.map(({ model, forecast: expected }) => {
    const price = limitPriceOf(models[model], options, prefixTokens);
    const calls = Array.from({ length: expected?.calls(options) ?? 0 }, (): Amount => {
      const cached = warm.has(models[model]) ? "cacheReadTokens" : "cacheWriteTokens";
      warm.add(models[model]);
      const usage = { ...NO_TOKENS, ...expected, [cached]: prefixTokens };
      return { tokens: totalTokensOf(usage), dollars: price ? costOf(usage, price) : 0 };
    });
    return total(calls);
  });
  return {
    total: total(amounts),
    investigation: total(amounts.slice(stages.indexOf(investigateStage))),
    priced: stages.every(({ model }) => priceOf(models[model], options)),
  };
}

/** A briefing on some files outside a batch's own run, as for a question or an estimate. */
export function briefOn(prepared: Prepared, files: readonly ChangedFile[]): Promise<Briefing> {
  return brief(forBatch(prepared, files), batchStages(prepared.plan), { files });
}
