// What a model accepts, told from its id. Nothing here depends on the stage: a changed setting would lose the cache.
import type { Connection } from "./connection.js";

type Effort = Exclude<Connection["effort"], "auto">;

const UP_TO_HIGH: Effort[] = ["low", "medium", "high"];
const EVERY_EFFORT: Effort[] = [...UP_TO_HIGH, "xhigh", "max"];

/** 406 for `claude-opus-4-6`, and for a gateway's `us.anthropic.claude-opus-4-6-v1` or `anthropic/claude-opus-4.6`. */
function claudeVersion(model: string): number | undefined {
  const match = /claude-(?:[a-z]+-)?(\d+)(?:[-.](\d{1,2})(?!\d))?/.exec(model);
  return match ? Number(match[1]) * 100 + Number(match[2] ?? 0) : undefined;
}

/** Undefined for a model that is not known. */
function effortsOf(model: string): Effort[] | undefined {
  const claude = claudeVersion(model);
  if (claude === 405 && model.includes("opus")) return UP_TO_HIGH;
  if (claude === 406) return [...UP_TO_HIGH, "max"];
  if (claude !== undefined) return claude > 406 ? EVERY_EFFORT : [];
  if (/^gpt-([34]|.*-chat)/.test(model)) return [];
  if (/^o\d/.test(model)) return UP_TO_HIGH;
  return /^(gpt-[5-9]|deepseek-(flash|v[4-9]))/.test(model) ? EVERY_EFFORT : undefined;
}

/** One `effort` serves both `model` and `verify_model`, so a model that lacks the level gets what it has. */
export function effortFor(model: string, wanted: Connection["effort"]): Effort | undefined {
  const efforts = effortsOf(model);
  if (!efforts) return wanted === "auto" ? undefined : wanted;
  return efforts.find((effort) => effort === wanted) ?? efforts.find((effort) => effort === "high");
}

/** Claude 4.6 to 4.8 think only when asked. Later models do unasked, and earlier ones reject adaptive thinking. */
export function thinksOnRequest(model: string): boolean {
  const claude = claudeVersion(model) ?? 0;
  return claude >= 406 && claude < 500;
}

export function sendsBreakpoints(model: string, setting: Connection["promptCache"]): boolean {
  return setting === "auto" ? model.startsWith("claude-") : setting === "on";
}

/** These answer `max_tokens` with a 400, while DeepSeek and Ollama may ignore its successor and run without a limit. */
export function isOpenAiReasoner(model: string): boolean {
  return /^(o\d|gpt-[5-9])/.test(model);
}
