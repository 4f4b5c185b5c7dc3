import { Allow, parse as parsePartial } from "partial-json";
import type { LlmTurn } from "../../core/ports/llm.js";
import { isBlank } from "./prompt.js";

/** After a cut-off, a half-written string or number is left out: half a quote or `0.` would pass for a whole value. */
export function parseToolInput(json: string, stop: LlmTurn["stop"]): unknown {
  if (isBlank(json)) return {};
  try {
    return stop === "cut_off" ? parsePartial(json, Allow.COLLECTION) : JSON.parse(json);
  } catch {
    // The core shows the model its broken input and asks again.
    return json;
  }
}

/** Endpoints refuse a conversation in which a call's input is not an object, though their own model wrote it. */
export function replayableInput(input: unknown): object {
  return typeof input === "object" && input !== null && !Array.isArray(input) ? input : { invalid_input: input };
}
