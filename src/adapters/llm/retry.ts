import { type Clock, withTimeout } from "../../core/ports/clock.js";
import type { LlmRequest, LlmTurn } from "../../core/ports/llm.js";
import type { Connection, Send } from "./connection.js";
import { diagnose, transienceOf } from "./diagnose.js";
import { type Failure, failureOf } from "./failure.js";

/** A busy service recovers. A 500 may be caused by the request itself, and a refused connection by a wrong address. */
const RETRIES = { busy: 12, fault: 5, absent: 3 };
/** The retries that a call still gets once an outage has had its share of the run's time. */
const FEW_RETRIES = 3;
const FIRST_WAIT_MS = 1000;
const LONGEST_WAIT_MS = 60_000;

type Attempt = { kind: "answered"; turn: LlmTurn } | Failure;

/** Repeats what failed unbilled and may pass. Any other failure is a `ModelError` at once. */
export function withRetries(send: Send, connection: Connection, clock: Clock): Send {
  /** Shared by the model's calls, so that each does not sit out the same outage afresh. */
  let failingSince: number | undefined;
  return async (request) => {
    const { signal, deadline } = request;
    const limit = { clock, ms: connection.timeoutSeconds * 1000, signal };
    for (let retries = 0; ; retries++) {
      signal.throwIfAborted();
      const outcome = await withTimeout(limit, (limited) => attempt(send, { ...request, signal: limited }));
      if (outcome.kind === "answered") {
        failingSince = undefined;
        return outcome.turn;
      }
      signal.throwIfAborted();

      const transience = transienceOf(outcome);
      if (!transience) throw diagnose(outcome, connection);
      const wait = waitAfter(outcome, retries);
      const resumesAt = clock.now() + wait;
      failingSince ??= clock.now();
      // An outage may take half of the time that was left when it began. The other half is for the review.
      const share = Math.min((deadline - failingSince) / 2, connection.hasFallback ? LONGEST_WAIT_MS : Infinity);
      const patient = resumesAt <= failingSince + share;
      // Past that share, a call still rides out a hiccup, unless another model stands ready.
      const allowed = patient ? RETRIES[transience] : connection.hasFallback ? 0 : FEW_RETRIES;
      if (retries >= allowed || resumesAt > deadline) throw diagnose(outcome, connection);
      await clock.sleep(wait, signal);
    }
  };
}

async function attempt(send: Send, request: LlmRequest): Promise<Attempt> {
  const { signal } = request;
  const ended = new AbortController();
  try {
    // A cloud's search for credentials does not heed the signal, so the attempt does not wait for it.
    const turn = await new Promise<LlmTurn>((resolve, reject) => {
      signal.addEventListener("abort", reject, { signal: ended.signal });
      send(request).then(resolve, reject);
    });
    return { kind: "answered", turn };
  } catch (error) {
    return signal.aborted ? { kind: "timeout" } : failureOf(error);
  } finally {
    ended.abort();
  }
}

/** The jitter keeps calls that failed together from returning together. */
function waitAfter(failure: Failure, retries: number): number {
  const asked = failure.kind === "status" ? failure.retryAfterMs : undefined;
  return asked ?? Math.min(FIRST_WAIT_MS * 2 ** retries, LONGEST_WAIT_MS) * (1 - Math.random() / 2);
}
