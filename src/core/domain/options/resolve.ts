import type { z } from "zod/v3";
import { InquestError } from "../errors.js";
import { clip } from "../text/lines.js";
import { checkBaseUrl } from "./base-url.js";
import { type GivenOptions, isBlank, layerOptions } from "./layers.js";
import { type Options, optionsSchema, secretOptions } from "./schema.js";
import { shardOf } from "./shard.js";

export { type GivenOptions, isBlank };

/** The options in force. A later source beats an earlier one, except where `layerOptions` adds them up. */
export function resolveOptions(...sources: GivenOptions[]): Options {
  const given = layerOptions(...sources);
  const parsed = optionsSchema.safeParse(given);
  if (!parsed.success) throw invalid(parsed.error, given);

  const options = parsed.data;
  const { index, count } = shardOf(options);
  if (index > count) {
    throw new InquestError(
      "OPTION_INVALID",
      `shard is ${index}/${count}.`,
      `The first number runs from 1 to ${count}.`,
    );
  }
  checkBaseUrl(options);
  return options;
}

function invalid({ issues: [issue] }: z.ZodError, given: GivenOptions): InquestError {
  if (issue?.code === "unrecognized_keys") {
    return new InquestError("OPTION_INVALID", `there is no option ${issue.keys.join(", ")}.`, "See docs/options.md.");
  }
  const name = String(issue?.path[0]);
  const value = name in secretOptions ? "that value" : clip(JSON.stringify(given[name]), 200);
  return new InquestError("OPTION_INVALID", `${name} cannot be ${value}.`, issue?.message ?? "");
}
