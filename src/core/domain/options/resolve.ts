import type { z } from "zod/v3";
import { InquestError } from "../errors.js";
import { NEXT_LAYER } from "../paths/globs.js";
import { clip } from "../text/lines.js";
import { checkBaseUrl } from "./base-url.js";
import { fileOnlyOptions, fileOptions, type OptionName, type Options, optionsSchema, secretOptions } from "./schema.js";
import { shardOf } from "./shard.js";
import type { Value } from "./values.js";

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

/** Values by option name, as text or already typed. */
export type GivenOptions = Readonly<Record<string, unknown>>;

type Combine = (earlier: unknown, later: unknown) => unknown;

/** A value that cannot be read is passed on, so that its error is not lost behind a good one. */
function adding<T>(schema: Value<T>, add: (earlier: T, later: T) => T): Combine {
  return (earlier, later) => {
    const [first, second] = [schema.safeParse(earlier), schema.safeParse(later)];
    if (!first.success) return earlier;
    return second.success ? add(first.data, second.data) : later;
  };
}

/** The options to which each layer adds. For any other, the later layer's value replaces the earlier one's. */
const ADDED_UP = new Map<string, Combine>([
  [
    "never_send",
    adding(fileOptions.never_send, (earlier, later) => {
      const takesBack = earlier.length > 0 && later.some((pattern) => pattern.startsWith("!"));
      return [...earlier, ...(takesBack ? [NEXT_LAYER] : []), ...later];
    }),
  ],
  [
    "instructions",
    adding(fileOptions.instructions, (earlier = "", later = "") =>
      `\n\n${earlier}`.endsWith(`\n\n${later}`) ? earlier : `${earlier}\n\n${later}`,
    ),
  ],
  ["paths", adding(fileOnlyOptions.paths, (earlier, later) => [...earlier, ...later])],
] satisfies [OptionName, Combine][]);

export function addsUp(name: string): boolean {
  return ADDED_UP.has(name);
}

/** A blank value is no value, which is how an unset input or secret arrives. */
export function isBlank(value: unknown): boolean {
  return value === undefined || value === null || (typeof value === "string" && value.trim() === "");
}

/** Any number of layers, the most general first, as one. The result can be a layer in its turn. */
export function layerOptions(...layers: GivenOptions[]): GivenOptions {
  const given = new Map<string, unknown>();
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer))) {
    if (isBlank(value)) continue;
    const combine = given.has(name) ? ADDED_UP.get(name) : undefined;
    given.set(name, combine ? combine(given.get(name), value) : value);
  }
  return Object.fromEntries(given);
}
