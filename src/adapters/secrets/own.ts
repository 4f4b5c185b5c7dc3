import { cloudSecrets } from "../llm/routes.js";
import { secretScanner } from "./index.js";
import { headerSecrets } from "../../core/domain/options/headers.js";
import type { GivenOptions } from "../../core/domain/options/resolve.js";
import { secretOptions } from "../../core/domain/options/schema.js";
import { createRedactor } from "../../core/model/redact/redactor.js";
import type { Redactor } from "../../core/ports/secrets.js";

/** The run's own credentials. They are taken as given, so that they are masked even if the options prove invalid. */
export function secretsIn(given: GivenOptions): string[] {
  const own = Object.keys(secretOptions).flatMap((name) => {
    const value = given[name];
    if (typeof value !== "string" || value.trim() === "") return [];
    return name === "headers" ? headerSecrets(value) : value.trim();
  });
  const forges = [process.env.GITLAB_TOKEN, process.env.GITEA_TOKEN].flatMap((token) => token?.trim() || []);
  return [...own, ...forges, ...cloudSecrets(given.provider)];
}

export function redactorFor(given: GivenOptions): Redactor {
  return createRedactor(secretScanner, secretsIn(given));
}
