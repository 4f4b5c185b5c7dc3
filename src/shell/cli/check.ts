import { openLocal, redactorFor } from "../../adapters/index.js";
import { type CheckRequest, type GivenOptions, printableJson, safeLogLine, tryCheck } from "../../core/index.js";
import { wire } from "../wiring.js";
import { configureLocally } from "./configuration.js";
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
  const workspace = await openLocal(flags.repo, { kind: "work_tree" }, { signal });
  try {
    const { options, inherited } = await configureLocally(given, flags.repo, workspace.trusted, signal);
    const ports = wire({ redactor, clock: host.clock, progress: progressWith(redactor), signal });
    const { record, text, remarks } = await tryCheck(request, workspace.trusted, options, { ...ports, inherited });
    process.stdout.write(flags.format === "json" ? printableJson(await redactor.redactDeep(record)) : text);
    for (const line of remarks) process.stderr.write(`${safeLogLine(line)}\n`);
    if (record.outcome === "unavailable") return EXIT.failed;
    return record.outcome === "passed" ? EXIT.reviewed : EXIT.gate;
  } finally {
    await workspace.close();
  }
}
