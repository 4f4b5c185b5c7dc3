import { type Document, isMap, isNode, isScalar, LineCounter, parseDocument, visit } from "yaml";
import type { z } from "zod/v3";
import { hasCode, InquestError } from "../errors.js";
import { clip } from "../text/lines.js";
import { didYouMean } from "../text/nearest.js";
import { type GivenOptions, isBlank, layerOptions } from "./resolve.js";
import { configSchema, pathRuleSchema, priceSchema, runOptions, secretOptions } from "./schema.js";

type Path = (string | number)[];

export function parseConfig(saved: string, file: string): GivenOptions {
  // An example copied from a web page brings no-break spaces with it.
  const text = saved.replace(/\r\n?/g, "\n").replaceAll("\u00A0", " ");
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false });
  const fail = (offset: number, problem: string, fix: string): never => {
    throw new InquestError("CONFIG_INVALID", `${file}, line ${lineCounter.linePos(offset).line}: ${problem}`, fix);
  };
  if (text.includes("\0")) fail(0, "the file is not UTF-8 text.", "Save it as UTF-8.");
  // An unquoted `*.md` is an alias to YAML, and `!vendor` is a tag.
  const quoting = "Indent with spaces, and put quotes around a value that starts with * or !.";
  const [syntax] = [...document.errors, ...document.warnings];
  if (syntax) fail(syntax.pos[0], syntax.message.replace(/\.?$/, "."), quoting);
  visit(document, {
    Alias(_, alias) {
      if (!alias.resolve(document)) fail(alias.range?.[0] ?? 0, `YAML reads *${alias.source} as an alias.`, quoting);
    },
  });
  if (document.contents === null || isBlank(document.toJS())) return {};
  if (!isMap(document.contents)) return fail(0, "the file is not a mapping.", "Write one `option: value` a line.");

  const seen = new Set<string>();
  for (const { key } of document.contents.items) {
    if (!isScalar(key)) continue;
    const name = String(key.value).toLowerCase().replaceAll("-", "_");
    if (seen.has(name)) fail(key.range[0], `${name} is set twice.`, "Keep one.");
    seen.add(name);
    key.value = name;
  }
  const entries = Object.entries(document.toJS() as Record<string, unknown>);
  const given = Object.fromEntries(entries.filter(([, value]) => !isBlank(value)));
  const [issue] = configSchema.safeParse(given).error?.issues ?? [];
  if (!issue) return given;
  const { path, problem, fix } = explain(issue, document);
  return fail(offsetOf(document, path), problem, fix);
}

/** The options in a broken file whose own lines are sound. */
export function readablePart(saved: string, file: string): GivenOptions {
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

function explain(issue: z.ZodIssue, document: Document): { path: Path; problem: string; fix: string } {
  if (issue.code !== "unrecognized_keys") {
    const value: unknown = document.getIn(issue.path);
    const problem =
      value === undefined ? "is missing or has a bad value" : `cannot be ${clip(JSON.stringify(value), 200)}`;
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

/** Where the path's last key or item starts, or else the nearest thing that holds it. */
function offsetOf(document: Document, path: Path): number {
  if (path.length === 0) return 0;
  const parent: unknown = document.getIn(path.slice(0, -1), true);
  const node: unknown = isMap(parent)
    ? parent.items.find(({ key }) => isScalar(key) && key.value === path.at(-1))?.key
    : document.getIn(path, true);
  return isNode(node) && node.range ? node.range[0] : offsetOf(document, path.slice(0, -1));
}
