import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  chunksOf
} from "./chunk-RTKR4MFQ.js";
import {
  visible
} from "./chunk-ZHWHMGGP.js";
import {
  plural,
  splitLines
} from "./chunk-GO6VYOLI.js";
import {
  InquestError,
  toInquestError
} from "./chunk-RLXYQE3T.js";

// src/core/checks/sandbox/output.ts
import { stripVTControlCharacters } from "node:util";
var MAX_OUTPUT_BYTES = 2 * 2 ** 20;
var KEPT_AT_EACH_END = 11e3;
var PAGE_CHARS = 8e3;
var MIN_SECRET_LINE_CHARS = 8;
async function secretLinesOf(tree, paths, redactor) {
  const lines = /* @__PURE__ */ new Map();
  for (const path of paths) {
    const content = await tree.read(path);
    if (content.kind !== "text") continue;
    const redacted = splitLines(await redactor.redact(content.text));
    for (const [index, line] of splitLines(content.text).entries()) {
      const masked = redacted[index] ?? "";
      if (line !== masked && line.trim().length >= MIN_SECRET_LINE_CHARS) lines.set(line.trim(), masked.trim());
    }
  }
  return lines;
}
async function tidyOutput(raw, redactor, secretLines) {
  let plain = stripVTControlCharacters(raw);
  for (const [line, masked] of secretLines) plain = plain.replaceAll(line, () => masked);
  const text = visible(await redactor.redact(plain)).trimEnd();
  const left = text.length - 2 * KEPT_AT_EACH_END;
  if (left <= 0) return { output: text, truncated: false };
  const start = text.slice(0, KEPT_AT_EACH_END).replace(/[\uD800-\uDBFF]$/, "");
  const end = text.slice(-KEPT_AT_EACH_END).replace(/^[\uDC00-\uDFFF]/, "");
  return { output: `${start}
[${plural(left, "character")} left out]
${end}`, truncated: true };
}
function pagesOf(output) {
  const pages = [];
  let rest = output;
  while (rest.length > PAGE_CHARS) {
    const lineEnd = rest.lastIndexOf("\n", PAGE_CHARS - 1) + 1;
    const page = rest.slice(0, lineEnd > PAGE_CHARS * 0.95 ? lineEnd : PAGE_CHARS).replace(/[\uD800-\uDBFF]$/, "");
    pages.push(page);
    rest = rest.slice(page.length);
  }
  return [...pages, rest];
}

// src/core/checks/sandbox/source.ts
var MAX_FILES = 5e4;
var MAX_METERED_FILES = 100;
var MAX_MEGABYTES = 256;
var READS_AT_ONCE = 32;
function tooLarge(limit) {
  return new InquestError(
    "INPUT_TOO_LARGE",
    `the sandbox's copy of the source would hold more than ${limit}.`,
    "Name large folders that no test needs in never_send, or use a script that is files-only."
  );
}
async function fileOf(tree, path) {
  const content = await tree.read(path);
  const raw = content.kind === "ignored" ? void 0 : await tree.readRaw?.(path);
  if (content.kind === "text") return { path, text: content.text, ...raw && { raw } };
  return raw && { path, text: "", raw };
}
async function* copyOf(tree, paths, omitted) {
  if (paths.length > MAX_FILES) throw tooLarge(plural(MAX_FILES, "file"));
  if (tree.metered && paths.length > MAX_METERED_FILES) throw tooLarge(`${MAX_METERED_FILES} files read without git`);
  let bytes = 0;
  for (const chunk of chunksOf(paths, READS_AT_ONCE)) {
    const reading = chunk.map(async (path) => [path, await fileOf(tree, path)]);
    for (const [path, file] of await Promise.all(reading)) {
      if (!file) {
        omitted.push(path);
        continue;
      }
      bytes += Buffer.byteLength(file.raw?.bytes ?? file.text);
      if (bytes > MAX_MEGABYTES * 2 ** 20) throw tooLarge(`${MAX_MEGABYTES} MB`);
      yield file;
    }
  }
}

// src/core/checks/sandbox/run.ts
var CANNOT_RUN = 127;
var KILLED = 137;
function endingOf({ ending }, seconds) {
  if (ending.kind === "timed_out") return ["timed_out", `timed out after ${plural(seconds, "second")}`];
  if (ending.kind !== "exited") return ["failed", `was stopped after printing ${MAX_OUTPUT_BYTES / 2 ** 20} MB`];
  if (ending.code === 0) return ["passed", "passed"];
  if (ending.code === CANNOT_RUN) return ["unavailable", "lacks something that it needs in the sandbox"];
  return [
    "failed",
    `failed with exit code ${ending.code}${ending.code === KILLED ? " (killed, perhaps for memory)" : ""}`
  ];
}
async function readResult(result, seconds, redactor, secretLines = /* @__PURE__ */ new Map()) {
  const flooded = result.ending.kind === "flooded";
  const raw = flooded ? result.output.slice(0, result.output.lastIndexOf("\n") + 1) : result.output;
  const { output, truncated } = await tidyOutput(raw, redactor, secretLines);
  const [outcome, ending] = endingOf(result, seconds);
  return {
    outcome,
    exitCode: result.ending.kind === "exited" ? result.ending.code : null,
    durationMs: Math.round(result.durationMs),
    output,
    truncated: truncated || flooded,
    simulated: result.simulated ?? false,
    ending
  };
}
async function runCheck({ sandbox, head, reader, redactor, timeoutSeconds, signal }, script, { decision, files }) {
  const { skill } = script;
  const check = { skill: skill.name, script: script.name, args: decision.args };
  const omitted = [];
  try {
    const result = await sandbox.run({
      command: [...script.command, ...check.args],
      skill: skill.files.map((path) => ({ path, text: skill.read(path) ?? "" })),
      source: copyOf(head, script.filesOnly ? files : await reader.head.list(), omitted),
      timeoutSeconds,
      maxOutputBytes: MAX_OUTPUT_BYTES,
      signal
    });
    const secretLines = await secretLinesOf(head, files, redactor);
    const { ending, ...record } = await readResult(result, timeoutSeconds, redactor, secretLines);
    return { record: { ...check, ...record }, ending, omitted };
  } catch (thrown) {
    const error = toInquestError(thrown);
    const output = await redactor.redact(error.message);
    const nothing = { exitCode: null, durationMs: 0, truncated: false, simulated: false };
    const record = { ...check, outcome: "unavailable", output, ...nothing };
    return { record, ending: "did not run", omitted: [], error };
  }
}

export {
  MAX_OUTPUT_BYTES,
  pagesOf,
  copyOf,
  readResult,
  runCheck
};
