export interface Clock {
  /** Milliseconds since the epoch. */
  now(): number;
  /** Rejects with the signal's reason as soon as that aborts. */
  sleep(ms: number, signal?: AbortSignal): Promise<void>;
  /** A signal that aborts after this long. It does not keep the process alive. */
  timeout(ms: number): AbortSignal;
}

/** A timer takes whole milliseconds, and past 31 bits of them it would fire at once. */
const delayOf = (ms: number): number => Math.min(Math.max(0, Math.ceil(ms)), 2 ** 31 - 1);

export const systemClock: Clock = {
  now: () => Date.now(),
  timeout: (ms) => AbortSignal.timeout(delayOf(ms)),
  async sleep(ms, signal) {
    signal?.throwIfAborted();
    await new Promise<void>((resolve) => {
      const wake = (): void => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, delayOf(ms));
      signal?.addEventListener("abort", wake);
    });
    signal?.throwIfAborted();
  },
};

/** Gives `work` a signal that follows `signal`, and that aborts with `reason` if the work is still going after `ms`. */
export async function withTimeout<T>(
  { clock, ms, reason, signal }: { clock: Clock; ms: number; reason?: Error; signal?: AbortSignal },
  work: (signal: AbortSignal) => Promise<T>,
): Promise<T> {
  // Node 20 may collect a timeout signal that only AbortSignal.any refers to, and it then never fires.
  const timeout = clock.timeout(ms);
  const limit = new AbortController();
  const stop = limit.abort.bind(limit, reason);
  if (ms <= 0) stop();
  timeout.addEventListener("abort", stop);
  try {
    return await work(AbortSignal.any(signal ? [signal, limit.signal] : [limit.signal]));
  } finally {
    timeout.removeEventListener("abort", stop);
  }
}
