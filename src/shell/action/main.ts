// The Action's entry point.
import { setSecret } from "@actions/core";
import { toInquestError } from "../../core/errors.js";
import { cancelled } from "../../core/model/allowance.js";
import { redactorFor, secretsIn } from "../options.js";
import { finish } from "./finish.js";
import { createLog } from "./log.js";
import { route } from "./route.js";
import { readInputs } from "./runner.js";

const startedAt = Date.now();
const given = readInputs();
for (const secret of secretsIn(given)) setSecret(secret);
const redactor = redactorFor(given);
const log = createLog(redactor);

// The runner cancels a job with SIGINT, and sends SIGTERM a few seconds later.
const cancellation = new AbortController();
for (const name of ["SIGINT", "SIGTERM"]) {
  process.on(name, () => {
    cancellation.abort(cancelled());
  });
}

const ending = await route({ given, redactor, startedAt, signal: cancellation.signal, progress: log.info }).catch(
  (error: unknown) => ({
    outcome: { status: "failed", gate: "fail", message: "The run failed.", error: toInquestError(error) } as const,
  }),
);
process.exitCode = (await finish(ending, redactor, log)) ? 0 : 1;
