import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  secretScanner
} from "./chunk-C7HLWUZD.js";
import {
  cloudSecrets
} from "./chunk-D3DJGLBV.js";
import {
  createRedactor
} from "./chunk-VBYEP5JW.js";
import {
  headerSecrets,
  secretOptions
} from "./chunk-SULKHGNP.js";

// src/adapters/secrets/own.ts
function secretsIn(given) {
  const own = Object.keys(secretOptions).flatMap((name) => {
    const value = given[name];
    if (typeof value !== "string" || value.trim() === "") return [];
    return name === "headers" ? headerSecrets(value) : value.trim();
  });
  const forges = [process.env.GITLAB_TOKEN, process.env.GITEA_TOKEN].flatMap((token) => token?.trim() || []);
  return [...own, ...forges, ...cloudSecrets(given.provider)];
}
function redactorFor(given) {
  return createRedactor(secretScanner, secretsIn(given));
}

export {
  secretsIn,
  redactorFor
};
