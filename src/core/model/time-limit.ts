// Rules and parsers compute without waiting, so no timer or signal can interrupt them. This keeps them to the run's time.
import pLimit from "p-limit";
import type { InquestError } from "../domain/errors.js";
import type { Options } from "../domain/options/schema.js";
import type { Syntax } from "../ports/syntax.js";
import { cancelled, deadlinesOf, timeExhausted } from "./allowance.js";

/** How long the process may compute before it looks for signals, timers and answers. */
const TURN_MS = 50;
/** One job on a syntax tree may take this much of the time that is left, so that the review still has the rest. */
const SHARE_OF_TIME_LEFT = 1 / 3;

/** A parse, or the work on its tree, was stopped. Whatever it would have found is unknown. */
export class Overrun extends Error {
  override readonly name = "Overrun";

  constructor() {
    super("reading the syntax tree took too long");
  }
}

/** The work's result, or `undefined` if it was stopped. */
export async function unlessOverrun<T>(work: Promise<T>): Promise<T | undefined> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof Overrun) return undefined;
    throw error;
  }
}

/** What says when a run must end. */
interface Timed {
  options: Options;
  startedAt: number;
  ports: { signal?: AbortSignal };
}

/** When the event loop was last known to turn. All the reviews of a process share that loop. */
let lastTurn = 0;

function deadlineOf({ options, startedAt }: Timed): number {
  return deadlinesOf(options, startedAt).calls;
}

/** Lets a signal be heard, then gives the reason to stop, if there is one. */
export async function reasonToStop(run: Timed): Promise<InquestError | undefined> {
  if (Math.abs(Date.now() - lastTurn) > TURN_MS) {
    await new Promise((resume) => setImmediate(resume));
    lastTurn = Date.now();
  }
  if (run.ports.signal?.aborted) return cancelled();
  return Date.now() >= deadlineOf(run) ? timeExhausted() : undefined;
}

/** The same parser, whose every job ends within the run's time or rejects with `Overrun`. */
export function withinTime(syntax: Syntax, run: Timed): Syntax {
  // Jobs that resumed in the same turn of the event loop would add up to one long silence.
  const oneAtATime = pLimit(1);
  return {
    parse: (language, text, use) =>
      oneAtATime(async () => {
        if (await reasonToStop(run)) throw new Overrun();
        const now = Date.now();
        return syntax.parse(language, text, use, now + (deadlineOf(run) - now) * SHARE_OF_TIME_LEFT);
      }),
  };
}
