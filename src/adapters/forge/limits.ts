// How long every host's client waits, how often it tries again, and when it must stop.
import { InquestError } from "../../core/domain/errors.js";
import { systemClock } from "../../core/ports/clock.js";
import type { ForgeSettings } from "./settings.js";

type Limits = Pick<ForgeSettings, "clock" | "signal" | "deadline">;

export const REQUEST_TIMEOUT_MS = 30_000;
export const READ_RETRY_DELAYS_MS = [250, 1500];
export const MAX_RATE_LIMIT_WAITS = 3;
/** What GitHub's documentation asks for when a rate limit names no time. */
export const DEFAULT_WAIT_SECONDS = 60;
/** A rate limit can last an hour, which nobody at a terminal wants to sit through. */
const LONGEST_WAIT_WITHOUT_DEADLINE_MS = 120_000;

/** Why no more requests may be sent, once the run is cancelled or out of time. */
export function reasonToStop(host: string, limits: Limits): InquestError | undefined {
  const { clock = systemClock, signal, deadline = Infinity } = limits;
  if (signal?.reason instanceof InquestError) return signal.reason;
  if (signal?.aborted) return new InquestError("CANCELLED", "the run was cancelled.", "Run it again.");
  if (clock.now() < deadline) return undefined;
  const problem = `the run's time ran out before ${host} answered.`;
  return new InquestError("TIME_EXHAUSTED", problem, "Raise timeout_minutes, or run again.");
}

/** Waits, and tells whether to go on: not when the wait would pass the deadline, or was cancelled. */
export async function pause(ms: number | undefined, limits: Limits): Promise<boolean> {
  const { clock = systemClock, signal, deadline } = limits;
  if (ms === undefined || ms >= (deadline ? deadline - clock.now() : LONGEST_WAIT_WITHOUT_DEADLINE_MS)) return false;
  await clock.sleep(ms, signal).catch(() => undefined);
  return !signal?.aborted;
}
