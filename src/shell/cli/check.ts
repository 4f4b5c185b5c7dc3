import { bundledTree } from "../../adapters/bundled-tree.js";
import { openLocal } from "../../adapters/git/index.js";
import { reportedIn } from "../../core/checks/sandbox/findings.js";
import type { CheckRequest } from "../../core/checks/sandbox/policy.js";
import { tryCheck } from "../../core/checks/sandbox/try-check.js";
import { InquestError } from "../../core/domain/errors.js";
import type { GivenOptions } from "../../core/domain/options/resolve.js";
import { plural } from "../../core/domain/text/lines.js";
import { printableJson, withoutCommands } from "../../core/domain/text/plain-text.js";
import { systemClock } from "../../core/ports/clock.js";
import { safeLogLine } from "../../core/render/escape.js";
import { durationOf } from "../../core/render/run-wording.js";
import { redactorFor } from "../options.js";
import { wire } from "../wiring.js";
import { loadLocalOptions } from "./source.js";
import { EXIT, type Host, progressWith } from "./terminal.js";

export interface CheckFlags {
  repo: string;
  format: "terminal" | "json";
}

/** `inquest check`. Returns the exit code. */
export async function checkCommand(
  request: CheckRequest,
  flags: CheckFlags,
  given: GivenOptions,
  host: Host,
): Promise<number> {
  const signal = host.interruption();
  const redactor = redactorFor(given);
  const progress = progressWith(redactor);
  const workspace = await openLocal(flags.repo, { kind: "work_tree" }, { signal });
  try {
    const checkout = workspace.trusted;
    const options = await loadLocalOptions(given, checkout);
    const sandbox = wire({ redactor, clock: systemClock, progress }).sandboxFor?.(options);
    if (!sandbox) throw new InquestError("SANDBOX_UNAVAILABLE", "the sandbox option is none.", "Add --sandbox docker.");
    const ports = { checkout, bundled: bundledTree(), sandbox, redactor, progress, signal };
    const { record, ending, omitted, error, script } = await tryCheck(request, options, ports);
    if (error) throw error;

    if (flags.format === "json") process.stdout.write(printableJson(await redactor.redactDeep(record)));
    else if (record.output !== "") process.stdout.write(`${withoutCommands(record.output)}\n`);
    const reported = script.executes ? 0 : reportedIn(record.output).length;
    const lines = [
      `The check ${ending}. It took ${durationOf(record.durationMs)}.`,
      reported > 0 && `It reported ${plural(reported, "finding")}. A review keeps those on added lines.`,
      omitted.length > 0 && `The sandbox lacked ${plural(omitted.length, "file")}: binary or large ones, and links.`,
    ];
    for (const line of lines) if (line) process.stderr.write(`${safeLogLine(line)}\n`);
    if (record.outcome === "unavailable") return EXIT.failed;
    return record.outcome === "passed" ? EXIT.reviewed : EXIT.gate;
  } finally {
    await workspace.close();
  }
}
