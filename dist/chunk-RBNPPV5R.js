import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ForgeError
} from "./chunk-WJUPOFIJ.js";
import {
  addsUp,
  isBlank,
  layerOptions,
  resolveOptions
} from "./chunk-TXVE5XSI.js";
import {
  DEFAULT_CONFIG_PATH,
  SHARED_FILE,
  configSchema,
  didYouMean,
  pathRuleSchema,
  priceSchema,
  require_dist,
  runOptions,
  secretOptions
} from "./chunk-SULKHGNP.js";
import {
  clip
} from "./chunk-GO6VYOLI.js";
import {
  InquestError,
  hasCode
} from "./chunk-RLXYQE3T.js";
import {
  __toESM
} from "./chunk-GH4YIYQX.js";

// src/core/domain/options/config.ts
var import_yaml = __toESM(require_dist(), 1);
function parseConfig(saved, file) {
  const text = saved.replace(/\r\n?/g, "\n").replaceAll("\xA0", " ");
  const lineCounter = new import_yaml.LineCounter();
  const document = (0, import_yaml.parseDocument)(text, { lineCounter, prettyErrors: false });
  const fail = (offset, problem2, fix2) => {
    throw new InquestError("CONFIG_INVALID", `${file}, line ${lineCounter.linePos(offset).line}: ${problem2}`, fix2);
  };
  if (text.includes("\0")) fail(0, "the file is not UTF-8 text.", "Save it as UTF-8.");
  const quoting = "Indent with spaces, and put quotes around a value that starts with * or !.";
  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) fail(syntax.pos[0], syntax.message.replace(/\.?$/, "."), quoting);
  (0, import_yaml.visit)(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) fail(alias.range?.[0] ?? 0, `YAML reads *${alias.source} as an alias.`, quoting);
    }
  });
  if (document.contents === null || isBlank(document.toJS())) return {};
  if (!(0, import_yaml.isMap)(document.contents)) return fail(0, "the file is not a mapping.", "Write one `option: value` a line.");
  const seen = /* @__PURE__ */ new Set();
  for (const { key } of document.contents.items) {
    if (!(0, import_yaml.isScalar)(key)) continue;
    const name = String(key.value).toLowerCase().replaceAll("-", "_");
    if (seen.has(name)) fail(key.range[0], `${name} is set twice.`, "Keep one.");
    seen.add(name);
    key.value = name;
  }
  const entries = Object.entries(document.toJS());
  const given = Object.fromEntries(entries.filter(([, value]) => !isBlank(value)));
  const [issue] = configSchema.safeParse(given).error?.issues ?? [];
  if (!issue) return given;
  const { path, problem, fix } = explain(issue, document);
  return fail(offsetOf(document, path), problem, fix);
}
function readablePart(saved, file) {
  const parts = saved.split(/^(?=["'\w])/m).map((part) => {
    try {
      return parseConfig(part, file);
    } catch (error) {
      if (!hasCode(error, "CONFIG_INVALID")) throw error;
      return {};
    }
  });
  return layerOptions(...parts);
}
function explain(issue, document) {
  if (issue.code !== "unrecognized_keys") {
    const value = document.getIn(issue.path);
    const problem = value === void 0 ? "is missing or has a bad value" : `cannot be ${clip(JSON.stringify(value), 200)}`;
    return { path: issue.path, problem: `${issue.path.join(".")} ${problem}.`, fix: issue.message };
  }
  const [key = ""] = issue.keys;
  const path = [...issue.path, key];
  if (issue.path.length === 0 && (key in secretOptions || key in runOptions)) {
    return { path, problem: `${key} cannot be set in this file.`, fix: "Give it as an input, a flag or a variable." };
  }
  const { shape } = issue.path.length === 0 ? configSchema : issue.path[0] === "paths" ? pathRuleSchema : priceSchema;
  const fix = didYouMean(key, Object.keys(shape)) ?? "docs/options.md lists the keys.";
  return { path, problem: `there is no key ${key}.`, fix };
}
function offsetOf(document, path) {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = (0, import_yaml.isMap)(parent) ? parent.items.find(({ key }) => (0, import_yaml.isScalar)(key) && key.value === path.at(-1))?.key : document.getIn(path, true);
  return (0, import_yaml.isNode)(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

// src/core/domain/options/layers.ts
import { isDeepStrictEqual } from "node:util";
var ADDED_UP = ["exclude", "skills", "guidelines", "locked"];
function originsOf(name, kept, given) {
  const setting = [...kept, given].filter(({ values }) => !isBlank(values[name]));
  const adds = addsUp(name) || ADDED_UP.some((each) => each === name) && !setting.includes(given);
  return (adds ? setting : setting.slice(-1)).map((layer) => layer.name);
}
function joinFiles(files) {
  const lockedBy = /* @__PURE__ */ new Map();
  const kept = [];
  const notices = [];
  let values = {};
  for (const file of files) {
    const [before, own] = [resolveOptions(values), resolveOptions(file.values)];
    const allows = (key, where, isSame) => {
      const locker = lockedBy.get(key);
      if (locker === void 0 || key === "never_send") return true;
      const message = `${where} in ${file.name} was ignored: ${locker} locks ${key}.`;
      if (!isSame) notices.push({ code: "OPTION_LOCKED", level: "warning", message });
      return false;
    };
    const allowed = Object.fromEntries(
      Object.entries(file.values).filter(
        ([key]) => allows(key, key, isDeepStrictEqual(before[key], own[key]))
      )
    );
    if ("paths" in allowed) {
      allowed.paths = own.paths.map((rule) => {
        const entries = Object.entries(rule).filter(
          ([key]) => allows(key, `${key} for ${rule.match.join(", ")}`, false)
        );
        return pathRuleSchema.parse(Object.fromEntries(entries));
      });
    }
    const sums = ADDED_UP.filter((key) => key in allowed).map((key) => [
      key,
      [...before[key], ...own[key]]
    ]);
    values = layerOptions(values, allowed, Object.fromEntries(sums));
    kept.push({ name: file.name, values: allowed });
    for (const key of own.locked) if (!lockedBy.has(key)) lockedBy.set(key, file.name);
  }
  return { values, kept, notices };
}

// src/core/repository/config-file.ts
var MAX_SHARED_FILES = 5;
var UNREADABLE = {
  missing: "missing",
  binary: "not UTF-8 text",
  too_large: "too large",
  link: "a symbolic link",
  ignored: "ignored by git"
};
async function loadOptions(given, trusted, host = {}) {
  return (await configure(given, await readConfig(given, trusted), host)).options;
}
function configPathsOf(given) {
  const path = resolveOptions(given).config_path;
  return path === DEFAULT_CONFIG_PATH ? spellingsOf(path) : [path.replace(/^\.\//, "")];
}
async function readConfig(given, tree, parse = parseConfig) {
  const paths = configPathsOf(given);
  const file = await readFirst(tree, paths, "", parse);
  if (file || paths.length > 1) return file;
  throw new InquestError(
    "CONFIG_INVALID",
    `${paths.join()} cannot be read: it is missing.`,
    "Commit it, and give config_path from the repository's root."
  );
}
async function configure(given, own, host) {
  const chain = own ? [own] : [];
  const sources = [];
  for (let child = own; child?.values.extends !== void 0; child = chain.at(-1)) {
    const { file, repository, tree } = await readShared(child, host);
    const isCircle = chain.some(({ name }) => name.toLowerCase() === file.name.toLowerCase());
    if (isCircle || sources.length === MAX_SHARED_FILES) {
      const names = [...chain, file].map(({ name }) => name).join(", which extends ");
      const fault = isCircle ? "goes in a circle" : `leads through more than ${MAX_SHARED_FILES} files`;
      throw new InquestError("CONFIG_INVALID", `extends ${fault}: ${names}.`, "Remove one of them.");
    }
    chain.push(file);
    sources.push({ repository, tree, guidelines: resolveOptions(file.values).guidelines });
  }
  const { values, kept, notices } = joinFiles(chain.toReversed());
  for (const { name } of chain.slice(1).filter((file) => Object.keys(file.values).length === 0)) {
    notices.push({ code: "SHARED_FILE_EMPTY", level: "warning", message: `${name} sets no option.` });
  }
  return { options: resolveOptions(values, given), files: kept, inherited: { sources, notices } };
}
async function readShared(child, host) {
  const written = resolveOptions(child.values).extends ?? "";
  const [, repository = "", path, ref] = SHARED_FILE.exec(written) ?? [];
  const failure = (problem, fix) => new InquestError("CONFIG_INVALID", `${child.name} extends ${written}, ${problem}`, fix);
  if (!host.openShared) throw failure("and no other repository can be read from here.", "Remove extends.");
  const tree = await host.openShared(repository, ref).catch((error) => {
    if (hasCode(error, "REF_NOT_FOUND"))
      throw failure("which has no such branch, tag or commit.", "Check the spelling.");
    const isRefusal = error instanceof ForgeError && error.kind === "forbidden" || error instanceof InquestError && /_(NOT_FOUND|AUTH_FAILED)$/.test(error.code);
    if (!isRefusal) throw error;
    throw failure(
      `which does not exist, or which the token cannot read: ${error.problem}`,
      "Check the name. A workflow's own token reads no other private repository, so set config_token to one that does."
    );
  });
  const paths = path === void 0 ? spellingsOf(DEFAULT_CONFIG_PATH) : [path.replace(/^\.?\//, "")];
  const file = await readFirst(tree, paths, `${repository}:`, parseConfig, ref === void 0 ? "" : `@${ref}`);
  if (file) return { file, repository, tree };
  throw failure(`and ${paths[0] ?? ""} is missing there.`, "Commit it, or name another file as OWNER/REPO:PATH.");
}
function spellingsOf(path) {
  return [path, path.replace(/yml$/, "yaml")];
}
async function readFirst(tree, paths, prefix, parse, suffix = "") {
  for (const path of paths) {
    const [name, content] = [prefix + path + suffix, await tree.read(path)];
    if (content.kind === "text") return { name, values: parse(content.text, name) };
    if (content.kind === "missing") continue;
    const problem = `${name} cannot be read: it is ${UNREADABLE[content.kind]}.`;
    throw new InquestError("CONFIG_INVALID", problem, "Commit it as a plain UTF-8 file.");
  }
  return void 0;
}

export {
  originsOf,
  parseConfig,
  readablePart,
  loadOptions,
  configPathsOf,
  readConfig,
  configure
};
