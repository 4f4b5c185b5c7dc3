// The Action's entry point.
import { cancelled, systemClock } from "../../core/index.js";
import { runStep } from "./step.js";

// The runner cancels a job with SIGINT, and sends SIGTERM a few seconds later.
const cancellation = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) {
  process.on(name, () => {
    cancellation.abort(cancelled());
  });
}

process.exitCode = await runStep(systemClock, cancellation.signal);
