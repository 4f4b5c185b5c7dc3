import { readShardResults } from "../../adapters/files/results.js";
import { redactorFor } from "../../adapters/index.js";
import {
  type Format,
  type GivenOptions,
  isBlank,
  mergeAndStore,
  resolveOptions,
  systemClock,
} from "../../core/index.js";
import { wire } from "../wiring.js";
import { deliver, progressWith } from "./terminal.js";

/** `inquest merge`. The shards' own threshold holds unless another is given. */
export async function mergeCommand(paths: string[], format: Format, given: GivenOptions): Promise<number> {
  const options = resolveOptions(given);
  const redactor = redactorFor(given);
  const analyses = await redactor.redactDeep(await readShardResults(paths));
  const threshold = isBlank(given.fail_on) ? {} : { failOn: options.fail_on };
  const judged = analyses.map((analysis) => ({ ...analysis, setup: { ...analysis.setup, ...threshold } }));
  const ports = wire({ redactor, clock: systemClock, progress: progressWith(redactor) });
  return deliver(await mergeAndStore(judged, options, ports), format, options, redactor);
}
