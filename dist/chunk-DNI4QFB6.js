import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  analysisSchema
} from "./chunk-62FVVLDV.js";
import {
  usageSchema
} from "./chunk-SDP7MEDF.js";
import {
  clip
} from "./chunk-A23WIAKZ.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";
import {
  InquestError
} from "./chunk-Y5X67PHX.js";

// src/core/conversation/result-file.ts
var runSchema = external_exports.object({
  repository: external_exports.string(),
  pullNumber: external_exports.number().int(),
  reviewId: external_exports.string(),
  runId: external_exports.string(),
  runAttempt: external_exports.string(),
  actor: external_exports.string()
});
var resultFileSchema = external_exports.object({
  resultVersion: external_exports.literal(1),
  run: runSchema,
  headSha: external_exports.string(),
  baseRef: external_exports.string(),
  work: external_exports.discriminatedUnion("kind", [
    external_exports.object({ kind: external_exports.literal("review"), analysis: analysisSchema }),
    external_exports.object({ kind: external_exports.literal("answer"), text: external_exports.string(), usage: usageSchema }),
    external_exports.object({ kind: external_exports.literal("nothing") })
  ])
});
var RESULT_FILE_NAME = /^result(?:-\d+-of-\d+)?\.json$/;
function resultFileName({ index, count }) {
  return count === 1 ? "result.json" : `result-${index}-of-${count}.json`;
}
function parseResultFile(text, name) {
  const invalid = (why) => new InquestError(
    "RESULT_INVALID",
    `${name} ${why}.`,
    "Use one version of Inquest in both jobs, and re-run all jobs."
  );
  let json;
  try {
    json = JSON.parse(text);
  } catch {
    throw invalid("is not JSON, or is cut off");
  }
  const parsed = resultFileSchema.safeParse(json);
  if (parsed.success) return parsed.data;
  throw invalid(
    `is not a result file of this version: see ${clip(parsed.error.issues[0]?.path.join(".") || "its top", 200)}`
  );
}
function checkOrigin(result, run) {
  const claims = runSchema.keyof().options.map((name2) => [name2, result.run[name2], run[name2]]);
  if (result.work.kind === "review") {
    const { subject, setup } = result.work.analysis;
    claims.push(
      ["repository", subject.repository, run.repository],
      ["pullNumber", subject.pullNumber, run.pullNumber],
      ["reviewId", setup.reviewId, run.reviewId]
    );
  }
  const [name, claimed, actual] = claims.find(([, a, b]) => a !== b) ?? [];
  if (name === void 0) return;
  throw new InquestError(
    "RESULT_FOREIGN",
    `the result's ${name} is ${clip(String(claimed), 100)}, and this run's is ${String(actual)}.`,
    "Publish only what the same attempt of the same run analysed. After a failure, re-run all jobs."
  );
}
function checkFreshness(result, present) {
  const subject = result.work.kind === "review" ? result.work.analysis.subject : void 0;
  const stale = (why) => new InquestError("RESULT_STALE", `the result is out of date: ${why}.`, "Analyse the pull request as it is now.");
  if (!present.open) throw stale("the pull request is closed or locked");
  if (result.headSha !== present.headSha || subject && subject.headSha !== present.headSha) {
    throw stale(`the head is now ${present.headSha.slice(0, 7)}`);
  }
  if (result.baseRef !== present.baseRef || subject && subject.baseSha !== present.mergeBase) {
    throw stale("the base has changed");
  }
}

export {
  RESULT_FILE_NAME,
  resultFileName,
  parseResultFile,
  checkOrigin,
  checkFreshness
};
