// Monthly budgets, as a run meets them.
import { setTimeout as sleep } from "node:timers/promises";
import { type Amounts, hold, roomOf, settle, type Spender } from "../../adapters/server-store/index.js";
import {
  hasCode,
  leastReviewBudget,
  ModelError,
  type Notice,
  type Options,
  type Reserve,
  toInquestError,
} from "../../core/index.js";
import type { Server } from "./context.js";

const POLL_MS = 500;
const RAISE = "Whoever runs this Inquest server can raise it, and it starts afresh on the first of the month.";

/** These reach the pull request, which may be public, so they give no amounts. */
const REFUSALS: Record<keyof Amounts, [problem: string, fix: string]> = {
  account: ["this account's monthly budget has too little left for a model call.", RAISE],
  repository: ["this repository's monthly budget has too little left for a model call.", RAISE],
  strangers: [
    "the monthly allowance for changes from outside the team has too little left for a model call.",
    "A maintainer can ask for a review with `/inquest review`.",
  ],
};

/** Why a review that nobody asked for should run the rules alone, and not fail at its first call. */
export async function reasonToWithholdModel(
  { connection, settings }: Server,
  spender: Spender,
): Promise<Notice | undefined> {
  const { limit, usdAtBest } = await roomOf(connection, spender);
  if (usdAtBest > leastNeeded(settings.options)) return undefined;
  const [problem, fix] = REFUSALS[limit];
  return { code: "BUDGET_EXHAUSTED", level: "warning", message: `Only the rules ran: ${problem} ${fix}` };
}

function leastNeeded(options: Options): number {
  try {
    return leastReviewBudget(options);
  } catch (error) {
    // The operator has left the choice of a model to each repository.
    if (hasCode(error, "OPTION_INVALID")) return 0;
    throw error;
  }
}

/** Calls in flight mostly cost far less than they hold, so a call that only they keep out waits for them. */
export function reserveFor(
  { connection, log, metrics }: Server,
  spender: Spender,
  jobId: string,
  options: Options,
): Reserve {
  const seconds = options.request_timeout_seconds + 60;
  return async (usd, signal) => {
    for (;;) {
      const held = await hold(connection, spender, { usd, jobId, seconds }).catch(notSent);
      if (typeof held === "number") {
        return (spent) => {
          metrics.dollars.inc(spent);
          return settle(connection, held, spent).catch((error: unknown) => {
            log.error("A call stays counted at the most that it could cost.", error, { jobId });
          });
        };
      }
      if (held.usdAtBest <= usd) throw new ModelError("BUDGET_EXHAUSTED", ...REFUSALS[held.limit], false);
      await sleep(POLL_MS, undefined, { signal }).catch(() => notSent(signal.reason));
    }
  };
}

function notSent(cause: unknown): never {
  const { code, problem, fix } = toInquestError(cause);
  throw new ModelError(code, problem, fix, false);
}
