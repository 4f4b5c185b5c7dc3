// Rules and parsers compute without waiting, so no timer or signal can interrupt them. This keeps them to the run's time.
import pLimit from "p-limit";
import type { InquestError } from "../domain/errors.js";
import type { Options } from "../domain/options/schema.js";
import type { StageUsage } from "../domain/report/schema.js";
import type { Clock } from "../ports/clock.js";
import type { Syntax } from "../ports/syntax.js";
import { cancelled, type Deadlines, deadlinesOf, timeExhausted } from "./allowance.js";
import { timeSpent } from "./usage.js";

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

/** When the event loop was last known to turn. All the reviews of a process share that loop. */
let lastTurn = 0;

/** A run's time: when it must end, whether it was cancelled, and what it spent outside model calls. */
export class RunTime {
  readonly deadlines: Deadlines;
  readonly timings: StageUsage[] = [];

  constructor(
    options: Options,
    readonly startedAt: number,
    readonly clock: Clock,
    readonly signal?: AbortSignal,
  ) {
    this.deadlines = deadlinesOf(options, startedAt);
  }

  record(stage: string, since: number): void {
    this.timings.push(timeSpent(stage, this.clock.now() - since));
  }

  /** Lets a signal be heard, then gives the reason to stop, if there is one. */
  async reasonToStop(): Promise<InquestError | undefined> {
    if (Math.abs(Date.now() - lastTurn) > TURN_MS) {
      await new Promise((resume) => setImmediate(resume));
      lastTurn = Date.now();
    }
    if (this.signal?.aborted) return cancelled();
    return this.clock.now() >= this.deadlines.calls ? timeExhausted() : undefined;
  }

  /** The same parser, whose every job ends within the run's time or rejects with `Overrun`. */
  limit(syntax: Syntax): Syntax {
    // Jobs that resumed in the same turn of the event loop would add up to one long silence.
    const oneAtATime = pLimit(1);
    return {
      parse: (language, text, use) =>
        oneAtATime(async () => {
          if (await this.reasonToStop()) throw new Overrun();
          const left = this.deadlines.calls - this.clock.now();
          return syntax.parse(language, text, use, Date.now() + left * SHARE_OF_TIME_LEFT);
        }),
    };
  }
}
