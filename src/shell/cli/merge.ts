import { type GivenOptions, isBlank, resolveOptions } from "../../core/domain/options/resolve.js";
import { settle } from "../../core/domain/report/gate.js";
import { systemClock } from "../../core/ports/clock.js";
import { storeMerged } from "../../core/pull-request/two-jobs.js";
import type { Format } from "../../core/render/formats.js";
import { merge } from "../../core/steps/merge/merge.js";
import { redactorFor } from "../options.js";
import { wire } from "../wiring.js";
import { deliver } from "./deliver.js";
import { readShardResults } from "./shard-results.js";
import { progressWith } from "./terminal.js";

/** `inquest merge`. The shards' own threshold holds unless another is given. */
export async function mergeCommand(paths: string[], format: Format, given: GivenOptions): Promise<number> {
  const options = resolveOptions(given);
  const redactor = redactorFor(given);
  const analyses = await redactor.redactDeep(await readShardResults(paths));
  const merged = merge(analyses);
  const failOn = isBlank(given.fail_on) ? merged.setup.failOn : options.fail_on;
  const report = settle({ ...merged, setup: { ...merged.setup, failOn } });
  const ports = wire({ redactor, clock: systemClock, progress: progressWith(redactor) });
  return deliver(await storeMerged(report, analyses, options, ports), format, options, redactor);
}
