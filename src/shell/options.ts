import { secretScanner } from "../adapters/secrets/index.js";
import type { GivenOptions } from "../core/domain/options/resolve.js";
import { secretOptions } from "../core/domain/options/schema.js";
import { createRedactor } from "../core/model/redact/redactor.js";
import type { Redactor } from "../core/ports/secrets.js";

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
