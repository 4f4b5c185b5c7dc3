// The options that an entry of `paths` sets for its own files.
import { matcherOf, type PathMatcher } from "../paths/globs.js";
import { oncePerKey } from "../text/memoise.js";
import type { Options } from "./schema.js";

const matcherFor = oncePerKey(matcherOf, new WeakMap<readonly string[], PathMatcher>());

/** The value that the last entry which matches the path, and which has the key, gives it. */
export function valueAt<Entry extends { match: readonly string[] }, Key extends keyof Entry>(
  entries: readonly Entry[] | undefined,
  key: Key,
  path: string,
): Entry[Key] | undefined {
  return entries?.findLast((entry) => entry[key] !== undefined && matcherFor(entry.match)(path))?.[key];
}

/** The options as they hold for one file. */
export function optionsAt(options: Options, path: string): Options {
  const at = <Key extends "fail_on" | "min_severity" | "role" | "depth">(key: Key): Options[Key] =>
    (valueAt(options.paths, key, path) as Options[Key] | undefined) ?? options[key];
  return { ...options, fail_on: at("fail_on"), min_severity: at("min_severity"), role: at("role"), depth: at("depth") };
}
