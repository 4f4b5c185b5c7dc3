import { setTimeout as sleep } from "node:timers/promises";
import type { LlmRequest, LlmTurn } from "../../core/model/conversation.js";
import type { Connection, Send } from "./connection.js";
import { diagnose, isRetryable } from "./diagnose.js";
import { type Failure, failureOf } from "./failure.js";

const MAX_RETRIES = 3;
const FIRST_WAIT_MS = 1000;

type Attempt = { kind: "answered"; turn: LlmTurn } | Failure;

export async function sendWithRetries(send: Send, request: LlmRequest, connection: Connection): Promise<LlmTurn> {
  const { signal, deadline, model } = request;
  for (let retries = 0; ; retries++) {
    signal.throwIfAborted();
    const outcome = await attempt(send, request, connection.timeoutSeconds);
    if (outcome.kind === "answered") return outcome.turn;
    signal.throwIfAborted();

    const wait = waitAfter(outcome, retries);
    if (!isRetryable(outcome) || retries === MAX_RETRIES || Date.now() + wait > deadline)
      throw diagnose(outcome, model, connection);
    await sleep(wait, undefined, { signal }).catch(() => {
      signal.throwIfAborted();
    });
  }
}

async function attempt(send: Send, request: LlmRequest, timeoutSeconds: number): Promise<Attempt> {
  const timeout = new AbortController();
  const timer = setTimeout(() => {
    timeout.abort();
  }, timeoutSeconds * 1000);
  try {
    return {
      kind: "answered",
      turn: await send({ ...request, signal: AbortSignal.any([request.signal, timeout.signal]) }),
    };
  } catch (error) {
    return timeout.signal.aborted ? { kind: "timeout" } : failureOf(error);
  } finally {
    clearTimeout(timer);
  }
}

/** The jitter keeps calls that failed together from returning together. */
function waitAfter(failure: Failure, retries: number): number {
  const asked = failure.kind === "status" ? failure.retryAfterMs : undefined;
  return asked ?? FIRST_WAIT_MS * 2 ** retries * (1 - Math.random() / 2);
}
