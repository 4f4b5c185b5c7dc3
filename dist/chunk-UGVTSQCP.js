import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  MAX_OUTPUT_BYTES,
  copyOf,
  readResult
} from "./chunk-7RTGWF43.js";
import {
  createReader
} from "./chunk-ZZGMATVI.js";
import {
  require_dist
} from "./chunk-22EXZH74.js";
import {
  InputMeter,
  ModelError,
  estimateTokens,
  partsOf,
  userTextsOf
} from "./chunk-LQFNJ5A3.js";
import {
  readText
} from "./chunk-7W6MS7KO.js";
import {
  NO_TOKENS,
  chargeOf,
  inputTokensOf,
  totalTokensOf
} from "./chunk-FWZ2ZK32.js";
import {
  cancelled,
  costOf,
  deadlinesOf,
  dearestInput,
  limitPriceOf,
  limitsOf,
  modelsOf,
  mostCostOf,
  priceOf,
  timeExhausted,
  unknownPriceNote
} from "./chunk-TMBDV7C4.js";
import {
  systemClock,
  withTimeout
} from "./chunk-CMOF76F5.js";
import {
  digest
} from "./chunk-VFEGSCOC.js";
import {
  clip,
  plural,
  splitLines
} from "./chunk-GO6VYOLI.js";
import {
  InquestError,
  hasCode,
  toInquestError
} from "./chunk-RLXYQE3T.js";
import {
  __toESM
} from "./chunk-GH4YIYQX.js";

// src/core/steps/prove/test-runner.ts
import { basename } from "node:path/posix";
var PROOF_SHARE = 0.5;
var SETUP_SHARE = 0.7;
var DEPENDENCY_FILE = /\.lockb?$|-lock\.(json|ya?ml)$|^(requirements|constraints).*\.(txt|in)$|^(package\.json|npm-shrinkwrap\.json|pyproject\.toml|setup\.(py|cfg)|Pipfile|go\.(mod|sum|work)|Cargo\.toml|Gemfile|composer\.json|pom\.xml|build\.gradle(\.kts)?)$/;
function outOfTime() {
  return new InquestError("TIME_EXHAUSTED", "proof has used its share of timeout_minutes.", "Raise it to prove more.");
}
var TestRunner = class {
  constructor(around) {
    this.around = around;
  }
  around;
  opened;
  spentMs = 0;
  working = 0;
  workingSince = 0;
  /** Counts `work` against the share. Work that overlaps counts once. */
  async timed(work) {
    const { clock } = this.around;
    if (this.working++ === 0) this.workingSince = clock.now();
    try {
      return await work();
    } finally {
      if (--this.working === 0) this.spentMs += clock.now() - this.workingSince;
    }
  }
  /** The time that proof has left. It ends early enough for the investigation, which comes after it. */
  msLeft() {
    const { options, clock, startedAt } = this.around;
    const spent = this.spentMs + (this.working > 0 ? clock.now() - this.workingSince : 0);
    const share = options.timeout_minutes * 6e4 * PROOF_SHARE;
    return Math.min(share - spent, deadlinesOf(options, startedAt).review - clock.now());
  }
  /** Rejects, each time with the same error, if there is no Docker or the set-up fails. */
  ready() {
    return this.opened ??= this.inTime((signal) => this.open(signal));
  }
  async run(test) {
    const { options, redactor } = this.around;
    const bench = await this.ready();
    const timeoutSeconds = options.sandbox_timeout_seconds;
    const job = { ...test, timeoutSeconds, maxOutputBytes: MAX_OUTPUT_BYTES };
    const result = await this.inTime((signal) => bench.run({ ...job, signal }));
    const output = result.output.replaceAll(/(file:\/\/)?\/tmp\/src\//g, "");
    return { ...await readResult({ ...result, output }, timeoutSeconds, redactor), edited: result.edited };
  }
  async close() {
    const bench = await this.opened?.catch(() => void 0);
    await bench?.close();
  }
  async inTime(work) {
    const { clock, signal } = this.around;
    const ms = this.msLeft();
    if (ms <= 0) throw outOfTime();
    return withTimeout({ clock, ms, reason: outOfTime(), signal }, work);
  }
  async open(signal) {
    const { sandbox, pr, reader, redactor, options, repository } = this.around;
    if (!sandbox.open) throw new Error("this sandbox has no workbench");
    const command = options.sandbox_setup;
    const timeoutSeconds = Math.ceil(this.msLeft() * SETUP_SHARE / 1e3);
    const bench = await sandbox.open({
      head: maskedCopyOf(pr.head, await reader.head.list(), redactor),
      base: maskedCopyOf(pr.base, await reader.base.list(), redactor),
      setup: command === void 0 ? void 0 : { command, key: await setupKey(reader.head, command), repository, timeoutSeconds },
      maxOutputBytes: MAX_OUTPUT_BYTES,
      lifetimeSeconds: Math.ceil(options.timeout_minutes * 60),
      signal
    });
    const setup = bench.setup && await readResult(bench.setup, timeoutSeconds, redactor);
    if (!setup || setup.outcome === "passed") return bench;
    await bench.close();
    const said = clip(splitLines(setup.output).slice(-5).join(" ").replace(/\s+/g, " "), 600);
    const problem = `sandbox_setup ${setup.ending}${said === "" ? "" : ` (${said})`}.`;
    throw new InquestError("SANDBOX_SETUP_FAILED", problem, "Try it with `inquest doctor --sandbox-setup COMMAND`.");
  }
};
async function trySetup(pr, given) {
  const reader = await createReader(pr, { ...given.options, context: "repository" }, given.redactor);
  const runner = new TestRunner({ ...given, pr, reader, startedAt: given.clock.now() });
  const { setup } = await runner.ready();
  await runner.close();
  return setup !== void 0;
}
async function* maskedCopyOf(tree, paths, redactor) {
  for await (const file of copyOf(tree, paths, [])) {
    const text = await redactor.redact(file.text);
    yield text === file.text ? file : { ...file, text, raw: file.raw && { ...file.raw, bytes: Buffer.from(text) } };
  }
}
async function setupKey(head, command) {
  const named = new Set(command.split(/[\s"';&|=]+/).map((word) => word.replace(/^\.\//, "")));
  const paths = (await head.list()).filter((path) => named.has(path) || DEPENDENCY_FILE.test(basename(path)));
  return digest(await Promise.all(paths.map(async (path) => [path, await readText(head, path)])));
}

// src/core/model/budget.ts
var NOTHING = { tokens: 0, dollars: 0 };
var LEAST_OUTPUT_TOKENS = 2e3;
var MOST_KEPT = 1 / 3;
function total(amounts) {
  return [...amounts].reduce((a, b) => ({ tokens: a.tokens + b.tokens, dollars: a.dollars + b.dollars }), NOTHING);
}
var Budget = class {
  constructor(limits) {
    this.limits = limits;
  }
  limits;
  spent = NOTHING;
  inFlight = /* @__PURE__ */ new Set();
  admitted = /* @__PURE__ */ new Set();
  waiting = [];
  /** Waits for calls in flight, which mostly cost far less than they reserved, before it shrinks or refuses a claim. */
  async reserve(claim) {
    while (this.room(claim, this.inFlight) < claim.outputTokens && this.inFlight.size > 0) await this.change();
    if (!this.affords(claim)) throw this.exhausted(claim);
    const outputTokens = Math.min(claim.outputTokens, this.room(claim, this.inFlight));
    const { inputTokens, price } = claim;
    const dollars = mostCostOf(price, inputTokens, outputTokens);
    const held = { tokens: inputTokens + outputTokens, dollars };
    this.inFlight.add(held);
    return {
      outputTokens,
      dollars,
      settle: (spent = held) => {
        this.inFlight.delete(held);
        this.spent = total([this.spent, spent]);
        this.wake();
      }
    };
  }
  /** Whether what has not been spent would cover the claim. */
  affords(claim) {
    return this.room(claim, []) >= Math.min(claim.outputTokens, LEAST_OUTPUT_TOKENS);
  }
  /**
   * Starts a piece of work beside others only if all of them are expected to finish. Near the limit, batches thus run
   * one by one, and the budget ends with whole batches verified rather than with many begun.
   */
  async admit(expected, work) {
    const share = { ...expected };
    while (this.admitted.size > 0 && this.passes(total([this.spent, share, ...this.admitted]))) await this.change();
    this.admitted.add(share);
    try {
      return await work();
    } finally {
      this.admitted.delete(share);
      this.wake();
    }
  }
  passes(amount) {
    return amount.tokens > this.limits.tokens || amount.dollars > this.limits.dollars;
  }
  /** The output tokens that fit after the claim's input. */
  room({ inputTokens, price, keep = NOTHING }, held) {
    const used = total([this.spent, ...held]);
    const left = (unit) => this.limits[unit] - used[unit] - Math.min(keep[unit], this.limits[unit] * MOST_KEPT);
    const byTokens = left("tokens") - inputTokens;
    if (!price) return Math.floor(byTokens);
    const dollars = left("dollars") - inputTokens * dearestInput(price);
    const byDollars = dollars < 0 ? -1 : price.output === 0 ? Infinity : dollars * 1e6 / price.output;
    return Math.floor(Math.min(byTokens, byDollars));
  }
  exhausted(claim) {
    const option = this.affords({ ...claim, price: void 0 }) ? this.limits.dollarOption : "max_total_tokens";
    return new InquestError(
      "BUDGET_EXHAUSTED",
      `the next model call could have passed ${option}.`,
      `Raise ${option}, or review less.`
    );
  }
  change() {
    return new Promise((resolve) => this.waiting.push(resolve));
  }
  wake() {
    for (const resolve of this.waiting.splice(0)) resolve();
  }
};

// src/core/model/fallback.ts
var Fallback = class {
  constructor(model) {
    this.model = model;
  }
  model;
  outages = /* @__PURE__ */ new Map();
  ownTurns = /* @__PURE__ */ new WeakSet();
  async complete(call, send) {
    const { model } = this;
    if (model === void 0 || model === call.model) return send(call);
    if (!this.outages.has(call.model)) {
      try {
        return await send(call);
      } catch (error) {
        if (!hasCode(error, "MODEL_UNAVAILABLE", "MODEL_RATE_LIMITED")) throw error;
        this.outages.set(call.model, error);
      }
    }
    const turn = await send({ ...call, model, messages: this.handedOver(call.messages) });
    this.ownTurns.add(turn);
    return turn;
  }
  notices() {
    return [...this.outages].map(([model, { message }]) => ({
      code: "FALLBACK_MODEL_USED",
      level: "warning",
      message: `The remaining calls for ${model} went to ${this.model ?? ""}, after this failure. ${message}`
    }));
  }
  /**
   * A turn's thinking is signed for the model that wrote it, and endpoints refuse a tool call without its thinking. So
   * the first model's turns are left out, and what they looked up goes before the instruction as plain text.
   */
  handedOver(messages) {
    const [opening] = messages;
    const own = messages.findIndex((message) => message.role === "assistant" && this.ownTurns.has(message.turn));
    const earlier = messages.slice(1, own < 0 ? void 0 : own);
    if (opening?.role !== "user" || earlier.length === 0) return messages;
    const lookUps = earlier.flatMap((message, index) => {
      const asking = earlier[index - 1];
      if (message.role !== "user" || asking?.role !== "assistant") return [];
      return message.content.flatMap((block) => {
        if (block.type !== "tool_result" || block.isError) return [];
        const call = asking.turn.toolCalls.find(({ id }) => id === block.callId);
        return { type: "text", text: `The result of an earlier call of ${call?.name ?? "a tool"}:
${block.text}` };
      });
    });
    const content = opening.content.toSpliced(-1, 0, ...lookUps);
    return [{ role: "user", content }, ...messages.slice(earlier.length + 1)];
  }
};

// src/core/model/warm-up.ts
var WarmUp = class {
  prefixes = /* @__PURE__ */ new Map();
  /** Resolves when the call may go. The caller then calls the result when its answer begins or fails. */
  async turnOf({ model, system, tools, messages: [opening] }) {
    let begun = () => void 0;
    const beginning = new Promise((resolve) => begun = resolve);
    const shared = opening?.role === "user" ? opening.content.slice(0, -1).map((block) => block.text) : [];
    for (const key of [digest(model, system, tools), digest(model, shared)]) {
      const earlier = this.prefixes.get(key);
      if (earlier) await earlier;
      else this.prefixes.set(key, beginning);
    }
    return begun;
  }
};

// src/core/model/gateway.ts
var Gateway = class {
  constructor(settings) {
    this.settings = settings;
    const { options, startedAt, clock = systemClock } = settings;
    this.models = modelsOf(options);
    this.budget = new Budget(limitsOf(options, settings.spentBefore));
    this.deadlines = deadlinesOf(options, startedAt);
    this.redactor = settings.redactor;
    this.fallback = new Fallback(options.fallback_model);
    this.clock = clock;
  }
  settings;
  models;
  budget;
  deadlines;
  redactor;
  spent = [];
  meter = new InputMeter();
  warmUp = new WarmUp();
  recorded = /* @__PURE__ */ new Set();
  caveats = /* @__PURE__ */ new Map();
  fallback;
  clock;
  uncounted = 0;
  estimated = 0;
  fatal;
  complete(wanted) {
    return this.fallback.complete(wanted, async (call) => {
      const begun = await this.warmUp.turnOf(call);
      return this.send(call, begun).finally(begun);
    });
  }
  /** Whether this call should be the conversation's last: there is no time or money for two more like it. */
  nearLimit(call) {
    const deadline = call.stage === "review" ? this.deadlines.review : this.deadlines.calls - 3e4;
    const claim = this.claimOf(call);
    return this.clock.now() > deadline || !this.budget.affords({ ...claim, inputTokens: claim.inputTokens * 3 });
  }
  /** Where the calls were not as the options ask, and where the usage that was counted may differ from the bill. */
  notices() {
    const doubts = [
      this.uncounted > 0 && `${plural(this.uncounted, "failed call")} may have been billed. The limits count each in full; the usage shown does not.`,
      this.estimated > 0 && `The endpoint reported no usage for ${plural(this.estimated, "call")}, so tokens and cost are estimates.`
    ];
    return [
      ...this.fallback.notices(),
      ...this.caveats.values(),
      ...doubts.flatMap((message) => message ? [{ code: "USAGE_INEXACT", level: "info", message }] : [])
    ];
  }
  warn(code, message) {
    this.caveats.set(message, { code, level: "warning", message });
  }
  reasonToStop() {
    if (this.settings.signal?.aborted) return cancelled();
    return this.clock.now() >= this.deadlines.calls ? timeExhausted() : this.fatal;
  }
  claimOf(call) {
    const inputTokens = this.meter.ceiling(call);
    const price = limitPriceOf(call.model, this.settings.options, inputTokens);
    return { inputTokens, outputTokens: call.maxOutputTokens, price, keep: call.keep };
  }
  async send(call, onStart) {
    const { llm, options, signal: outer } = this.settings;
    const deadline = this.deadlines.calls;
    let stop = this.reasonToStop();
    if (stop) throw stop;
    const claim = this.claimOf(call);
    const reservation = await this.budget.reserve(claim);
    stop = this.reasonToStop();
    if (stop) {
      reservation.settle(NOTHING);
      throw stop;
    }
    const startedAt = this.clock.now();
    const { model, system, tools, messages } = call;
    const limits = { maxOutputTokens: reservation.outputTokens, deadline };
    const time = { clock: this.clock, ms: deadline - startedAt + 1, reason: timeExhausted(), signal: outer };
    let turn;
    try {
      turn = await withTimeout(
        time,
        (signal) => llm.complete({ model, system, tools, messages, ...limits, signal, onStart })
      );
    } catch (thrown) {
      const error = outer?.aborted && thrown === outer.reason ? cancelled() : toInquestError(thrown);
      const maybeBilled = !(error instanceof ModelError) || error.maybeBilled;
      if (maybeBilled) this.uncounted++;
      reservation.settle(maybeBilled ? void 0 : NOTHING);
      if (call.stage === "review" && hasCode(error, "MODEL_AUTH_FAILED", "MODEL_NOT_FOUND", "MODEL_RETENTION_REQUIRED", "MODEL_QUOTA_EXCEEDED")) {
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
      outputTokens: estimateTokens(response)
    };
    const price = limitPriceOf(model, options, inputTokensOf(usage));
    const dollars = price ? costOf(usage, price) : 0;
    const assumed = price !== void 0 && !priceOf(model, options);
    if (assumed) this.warn("PRICE_ASSUMED", unknownPriceNote(model, options));
    if (turn.caveat) this.warn("MODEL_LIMITED", turn.caveat);
    reservation.settle({ tokens: totalTokensOf(usage), dollars });
    await this.record(call, startedAt, usage, turn.stop, response, assumed ? dollars : 0);
    return turn;
  }
  async record(call, startedAt, usage, outcome, response, maybeBilledUsd) {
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
      ...maybeBilledUsd > 0 && { maybeBilledUsd },
      durationMs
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
      response: await this.redactor.redact(response)
    });
  }
};

// src/core/model/prompts.ts
async function loadPrompts(bundled) {
  const texts = /* @__PURE__ */ new Map();
  for (const path of await bundled.list()) {
    const name = /^prompts\/(.+)\.md$/.exec(path)?.[1];
    const content = name === void 0 ? void 0 : await bundled.read(path);
    if (name !== void 0 && content?.kind === "text") texts.set(name, content.text);
  }
  const required = (value, what) => {
    if (value === void 0) throw new Error(`${what} is missing`);
    return value;
  };
  return {
    digest: digest([...texts]),
    render: (name, values = {}) => required(texts.get(name), `The prompt ${name}`).replace(
      /\{\{(\w+)\}\}/g,
      (_, key) => String(required(values[key], `The value of ${key} in the prompt ${name}`))
    ).trim()
  };
}

// src/core/model/json-answer.ts
var import_partial_json = __toESM(require_dist(), 1);
var LANDMARK = /\{\s*"|<\/think(?:ing)?>/g;
var STRING_OR_BRACE = /"(?:[^"\\]|\\[^])*"|[{}]/g;
var MAX_BROKEN = 50;
function decoded(value) {
  if (typeof value !== "string" || !/^\s*[[{]/.test(value)) return value;
  try {
    return JSON.parse(value);
  } catch {
    return value;
  }
}
function objectAt(text, from) {
  let depth = 0;
  for (const { 0: token, index } of text.slice(from).matchAll(STRING_OR_BRACE)) {
    if (token === "{") depth++;
    if (token === "}" && --depth === 0) return text.slice(from, from + index + 1);
  }
  return text.slice(from);
}
function salvaged(json) {
  try {
    return (0, import_partial_json.parse)(json, import_partial_json.Allow.COLLECTION);
  } catch {
    return json;
  }
}
function answersIn(text, keys, cutOff) {
  const landmarks = new RegExp(LANDMARK);
  const named = new RegExp(`"(?:${keys.join("|")})"`, "i");
  let answers = [];
  let brokenUntil = 0;
  let broken = 0;
  for (let match = landmarks.exec(text); match && broken < MAX_BROKEN; match = landmarks.exec(text)) {
    if (match[0].startsWith("<")) {
      answers = [];
      brokenUntil = 0;
      continue;
    }
    const json = objectAt(text, match.index);
    const end = match.index + json.length;
    const whole = decoded(json);
    const value = whole === json && cutOff && end === text.length ? salvaged(json) : whole;
    const inBroken = match.index < brokenUntil;
    if (named.test(json) && (!inBroken || keys.some((key) => typeof value === "object" && key in Object(value))))
      answers.push(value);
    if (value !== json) landmarks.lastIndex = end;
    else [brokenUntil, broken] = [Math.max(brokenUntil, end), broken + 1];
  }
  return answers;
}

export {
  total,
  Gateway,
  loadPrompts,
  decoded,
  answersIn,
  outOfTime,
  TestRunner,
  trySetup
};
