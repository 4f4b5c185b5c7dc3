import { secretScanner } from "../adapters/secrets/index.js";
import { readConfig } from "../core/domain/options/config.js";
import { type GivenOptions, resolveOptions } from "../core/domain/options/resolve.js";
import { type Options, secretOptions } from "../core/domain/options/schema.js";
import { createRedactor } from "../core/model/redact/redactor.js";
import type { Tree } from "../core/ports/repository.js";
import type { Redactor } from "../core/ports/secrets.js";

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
