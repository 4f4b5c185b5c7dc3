// A clock that runs with real time, and jumps ahead whenever there is nothing to do but wait for it.
import { getEventListeners } from "node:events";
import type { ServerResponse } from "node:http";
import { onTestFinished } from "vitest";
import type { Clock } from "../../src/core/ports/clock.js";

const TICK_MS = 20;
const unanswered = new Set<ServerResponse>();

/** A stand-in says that it will never finish this answer, so only a time limit can end the wait for it. */
export function leaveHanging(response: ServerResponse) {
  if (!response.closed) unanswered.add(response.once("close", () => unanswered.delete(response)));
}

export function startClock(): Clock & { stop(): void } {
  const earlier = new Set(unanswered);
  const alarms = new Map<AbortController, number>();
  let [skipped, sleepers, idleTicks] = [0, 0, 0];
  let usage = performance.eventLoopUtilization();
  const now = () => Date.now() + skipped;

  const ticks = setInterval(() => {
    const isWaiting = sleepers > 0 || [...unanswered].some((response) => !earlier.has(response));
    // Calls that run beside the waiting one get to finish first, as they would in real time.
    idleTicks = isWaiting && performance.eventLoopUtilization(usage).utilization < 0.5 ? idleTicks + 1 : 0;
    usage = performance.eventLoopUtilization();
    if (idleTicks >= 2) {
      const heard = [...alarms].filter(([{ signal }]) => getEventListeners(signal, "abort").length > 0);
      if (heard.length > 0) skipped += Math.max(0, Math.min(...heard.map(([, at]) => at)) - now());
      idleTicks = 0;
    }
    for (const [alarm, at] of alarms) if (at <= now() && alarms.delete(alarm)) alarm.abort();
  }, TICK_MS);

  function timeout(ms: number) {
    const alarm = new AbortController();
    alarms.set(alarm, now() + Math.ceil(ms));
    return alarm.signal;
  }

  async function sleep(ms: number, signal?: AbortSignal) {
    signal?.throwIfAborted();
    const signals = [timeout(ms), signal];
    const woken = new AbortController();
    sleepers++;
    await new Promise((resolve) => {
      for (const each of signals) each?.addEventListener("abort", resolve, { signal: woken.signal });
    });
    woken.abort();
    sleepers--;
    signal?.throwIfAborted();
  }

  return { now, sleep, timeout, stop: () => clearInterval(ticks) };
}

/** One that stops with the test. */
export function skippingClock(): Clock {
  const clock = startClock();
  onTestFinished(clock.stop);
  return clock;
}
