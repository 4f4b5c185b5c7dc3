import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  DEFAULT_MAX_COST_USD,
  DEFAULT_MODEL
} from "./chunk-A23WIAKZ.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";

// src/core/model/prices.ts
var PRICES = {
  "claude-opus-5-6": { input: 4, output: 20, cache_read: 0.2 },
  "claude-opus-5-5": { input: 4, output: 20, cache_read: 0.2 },
  "claude-opus-5": { input: 5, output: 25 },
  "claude-opus-4-8": { input: 5, output: 25 },
  "claude-opus-4-7": { input: 5, output: 25 },
  "claude-opus-4-6": { input: 5, output: 25 },
  "claude-sonnet-5-6": { input: 2, output: 10 },
  "claude-sonnet-5-5": { input: 2, output: 10, cache_read: 0.1 },
  "claude-fable-5-2": { input: 8, output: 40 },
  "deepseek-flash": { input: 0.3, output: 1.2, cache_write: 0.3 }
};
var CACHE_READ_FACTOR = 0.1;
var CACHE_WRITE_FACTOR = 1.25;
function priceOf(model, overrides) {
  const prices = new Map(Object.entries({ ...PRICES, ...overrides }));
  return prices.get(model) ?? prices.get(model.replace(/-\d{8}$/, ""));
}
function costOf(usage, price) {
  const { input, output, cache_read = input * CACHE_READ_FACTOR, cache_write = input * CACHE_WRITE_FACTOR } = price;
  const micro = usage.inputTokens * input + usage.cacheReadTokens * cache_read + usage.cacheWriteTokens * cache_write + usage.outputTokens * output;
  return micro / 1e6;
}
function dearestInput(price) {
  return Math.max(price.input, price.cache_read ?? 0, price.cache_write ?? price.input * CACHE_WRITE_FACTOR) / 1e6;
}

// src/core/options/shard.ts
function shardOf(options) {
  const [index = 1, count = 1] = options.shard?.split("/").map(Number) ?? [];
  return { index, count };
}

// src/core/model/allowance.ts
var PUBLISH_SHARE = 0.15;
var MOST_PUBLISH_MS = 9e4;
var VERIFY_SHARE = 0.2;
function modelsOf(options) {
  const review = options.model ?? (options.provider === "anthropic" ? DEFAULT_MODEL : void 0);
  if (review === void 0) {
    throw new InquestError("OPTION_INVALID", "the openai provider has no default model.", "Set the model option.");
  }
  return { review, verify: options.verify_model ?? review };
}
function limitsOf(options, spentBefore = 0) {
  const { review, verify } = modelsOf(options);
  const unpriced = [review, verify].find((model) => !priceOf(model, options.prices));
  const limited = ["max_cost_usd", "max_pr_cost_usd"].find((name) => options[name] !== void 0);
  if (unpriced !== void 0 && limited) {
    throw new InquestError(
      "PRICE_UNKNOWN",
      `${limited} is set, but the price of ${unpriced} is unknown.`,
      `Give it in the prices option, as {${unpriced}: {input: 3, output: 15}}, or use max_total_tokens instead.`
    );
  }
  const forRun = options.max_cost_usd ?? DEFAULT_MAX_COST_USD;
  const forPull = Math.max(0, (options.max_pr_cost_usd ?? Infinity) - spentBefore);
  const { count } = shardOf(options);
  return {
    tokens: Math.floor(options.max_total_tokens / count),
    dollars: Math.min(forRun, forPull) / count,
    dollarOption: forPull < forRun ? "max_pr_cost_usd" : "max_cost_usd"
  };
}
function deadlinesOf(options, startedAt) {
  const whole = options.timeout_minutes * 6e4;
  const forCalls = whole - Math.min(whole * PUBLISH_SHARE, MOST_PUBLISH_MS);
  const forReview = options.verify_votes > 0 ? forCalls * (1 - VERIFY_SHARE) : forCalls;
  return { review: startedAt + forReview, calls: startedAt + forCalls };
}
function shortOutputTokens(options) {
  return Math.ceil(options.max_output_tokens / 4);
}
function timeExhausted() {
  return new InquestError("TIME_EXHAUSTED", "the run reached timeout_minutes.", "Raise it, or review less.");
}
function cancelled() {
  return new InquestError("CANCELLED", "the run was cancelled.", "Run it again to finish the review.");
}
function allowsLookUps({ structured_output, max_tool_calls }) {
  return structured_output === "tools" && max_tool_calls > 0;
}

// src/core/options/base-url.ts
var DEFAULT_URLS = { anthropic: "https://api.anthropic.com", openai: "https://api.openai.com/v1" };
var LOOPBACK = /^(localhost|\[::1\]|127\.\d+\.\d+\.\d+)$/;
function resolveBaseUrl(options) {
  const url = parse(options.base_url?.trim() || DEFAULT_URLS[options.provider]);
  const allowed = options.allowed_hosts.map(allowedHost);
  if (allowed.length > 0 && !allowed.some((allows) => allows(url)))
    throw invalid(
      `names ${url.host}, which is not in allowed_hosts.`,
      "Correct base_url, or add the host to that list."
    );
  const path = `/${url.pathname.split("/").filter(Boolean).join("/")}`;
  const otherProvider = options.provider === "anthropic" ? /\/chat\/completions$/i : /\/v1\/messages$/i;
  if (otherProvider.test(path)) {
    const other = options.provider === "anthropic" ? "openai" : "anthropic";
    throw invalid(
      `ends in the path of the ${other} protocol, but provider is ${options.provider}.`,
      `Set provider to ${other}, or give the endpoint's URL for ${options.provider}.`
    );
  }
  if (options.provider === "anthropic") return url.origin + path.replace(/\/(v1(\/messages)?)?$/i, "");
  return url.origin + (path === "/" ? "/v1" : path.replace(/\/chat\/completions$/i, "").replace(/\/V1$/, "/v1"));
}
function parse(text) {
  if (!/^https?:\/\/\S+$/i.test(text) || !URL.canParse(text))
    throw invalid("is not a web address.", "Use the form https://api.example.com/v1.");
  const url = new URL(text);
  if (url.username || url.password) throw invalid("holds credentials.", "Remove them, and give the key as api_key.");
  if (url.search || url.hash) throw invalid("has a query or a fragment.", "Remove everything from the ? or # on.");
  if (url.protocol === "http:" && !LOOPBACK.test(url.hostname))
    throw invalid(
      `would send the key and the code to ${url.host} unencrypted.`,
      "Use https. Plain http is only for localhost, 127.0.0.1 and [::1]."
    );
  return url;
}
function allowedHost(entry) {
  const authority = entry.trim().replace(/^https?:\/\//i, "");
  const address = `https://${authority}`;
  if (!URL.canParse(address) || /[*@]/.test(authority))
    throw new InquestError(
      "OPTION_INVALID",
      "allowed_hosts has an entry that is not a host.",
      "Name each host in full, such as api.example.com or localhost:11434."
    );
  const { hostname } = new URL(address);
  const port = /^[^/]*:(\d+)(\/|$)/.exec(authority)?.[1];
  return (url) => url.hostname === hostname && (!port || port === (url.port || (url.protocol === "http:" ? "80" : "443")));
}
function invalid(problem, fix) {
  return new InquestError("OPTION_INVALID", `base_url ${problem}`, fix);
}

export {
  shardOf,
  priceOf,
  costOf,
  dearestInput,
  modelsOf,
  limitsOf,
  deadlinesOf,
  shortOutputTokens,
  timeExhausted,
  cancelled,
  allowsLookUps,
  resolveBaseUrl
};
