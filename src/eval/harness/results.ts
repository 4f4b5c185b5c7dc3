import { join } from "node:path";
import { z } from "zod/v3";
import { bundledFiles } from "../../adapters/assets/index.js";
import { jsonFolder } from "../files.js";
import type { Arm } from "../case.js";
import { type Trial, trialSchema } from "../trial.js";
import type { OptionName } from "../../core/domain/options/schema.js";
import { digest } from "../../core/domain/text/digest.js";
import { VERSION } from "../../core/domain/version.js";
import type { Entry } from "./corpus.js";
import type { Settings } from "./settings.js";

const resultSchema = z.object({ resultVersion: z.literal(1), case: z.string(), arm: z.string(), trial: trialSchema });

/** These may change between a run and its resumption, often so that it can finish. */
const INCIDENTAL: readonly string[] = [
  "api_key",
  "headers",
  "workspace_id",
  "database_url",
  "store",
  "allowed_hosts",
  "concurrency",
  "max_total_tokens",
  "max_cost_usd",
  "max_output_tokens",
  "timeout_minutes",
  "request_timeout_seconds",
] satisfies OptionName[];

export interface Results {
  /** A complete trial of the same code, version, prompts and options. */
  finished(entry: Entry, arm: Arm): Promise<Trial | undefined>;
  save(entry: Entry, arm: Arm, trial: Trial): Promise<void>;
}

/** A file's name holds a digest of all that shaped it, so that another setup neither reuses nor overwrites it. */
export function resultsIn(dir: string, { options, method }: Settings): Results {
  const folder = jsonFolder(join(dir, "cases"), resultSchema);
  const setup = digest(
    VERSION,
    method.answers,
    Object.entries(bundledFiles()).filter(([path]) => !path.startsWith("fixtures/")),
    Object.entries(options).filter(([name]) => !INCIDENTAL.includes(name)),
  );
  const nameOf = ({ id, revision, accepted, rejected }: Entry, arm: Arm): string =>
    [id.replace(/[^\w-]+/g, "-"), arm, digest(setup, id, revision, arm === "verifier" && [accepted, rejected])].join(
      ".",
    );
  return {
    async finished(entry, arm) {
      const trial = (await folder.get(nameOf(entry, arm)))?.trial;
      return trial?.status === "complete" ? trial : undefined;
    },
    save: (entry, arm, trial) => folder.put(nameOf(entry, arm), { resultVersion: 1, case: entry.id, arm, trial }),
  };
}
