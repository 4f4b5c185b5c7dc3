#!/usr/bin/env node
// The command line's entry point.
import { cancelled, InquestError, systemClock } from "./core/index.js";
import { addEvalCommands } from "./eval/cli/command.js";
import { fail, runCommand } from "./shell/cli/program.js";

/** The first Ctrl-C ends the model calls and reports what was done. The second ends the process, as usual. */
function interruption(): AbortSignal {
  const controller = new AbortController();
  for (const name of ["SIGINT", "SIGTERM"]) {
    process.once(name, () => {
      controller.abort(cancelled());
    });
  }
  return controller.signal;
}

// A reader such as `head` may close the pipe early, and that is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) => {
  if (error.code === "EPIPE") return;
  const failure = new InquestError(
    "OUTPUT_UNWRITABLE",
    `standard output cannot be written: ${error.message}.`,
    "Check where it goes.",
  );
  // The command is still running, and will set an exit code of its own.
  process.once("beforeExit", () => void fail(failure).then((code) => (process.exitCode = code)));
});

process.exitCode = await runCommand(process.argv.slice(2), { clock: systemClock, interruption }, addEvalCommands);
