import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/core/ports/clock.ts
var delayOf = (ms) => Math.min(Math.max(0, Math.ceil(ms)), 2 ** 31 - 1);
var systemClock = {
  now: () => Date.now(),
  timeout: (ms) => AbortSignal.timeout(delayOf(ms)),
  async sleep(ms, signal) {
    signal?.throwIfAborted();
    await new Promise((resolve) => {
      const wake = () => {
        clearTimeout(timer);
        signal?.removeEventListener("abort", wake);
        resolve();
      };
      const timer = setTimeout(wake, delayOf(ms));
      signal?.addEventListener("abort", wake);
    });
    signal?.throwIfAborted();
  }
};
async function withTimeout({ clock, ms, reason, signal }, work) {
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

export {
  systemClock,
  withTimeout
};
