import { secretScanner } from "../adapters/secrets/index.js";
import { readConfig } from "../core/options/config.js";
import { type GivenOptions, resolveOptions } from "../core/options/resolve.js";
import { type Options, secretOptions } from "../core/options/schema.js";
import type { Tree } from "../core/ports.js";
import { createRedactor, type Redactor } from "../core/redact/redactor.js";

/** The options in force: what was given, over the trusted configuration file, over the defaults. */
export async function loadOptions(given: GivenOptions, trusted: Tree): Promise<Options> {
  return resolveOptions(await readConfig(trusted, resolveOptions(given).config_path), given);
}

/** The run's own credentials. They are taken as given, so that they are masked even if the options prove invalid. */
export function secretsIn(given: GivenOptions): string[] {
  return Object.keys(secretOptions).flatMap((name) => {
    const value = given[name];
    return typeof value === "string" && value.trim() !== "" ? value.trim() : [];
  });
}

export function redactorFor(given: GivenOptions): Redactor {
  return createRedactor(secretScanner, secretsIn(given));
}
