// What a model accepts, told from its id. Nothing here depends on the stage: a changed setting would lose the cache.
import { plainName } from "../../core/model/model-name.js";
import type { Connection } from "./connection.js";

type Effort = Exclude<Connection["effort"], "auto">;

const UP_TO_HIGH: Effort[] = ["low", "medium", "high"];
const EVERY_EFFORT: Effort[] = [...UP_TO_HIGH, "xhigh", "max"];

/** 406 for `claude-opus-4-6`, wherever in a deployment's name that stands. */
function claudeVersion(model: string): number | undefined {
  const match = /claude-(?:[a-z]+-)?(\d+)(?:[-.](\d{1,2})(?!\d))?/i.exec(model);
  return match ? Number(match[1]) * 100 + Number(match[2] ?? 0) : undefined;
}

/** 504 for `gpt-5.4-mini`, and 0 for a model of another family. Azure writes GPT-3.5 as `gpt-35`. */
export function gptVersion(model: string): number {
  const match = /^gpt-(\d)(?:\.(\d+))?/.exec(plainName(model));
  return match ? Number(match[1]) * 100 + Number(match[2] ?? 0) : 0;
}

function isClaude(model: string): boolean {
  return claudeVersion(model) !== undefined || plainName(model).startsWith("claude-");
}

/** These clouds serve only Claude here, whatever a deployment or an inference profile is called. */
export function servesClaude({ provider, model }: Connection): boolean {
  return isClaude(model) || ["bedrock", "vertex", "foundry"].includes(provider);
}

/** Served only by its maker and the clouds, which refuse a prompt that is too long. Any other may be on a local server. */
export function isHosted(model: string): boolean {
  return isClaude(model) || /^(gpt-\d|o\d|gemini-|grok-|deepseek-(flash|v[4-9])[^:]*$)/.test(plainName(model));
}

/** Undefined for a model that is not known. */
function effortsOf(model: string): Effort[] | undefined {
  const name = plainName(model);
  const claude = claudeVersion(model);
  if (claude === 405 && name.includes("opus")) return UP_TO_HIGH;
  if (claude === 406) return [...UP_TO_HIGH, "max"];
  if (claude !== undefined) return claude > 406 ? EVERY_EFFORT : [];
  if (/^gpt-([34]|.*-chat)/.test(name)) return [];
  if (/^o\d/.test(name)) return UP_TO_HIGH;
  return /^(gpt-[5-9]|deepseek-(flash|v[4-9]))/.test(name) ? EVERY_EFFORT : undefined;
}

/** One `effort` serves every stage's model, so a model that lacks the level gets what it has. */
export function effortFor({ model, effort: wanted }: Connection): Effort | undefined {
  const efforts = effortsOf(model);
  if (!efforts) return wanted === "auto" ? undefined : wanted;
  return efforts.find((effort) => effort === wanted) ?? efforts.find((effort) => effort === "high");
}

export function mayReason(model: string): boolean {
  return effortsOf(model)?.length !== 0;
}

/** Claude 4.6 to 4.8 think only when asked. Later models do unasked, and earlier ones reject adaptive thinking. */
export function thinksOnRequest(model: string): boolean {
  const claude = claudeVersion(model) ?? 0;
  return claude >= 406 && claude < 500;
}

/** The field that marks a cache breakpoint, if any is sent. GPT-5.6 and later cache only at a breakpoint. */
export function breakpointField(connection: Connection): "cache_control" | "prompt_cache_breakpoint" | undefined {
  const { provider, model, promptCache } = connection;
  if (promptCache === "off") return undefined;
  if (gptVersion(model) >= 506 || (provider === "azure" && promptCache === "on")) return "prompt_cache_breakpoint";
  return servesClaude(connection) || promptCache === "on" ? "cache_control" : undefined;
}

/** These answer `max_tokens` with a 400, while DeepSeek and Ollama may ignore its successor and run without a limit. */
export function isOpenAiReasoner(model: string): boolean {
  return /^(o\d|gpt-[5-9])/.test(plainName(model));
}
