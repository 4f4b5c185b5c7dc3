import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  isBlank
} from "./chunk-7AE4XUSY.js";
import {
  DEFAULT_CONFIG_PATH,
  clip,
  configSchema,
  memoise,
  nearest,
  pathRuleSchema,
  priceSchema,
  require_dist,
  runOptions,
  secretOptions
} from "./chunk-A23WIAKZ.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";
import {
  __toESM
} from "./chunk-KPOE4I3O.js";

// src/core/options/config.ts
var import_yaml = __toESM(require_dist(), 1);
async function readConfig(trusted, path) {
  const isDefault = path === DEFAULT_CONFIG_PATH;
  for (const candidate of isDefault ? [path, path.replace(/yml$/, "yaml")] : [path.replace(/^\.\//, "")]) {
    const content = await trusted.read(candidate);
    if (content.kind === "text") return parseConfig(content.text, candidate);
    if (content.kind === "missing" && isDefault) continue;
    throw new InquestError(
      "CONFIG_INVALID",
      `${candidate} cannot be read: it is ${UNREADABLE[content.kind]}.`,
      "Commit it as a plain UTF-8 file, and give config_path from the repository's root."
    );
  }
  return {};
}
var UNREADABLE = {
  missing: "missing",
  binary: "not UTF-8 text",
  too_large: "too large",
  link: "a symbolic link",
  ignored: "ignored by git"
};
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
  return { path, problem: `there is no key ${key}.`, fix: `Did you mean ${nearest(key, Object.keys(shape))}?` };
}
function offsetOf(document, path) {
  if (path.length === 0) return 0;
  const parent = document.getIn(path.slice(0, -1), true);
  const node = (0, import_yaml.isMap)(parent) ? parent.items.find(({ key }) => (0, import_yaml.isScalar)(key) && key.value === path.at(-1))?.key : document.getIn(path, true);
  return (0, import_yaml.isNode)(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}

// src/core/redact/known-secrets.ts
var ORDINARY = /^(?:.{0,7}|[a-z]{8,12}|(?:test|dummy|fake|no|not|api)[-_](?:api[-_])?(?:key|token|needed))$/is;
function base64Forms(secret) {
  const bytes = Buffer.from(secret);
  const forms = [0, 1, 2].flatMap((offset) => {
    const encoded = Buffer.concat([Buffer.alloc(offset), bytes]).toString("base64");
    const first = Math.ceil(offset * 4 / 3);
    return [encoded.slice(first), encoded.slice(first, Math.floor((offset + bytes.length) * 4 / 3))];
  });
  return [...forms, ...forms.map((form) => form.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", ""))];
}
function escapedForms(secret) {
  const wellFormed = Buffer.from(secret).toString();
  const inUrl = [
    encodeURIComponent(wellFormed),
    encodeURI(wellFormed),
    new URLSearchParams({ "": secret }).toString().slice(1)
  ];
  const lowerCase = inUrl.map((form) => form.replace(/%[\dA-F]{2}/g, (escape) => escape.toLowerCase()));
  return [secret, JSON.stringify(secret).slice(1, -1), ...inUrl, ...lowerCase];
}
function literal(text) {
  return text.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
function knownSecretFinder(secrets) {
  const patterns = secrets.map((secret) => secret.trim()).filter((secret) => secret !== "").map((secret) => {
    const ordinary = ORDINARY.test(secret);
    const forms = /* @__PURE__ */ new Set([...escapedForms(secret), ...ordinary ? [] : base64Forms(secret)]);
    const any = `(?:${[...forms].sort((a, b) => b.length - a.length).map(literal).join("|")})`;
    return new RegExp(ordinary ? `(?<=://[^\\s:/]{0,100}:)${any}(?=@)|(?<=Bearer )${any}(?![\\w-])` : any, "g");
  });
  return (text) => patterns.flatMap(
    (pattern) => Array.from(text.matchAll(pattern), ({ 0: found, index }) => ({
      start: index,
      end: index + found.length,
      kind: "known secret"
    }))
  );
}

// src/core/redact/redactor.ts
var MASK = "[REDACTED]";
var REMEMBERED_CHARS = 16e6;
var MAX_PASSES = 4;
var HEX_ID = /^[\da-f-]{7,64}$/;
var SHORT_CHARS = 120;
var STRINGS_PER_SCAN = 100;
var APART = "\n\0\n";
function isMasked(text) {
  return text.includes(MASK);
}
function masked(text, ranges) {
  const joined = [];
  for (const { start, end } of ranges.toSorted((a, b) => a.start - b.start)) {
    const last = joined.at(-1);
    if (last && start <= last.end) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  let result = "";
  let copied = 0;
  for (const { start, end } of joined) {
    result += text.slice(copied, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, MASK);
    copied = end;
  }
  return result + text.slice(copied);
}
function mapStrings(value, map) {
  if (typeof value === "string") return map(value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, map));
  return Object.fromEntries(Object.entries(value).map(([key, item]) => [map(key), mapStrings(item, map)]));
}
function createRedactor(scanner, knownSecrets) {
  const findKnown = knownSecretFinder(knownSecrets.filter((secret) => !MASK.includes(secret)));
  const redact = memoise(REMEMBERED_CHARS, async (original) => {
    let text = original;
    for (let pass = 0; pass < MAX_PASSES; pass++) {
      const next = masked(text, [...findKnown(text), ...await scanner.scan(text)]);
      if (next === text) break;
      text = next;
    }
    return text;
  });
  async function redactAll(strings, redacted) {
    const together = strings.join(APART);
    if (strings.length > 1 && findKnown(together).length + (await scanner.scan(together)).length === 0) return;
    for (const text of strings) redacted.set(text, await redact(text));
  }
  async function redactDeep(json) {
    const strings = /* @__PURE__ */ new Set();
    mapStrings(json, (text) => {
      if (!HEX_ID.test(text) || knownSecrets.includes(text)) strings.add(text);
      return text;
    });
    const redacted = /* @__PURE__ */ new Map();
    const short = [];
    for (const text of strings) {
      if (text.length > SHORT_CHARS) redacted.set(text, await redact(text));
      else if (short.push(text) === STRINGS_PER_SCAN) await redactAll(short.splice(0), redacted);
    }
    await redactAll(short, redacted);
    return mapStrings(json, (text) => redacted.get(text) ?? text);
  }
  return { redact, redactDeep, maskKnown: (text) => masked(text, findKnown(text)) };
}

export {
  readConfig,
  parseConfig,
  MASK,
  isMasked,
  createRedactor
};
