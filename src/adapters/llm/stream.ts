// What reading a stream takes in every protocol.
import { z } from "zod/v3";
import type { LlmTurn, TokenUsage } from "../../core/ports/llm.js";
import { AttemptFailed, failureOf } from "./failure.js";

/** A token count, or nothing: a budget must never add up a value that is not one. */
export const count = z.number().int().nonnegative().optional().catch(undefined);

/**
 * Calls `onStart` at the first event. Headers come too soon: a gateway sends them before the prompt is cached.
 * An error event that comes before any content is marked, since such a call can be made again.
 */
export async function* watching<T>(
  events: AsyncIterable<T>,
  isContent: (event: T) => boolean,
  onStart?: () => void,
): AsyncGenerator<T> {
  let started = false;
  let answering = false;
  try {
    for await (const event of events) {
      if (!started) onStart?.();
      started = true;
      answering ||= isContent(event);
      yield event;
    }
  } catch (error) {
    const failure = failureOf(error);
    throw failure.kind === "stream_error" ? new AttemptFailed({ ...failure, beforeContent: !answering }) : error;
  }
}

/** Only a reason that is known to be good makes a turn. Any other could pass a part of an answer for the whole. */
export function stopOf(reason: string | undefined, known: ReadonlyMap<string, LlmTurn["stop"]>): LlmTurn["stop"] {
  if (!reason) throw new AttemptFailed({ kind: "broke_off", message: "no stop reason came" });
  const stop = known.get(reason);
  if (!stop) throw new AttemptFailed({ kind: "stopped", reason });
  return stop;
}

type Totals = Record<"input" | "cacheRead" | "cacheWrite" | "output" | "reasoning" | "total", number | undefined>;

/** For OpenAI's protocols, where the input includes the cached tokens. Zero comes from a server that does not count. */
export function usageFromTotals(totals: Totals): TokenUsage | undefined {
  const { input, cacheRead = 0, cacheWrite = 0, output = 0, reasoning = 0, total = 0 } = totals;
  if (!input) return undefined;
  // OpenAI counts reasoning inside the output, xAI beside it, and Gemini only in the total.
  const withReasoning = reasoning > output ? output + reasoning : output;
  return {
    inputTokens: Math.max(0, input - cacheRead - cacheWrite),
    cacheReadTokens: cacheRead,
    cacheWriteTokens: cacheWrite,
    outputTokens: Math.max(withReasoning, total - input),
  };
}
