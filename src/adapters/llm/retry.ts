import { type Clock, withTimeout } from "../../core/ports/clock.js";
import type { LlmRequest, LlmTurn } from "../../core/ports/llm.js";
import type { Connection, Send } from "./connection.js";
import { diagnose, isRetryable } from "./diagnose.js";
import { type Failure, failureOf } from "./failure.js";

const MAX_RETRIES = 3;
const FIRST_WAIT_MS = 1000;

type Attempt = { kind: "answered"; turn: LlmTurn } | Failure;

export async function sendWithRetries(
  send: Send,
  request: LlmRequest,
  connection: Connection,
  clock: Clock,
): Promise<LlmTurn> {
  const { signal, deadline } = request;
  const limit = { clock, ms: connection.timeoutSeconds * 1000, signal };
  for (let retries = 0; ; retries++) {
    signal.throwIfAborted();
    const outcome = await withTimeout(limit, (limited) => attempt(send, { ...request, signal: limited }));
    if (outcome.kind === "answered") return outcome.turn;
    signal.throwIfAborted();

    const wait = waitAfter(outcome, retries);
    if (!isRetryable(outcome) || retries === MAX_RETRIES || clock.now() + wait > deadline)
      throw diagnose(outcome, connection);
    await clock.sleep(wait, signal);
  }
}

async function attempt(send: Send, request: LlmRequest): Promise<Attempt> {
  try {
    return { kind: "answered", turn: await send(request) };
  } catch (error) {
    return request.signal.aborted ? { kind: "timeout" } : failureOf(error);
  }
}

/** The jitter keeps calls that failed together from returning together. */
function waitAfter(failure: Failure, retries: number): number {
  const asked = failure.kind === "status" ? failure.retryAfterMs : undefined;
  return asked ?? FIRST_WAIT_MS * 2 ** retries * (1 - Math.random() / 2);
}
