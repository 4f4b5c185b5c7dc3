#!/usr/bin/env node
import { CommanderError } from "commander";
import { INPUT_ERRORS, InquestError, toInquestError } from "../../core/errors.js";
import { safeLogLine } from "../../core/render/escape.js";
import { redactorFor } from "../options.js";
import { fromEnvironment } from "./flags.js";
import { createProgram } from "./program.js";
import { EXIT } from "./terminal.js";

function usageError({ message }: CommanderError): InquestError {
  const secret = /--(api-key|github-token|database-url)(?![\w-])/.exec(message)?.[0];
  if (secret)
    return new InquestError(
      "OPTION_INVALID",
      `there is no ${secret}: a secret is never a flag.`,
      "Set INQUEST_API_KEY, GITHUB_TOKEN or INQUEST_DATABASE_URL.",
    );
  return new InquestError(
    "OPTION_INVALID",
    message
      .replace(/^error: /, "")
      .replace(/\s+/g, " ")
      .replace(/\.?$/, "."),
    "See `inquest help`.",
  );
}

async function fail(thrown: unknown): Promise<number> {
  if (thrown instanceof CommanderError && /^commander\.(help|version)/.test(thrown.code))
    return thrown.exitCode === 0 ? 0 : EXIT.usage;
  const error = thrown instanceof CommanderError ? usageError(thrown) : toInquestError(thrown);
  const redactor = redactorFor({ ...fromEnvironment(), github_token: process.env.GITHUB_TOKEN });
  process.stderr.write(`${safeLogLine(await redactor.redact(error.message))}\n`);
  return error.code in INPUT_ERRORS ? EXIT.usage : EXIT.failed;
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

try {
  await createProgram().parseAsync();
} catch (thrown) {
  process.exitCode = await fail(thrown);
}
