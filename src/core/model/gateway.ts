import { hasCode, InquestError, toInquestError } from "../domain/errors.js";
import type { Options } from "../domain/options/schema.js";
import type { Notice, StageUsage } from "../domain/report/schema.js";
import { plural } from "../domain/text/lines.js";
import { estimateTokens } from "../domain/text/tokens.js";
import { type Clock, systemClock, withTimeout } from "../ports/clock.js";
import { type LlmClient, type LlmTurn, ModelError, type TokenUsage } from "../ports/llm.js";
import type { Redactor } from "../ports/secrets.js";
import type { ModelCall } from "../ports/store.js";
import { cancelled, type Deadlines, deadlinesOf, limitsOf, type Models, modelsOf, timeExhausted } from "./allowance.js";
import { type Amount, Budget, type Claim, NOTHING } from "./budget.js";
import { Fallback } from "./fallback.js";
import { InputMeter, partsOf, type Prompt, userTextsOf } from "./input-meter.js";
import { costOf, limitPriceOf, priceOf, unknownPriceNote } from "./prices.js";
import type { Prompts } from "./prompts.js";
import { chargeOf, inputTokensOf, NO_TOKENS, totalTokensOf } from "./usage.js";
import { WarmUp } from "./warm-up.js";

export interface GatewaySettings {
  llm: LlmClient;
  options: Options;
  redactor: Redactor;
  /** When the run's time began, in milliseconds since the epoch. */
  startedAt: number;
  clock?: Clock;
  signal?: AbortSignal;
  /** Dollars that earlier runs on the pull request spent. */
  spentBefore?: number;
  onCharge?: (usd: number) => void;
  onCall?: (call: ModelCall) => Promise<void>;
}

export interface Call extends Prompt {
  stage: string;
  label: string;
  maxOutputTokens: number;
  /** The budget to leave for the stages that follow. */
  keep?: Amount;
}

/** One run's way to the model: every call through it is within the limits, counted and recorded. */
export class Gateway {
  readonly models: Models;
  readonly budget: Budget;
  readonly deadlines: Deadlines;
  readonly redactor: Redactor;
  readonly spent: StageUsage[] = [];
  private readonly meter = new InputMeter();
  private readonly warmUp = new WarmUp();
  private readonly recorded = new Set<string>();
  private readonly caveats = new Map<string, Notice>();
  private readonly fallback: Fallback;
  private readonly clock: Clock;
  private uncounted = 0;
  private estimated = 0;
  private fatal?: InquestError;

  constructor(private readonly settings: GatewaySettings) {
    const { options, startedAt, clock = systemClock } = settings;
    this.models = modelsOf(options);
    this.budget = new Budget(limitsOf(options, settings.spentBefore));
    this.deadlines = deadlinesOf(options, startedAt);
    this.redactor = settings.redactor;
    this.fallback = new Fallback(options.fallback_model);
    this.clock = clock;
  }

  complete(wanted: Call): Promise<LlmTurn> {
    return this.fallback.complete(wanted, async (call) => {
      const begun = await this.warmUp.turnOf(call);
      return this.send(call, begun).finally(begun);
    });
  }

  /** Whether this call should be the conversation's last: there is no time or money for two more like it. */
  nearLimit(call: Call): boolean {
    const deadline = call.stage === "review" ? this.deadlines.review : this.deadlines.calls - 30_000;
    const claim = this.claimOf(call);
    return this.clock.now() > deadline || !this.budget.affords({ ...claim, inputTokens: claim.inputTokens * 3 });
  }

  /** Where the calls were not as the options ask, and where the usage that was counted may differ from the bill. */
  notices(): Notice[] {
    const doubts = [
      this.uncounted > 0 &&
        `${plural(this.uncounted, "failed call")} may have been billed. The limits count each in full; the usage shown does not.`,
      this.estimated > 0 &&
        `The endpoint reported no usage for ${plural(this.estimated, "call")}, so tokens and cost are estimates.`,
    ];
    return [
      ...this.fallback.notices(),
      ...this.caveats.values(),
      ...doubts.flatMap((message) => (message ? [{ code: "USAGE_INEXACT", level: "info" as const, message }] : [])),
    ];
  }

  private warn(code: string, message: string): void {
    this.caveats.set(message, { code, level: "warning", message });
  }

  private reasonToStop(): InquestError | undefined {
    if (this.settings.signal?.aborted) return cancelled();
    return this.clock.now() >= this.deadlines.calls ? timeExhausted() : this.fatal;
  }

  private claimOf(call: Call): Claim {
    const inputTokens = this.meter.ceiling(call);
    const price = limitPriceOf(call.model, this.settings.options, inputTokens);
    return { inputTokens, outputTokens: call.maxOutputTokens, price, keep: call.keep };
  }

  private async send(call: Call, onStart: () => void): Promise<LlmTurn> {
    const { llm, options, signal: outer } = this.settings;
    const deadline = this.deadlines.calls;
    let stop = this.reasonToStop();
    if (stop) throw stop;
    const claim = this.claimOf(call);
    const reservation = await this.budget.reserve(claim);
    // A call that was stopped while it waited for its share is never sent, and so costs nothing.
    stop = this.reasonToStop();
    if (stop) {
      reservation.settle(NOTHING);
      throw stop;
    }
    const startedAt = this.clock.now();
    const { model, system, tools, messages } = call;
    const limits = { maxOutputTokens: reservation.outputTokens, deadline };
    // A timer may fire a millisecond early, and the next call must find the deadline passed.
    const time = { clock: this.clock, ms: deadline - startedAt + 1, reason: timeExhausted(), signal: outer };
    let turn: LlmTurn;
    try {
      turn = await withTimeout(time, (signal) =>
        llm.complete({ model, system, tools, messages, ...limits, signal, onStart }),
      );
    } catch (thrown) {
      const error = outer?.aborted && thrown === outer.reason ? cancelled() : toInquestError(thrown);
      const maybeBilled = !(error instanceof ModelError) || error.maybeBilled;
      if (maybeBilled) this.uncounted++;
      reservation.settle(maybeBilled ? undefined : NOTHING);
      // Every later batch would get the same answer.
      if (
        call.stage === "review" &&
        hasCode(error, "MODEL_AUTH_FAILED", "MODEL_NOT_FOUND", "MODEL_RETENTION_REQUIRED", "MODEL_QUOTA_EXCEEDED")
      ) {
        this.fatal = error;
      }
      await this.record(call, startedAt, NO_TOKENS, error.code, error.message, maybeBilled ? reservation.dollars : 0);
      throw error;
    }
    const response = JSON.stringify({ text: turn.text, toolCalls: turn.toolCalls });
    if (turn.usage) this.meter.record(call, inputTokensOf(turn.usage));
    else this.estimated++;
    const usage = turn.usage ?? {
      ...NO_TOKENS,
      inputTokens: estimateTokens(partsOf(call).join("")),
      outputTokens: estimateTokens(response),
    };
    const price = limitPriceOf(model, options, inputTokensOf(usage));
    const dollars = price ? costOf(usage, price) : 0;
    const assumed = price !== undefined && !priceOf(model, options);
    if (assumed) this.warn("PRICE_ASSUMED", unknownPriceNote(model, options));
    if (turn.caveat) this.warn("MODEL_LIMITED", turn.caveat);
    reservation.settle({ tokens: totalTokensOf(usage), dollars });
    await this.record(call, startedAt, usage, turn.stop, response, assumed ? dollars : 0);
    return turn;
  }

  private async record(
    call: Call,
    startedAt: number,
    usage: TokenUsage,
    outcome: string,
    response: string,
    maybeBilledUsd: number,
  ): Promise<void> {
    const { stage, label, model } = call;
    const price = priceOf(model, this.settings.options, inputTokensOf(usage));
    const costUsd = price ? costOf(usage, price) : null;
    const durationMs = this.clock.now() - startedAt;
    const sequence = this.spent.push({
      stage,
      calls: 1,
      ...usage,
      totalTokens: totalTokensOf(usage),
      costUsd,
      ...(maybeBilledUsd > 0 && { maybeBilledUsd }),
      durationMs,
    });
    this.settings.onCharge?.(chargeOf({ costUsd, maybeBilledUsd }));
    if (!this.settings.onCall) return;

    const sent = [call.system, ...call.messages.flatMap(userTextsOf)];
    const fresh = sent.filter((text) => !this.recorded.has(text));
    for (const text of fresh) this.recorded.add(text);
    await this.settings.onCall({
      sequence,
      stage,
      label,
      model,
      startedAt: new Date(startedAt).toISOString(),
      durationMs,
      usage,
      costUsd,
      outcome,
      request: fresh.join("\n\n"),
      response: await this.redactor.redact(response),
    });
  }
}

/** All that a step needs in order to call a model. The gateway holds the model's use so far. */
export interface ModelAccess {
  gateway: Gateway;
  prompts: Prompts;
  options: Options;
}
