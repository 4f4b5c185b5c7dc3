import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import { cancelled, type Progress, type Report } from "../../core/index.js";

/** A review that outlives the call that started it, since a client waits for a minute and a review may take longer. */
export class RunningReview {
  readonly id = randomUUID();
  /** The last line of its progress. */
  latest = "Reading the change";
  isOver = false;
  /** It resolves however the review ends. */
  readonly ended: Promise<void>;
  private readonly report: Promise<Report>;
  private readonly controller = new AbortController();
  private readonly listeners = new Set<Progress>();

  constructor(run: (signal: AbortSignal, progress: Progress) => Promise<Report>) {
    this.report = run(this.controller.signal, (message) => {
      this.latest = message;
      for (const listener of this.listeners) listener(message);
    });
    this.ended = Promise.allSettled([this.report]).then(() => void (this.isOver = true));
  }

  readonly cancel = (): void => {
    this.controller.abort(cancelled());
  };

  /** The report, or nothing if the time passes or `signal` aborts first. Until then, `listener` hears the progress. */
  async wait(seconds: number, signal: AbortSignal, listener: Progress): Promise<Report | undefined> {
    if (this.isOver) return this.report;
    const answered = new AbortController();
    const waited = sleep(seconds * 1000, undefined, { signal: AbortSignal.any([signal, answered.signal]) });
    this.listeners.add(listener);
    listener(this.latest);
    try {
      return await Promise.race([this.report, waited.catch(() => undefined)]);
    } finally {
      answered.abort();
      this.listeners.delete(listener);
    }
  }
}
