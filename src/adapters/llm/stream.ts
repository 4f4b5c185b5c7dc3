// What reading a stream takes in both protocols.
import { z } from "zod/v3";
import type { LlmTurn } from "../../core/ports/llm.js";
import { AttemptFailed } from "./failure.js";

/** A token count, or nothing: a budget must never add up a value that is not one. */
export const count = z.number().int().nonnegative().optional().catch(undefined);

/** Calls `onStart` at the first event. Headers come too soon: a gateway sends them before the prompt is cached. */
export async function* announcing<T>(events: AsyncIterable<T>, onStart?: () => void): AsyncGenerator<T> {
  let started = false;
  for await (const event of events) {
    if (!started) onStart?.();
    started = true;
    yield event;
  }
}

/** Only a reason that is known to be good makes a turn. Any other could pass a part of an answer for the whole. */
export function stopOf(reason: string | undefined, known: ReadonlyMap<string, LlmTurn["stop"]>): LlmTurn["stop"] {
  if (!reason) throw new AttemptFailed({ kind: "broke_off", message: "no stop reason came" });
  const stop = known.get(reason);
  if (!stop) throw new AttemptFailed({ kind: "stopped", reason });
  return stop;
}
