import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  shardOf
} from "./chunk-3IA6PEWY.js";
import {
  checkBaseUrl
} from "./chunk-6D4EUH4S.js";
import {
  NEXT_LAYER,
  fileOnlyOptions,
  fileOptions,
  optionsSchema,
  secretOptions
} from "./chunk-SULKHGNP.js";
import {
  clip
} from "./chunk-GO6VYOLI.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/core/domain/options/resolve.ts
function resolveOptions(...sources) {
  const given = layerOptions(...sources);
  const parsed = optionsSchema.safeParse(given);
  if (!parsed.success) throw invalid(parsed.error, given);
  const options = parsed.data;
  const { index, count } = shardOf(options);
  if (index > count) {
    throw new InquestError(
      "OPTION_INVALID",
      `shard is ${index}/${count}.`,
      `The first number runs from 1 to ${count}.`
    );
  }
  checkBaseUrl(options);
  return options;
}
function invalid({ issues: [issue] }, given) {
  if (issue?.code === "unrecognized_keys") {
    return new InquestError("OPTION_INVALID", `there is no option ${issue.keys.join(", ")}.`, "See docs/options.md.");
  }
  const name = String(issue?.path[0]);
  const value = name in secretOptions ? "that value" : clip(JSON.stringify(given[name]), 200);
  return new InquestError("OPTION_INVALID", `${name} cannot be ${value}.`, issue?.message ?? "");
}
function adding(schema, add) {
  return (earlier, later) => {
    const [first, second] = [schema.safeParse(earlier), schema.safeParse(later)];
    if (!first.success) return earlier;
    return second.success ? add(first.data, second.data) : later;
  };
}
var ADDED_UP = /* @__PURE__ */ new Map([
  [
    "never_send",
    adding(fileOptions.never_send, (earlier, later) => {
      const takesBack = earlier.length > 0 && later.some((pattern) => pattern.startsWith("!"));
      return [...earlier, ...takesBack ? [NEXT_LAYER] : [], ...later];
    })
  ],
  [
    "instructions",
    adding(
      fileOptions.instructions,
      (earlier = "", later = "") => `

${earlier}`.endsWith(`

${later}`) ? earlier : `${earlier}

${later}`
    )
  ],
  ["paths", adding(fileOnlyOptions.paths, (earlier, later) => [...earlier, ...later])]
]);
function addsUp(name) {
  return ADDED_UP.has(name);
}
function isBlank(value) {
  return value === void 0 || value === null || typeof value === "string" && value.trim() === "";
}
function layerOptions(...layers) {
  const given = /* @__PURE__ */ new Map();
  for (const [name, value] of layers.flatMap((layer) => Object.entries(layer))) {
    if (isBlank(value)) continue;
    const combine = given.has(name) ? ADDED_UP.get(name) : void 0;
    given.set(name, combine ? combine(given.get(name), value) : value);
  }
  return Object.fromEntries(given);
}

export {
  resolveOptions,
  addsUp,
  isBlank,
  layerOptions
};
