import { merge } from "../../core/merge/merge.js";
import { settle } from "../../core/merge/gate.js";
import { type GivenOptions, isBlank, resolveOptions } from "../../core/options/resolve.js";
import type { Format } from "../../core/render/formats.js";
import { redactorFor } from "../options.js";
import { deliver } from "./deliver.js";
import { readShardResults } from "./shard-results.js";

/** `inquest merge`. The shards' own threshold holds unless another is given. */
export async function mergeCommand(paths: string[], format: Format, given: GivenOptions): Promise<number> {
  const options = resolveOptions(given);
  const redactor = redactorFor(given);
  const merged = merge(await redactor.redactDeep(await readShardResults(paths)));
  const failOn = isBlank(given.fail_on) ? merged.setup.failOn : options.fail_on;
  return deliver(settle({ ...merged, setup: { ...merged.setup, failOn } }), format, options, redactor);
}
