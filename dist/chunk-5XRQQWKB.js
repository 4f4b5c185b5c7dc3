import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  readInput
} from "./chunk-5GNFMWZ4.js";
import {
  openLocal
} from "./chunk-GXKTB6LY.js";
import {
  bundledFiles
} from "./chunk-ZWD25D6B.js";
import {
  memoryContext
} from "./chunk-XYBODEQX.js";
import {
  CATEGORIES,
  didYouMean
} from "./chunk-SULKHGNP.js";
import {
  external_exports
} from "./chunk-SZBSEA4J.js";
import {
  InquestError
} from "./chunk-RLXYQE3T.js";

// src/shell/cli/source.ts
import { randomUUID } from "node:crypto";

// src/adapters/fixture/fixture.ts
import { createHash } from "node:crypto";
var answersSchema = external_exports.object({
  plan: external_exports.unknown(),
  /** Tool calls that the reviewer makes before it submits. */
  calls: external_exports.array(external_exports.object({ name: external_exports.string(), input: external_exports.unknown() })).default([]),
  /** What the simulated sandbox gives, by script. No exit code stands for a time-out. */
  checks: external_exports.record(external_exports.object({ exitCode: external_exports.number().nullable(), output: external_exports.string() })).default({}),
  review: external_exports.unknown(),
  edit: external_exports.record(external_exports.unknown()).default({}),
  /** The input of `submit_proof`, and what the simulated sandbox prints when that test fails. */
  proof: external_exports.object({
    submission: external_exports.object({ files: external_exports.array(external_exports.object({ path: external_exports.string() }).passthrough()) }).passthrough(),
    output: external_exports.string()
  }).optional(),
  /** Refutations by the title of the finding. Any other finding is upheld. */
  refute: external_exports.record(external_exports.unknown()).default({})
});
var manifestSchema = external_exports.object({
  description: external_exports.string(),
  title: external_exports.string(),
  body: external_exports.string(),
  expected: external_exports.array(
    external_exports.object({
      file: external_exports.string(),
      line: external_exports.number(),
      endLine: external_exports.number(),
      category: external_exports.enum(CATEGORIES),
      source: external_exports.enum(["model", "rule", "check"]),
      ruleId: external_exports.string().optional(),
      warning: external_exports.boolean().default(false),
      context: external_exports.enum(["diff", "file", "repository"]),
      note: external_exports.string()
    })
  ),
  answers: answersSchema
});
function noise(seed, length) {
  return createHash("sha512").update(seed).digest("base64").replace(/\W/g, "").slice(0, length);
}
var SECRETS = {
  github: ["ghp", noise("github", 36)].join("_"),
  slack: ["xoxb", "2".repeat(4) + "70914638", "5".repeat(4) + "18306297", noise("slack", 24)].join("-"),
  password: noise("password", 24)
};
function under(files, folder) {
  const inside = Object.entries(files).filter(([path]) => path.startsWith(folder));
  return Object.fromEntries(
    inside.map(([path, text]) => [
      path.slice(folder.length),
      text.replace(/\{\{secret:(\w+)\}\}/g, (whole, kind) => SECRETS[kind] ?? whole)
    ])
  );
}
function fixtureNames(files = bundledFiles()) {
  return Object.keys(files).flatMap((path) => /^fixtures\/([^/]+)\/fixture\.json$/.exec(path)?.[1] ?? []);
}
function loadFixture(typed, files = bundledFiles()) {
  const name = typed.trim().toLowerCase();
  const own = under(files, `fixtures/${name}/`);
  const json = own["fixture.json"];
  if (json === void 0) {
    const names = fixtureNames(files);
    throw new InquestError(
      "FIXTURE_NOT_FOUND",
      `there is no fixture "${typed}".`,
      `${didYouMean(name, names) ?? ""} The fixtures are ${names.join(", ")}.`.trim()
    );
  }
  const manifest = manifestSchema.parse(JSON.parse(json));
  const pr = memoryContext(under(own, "base/"), under(own, "head/"), manifest);
  return { ...manifest, name, pr, trusted: pr.base };
}

// src/shell/cli/source.ts
var SOURCES = ["base", "staged", "diff", "files", "full", "pr", "fixture"];
function namesSource(flags) {
  return flags.workTree === true || SOURCES.some((name) => flags[name] !== void 0);
}
function checkSourceFlags(flags) {
  const chosen = SOURCES.filter((name) => flags[name] !== void 0).map((name) => `--${name}`);
  if (chosen.length > 1)
    throw new InquestError("OPTION_INVALID", `${chosen.join(" and ")} each say what to review.`, "Give one.");
  const other = flags.head === void 0 ? chosen.find((name) => name !== "--base") : "--head";
  if (flags.workTree && other !== void 0)
    throw new InquestError("OPTION_INVALID", `--work-tree and ${other} each say what to review.`, "Give one.");
  if (flags.head !== void 0 && flags.base === void 0) {
    throw new InquestError(
      "OPTION_INVALID",
      "--head needs --base.",
      "Add the branch that it would be merged into, as in --base main."
    );
  }
}
async function localSourceOf({ base, head, workTree, staged, diff, files, full }) {
  if (workTree) return { kind: "work_tree", base };
  if (base !== void 0) return { kind: "range", base, head };
  if (diff !== void 0) return { kind: "diff", text: await readInput(diff) };
  if (files)
    return {
      kind: "files",
      paths: files.flatMap((list) => list.split(/[,\n]/)).map((path) => path.trim()).filter(Boolean)
    };
  return { kind: staged ? "staged" : full ? "full" : "work_tree" };
}
async function openSource(flags, configRef, signal) {
  if (flags.fixture !== void 0) {
    const fixture = loadFixture(flags.fixture);
    return { ...fixture, kind: "fixture", fixture, close: () => Promise.resolve() };
  }
  const source = await localSourceOf(flags);
  return { ...await openLocal(flags.repo, source, { configRef, signal }), kind: source.kind };
}
function requestFor({ kind, name }, options) {
  const authorTrusted = kind === "fixture";
  return { taskId: randomUUID(), subject: { source: kind, repository: name }, options, authorTrusted };
}

export {
  fixtureNames,
  loadFixture,
  namesSource,
  checkSourceFlags,
  openSource,
  requestFor
};
