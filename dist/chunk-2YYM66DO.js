import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  problemsOf,
  submissionOf
} from "./chunk-TZ3KFES2.js";
import {
  clip
} from "./chunk-A23WIAKZ.js";
import {
  CATEGORIES,
  FINDING_TYPES,
  RISKS,
  SEVERITIES
} from "./chunk-TZZ4RD2W.js";
import {
  external_exports
} from "./chunk-EAV2GHV6.js";

// src/core/model/tool.ts
function optional(schema) {
  return external_exports.preprocess((value) => value ?? void 0, schema.optional());
}

// src/core/batch/submissions.ts
var MAX_TITLE_CHARS = 200;
var MAX_PROSE_CHARS = 4e3;
var MAX_DRAFTS = 25;
function oneOf(values) {
  return external_exports.preprocess((value) => typeof value === "string" ? value.trim().toLowerCase() : value, external_exports.enum(values));
}
function prose(limit = MAX_PROSE_CHARS) {
  return external_exports.string().refine((text) => text.trim() !== "", "must not be empty").transform((text) => clip(text.trim(), limit));
}
var optionalText = optional(external_exports.string());
var common = {
  file: external_exports.string(),
  line: external_exports.coerce.number(),
  evidence: external_exports.string(),
  severity: oneOf(SEVERITIES),
  title: prose(MAX_TITLE_CHARS),
  confidence: external_exports.number().min(0).max(1)
};
var architectural = external_exports.object({
  ...common,
  type: oneOf(FINDING_TYPES),
  rootCause: prose(),
  whyLowEffortInsufficient: prose(),
  architecturalSolution: prose(),
  tradeoffs: prose()
});
var general = external_exports.object({
  ...common,
  category: oneOf(CATEGORIES),
  description: prose(),
  suggestion: prose(),
  replacement: optionalText
});
var heading = external_exports.object({ changeSummary: prose(), overallRisk: oneOf(RISKS) });
var lists = external_exports.object({ findings: external_exports.array(external_exports.unknown()), generalFindings: external_exports.array(external_exports.unknown()).nullish() });
var anything = external_exports.object({
  changeSummary: prose().catch(""),
  overallRisk: oneOf(RISKS).catch("low"),
  findings: external_exports.array(external_exports.unknown()).catch([]),
  generalFindings: external_exports.array(external_exports.unknown()).catch([])
});
var named = external_exports.object({
  title: prose(MAX_TITLE_CHARS).catch("(untitled)"),
  file: external_exports.string().optional().catch(void 0)
});
var onlyKnownKeys = lists.extend({ changeSummary: external_exports.unknown(), overallRisk: external_exports.unknown() }).strict();
var likeFindings = external_exports.array(external_exports.object({ title: external_exports.string() })).nonempty();
function hasStrayFindings(input) {
  return Object.entries(input).some(([key, value]) => !(key in lists.shape) && likeFindings.safeParse(value).success);
}
function isSame(a, b) {
  return a.title === b.title && (a.file === void 0 || b.file === void 0 || a.file === b.file);
}
function readReview(input, earlier) {
  const given = anything.safeParse(input);
  if (!given.success) return { problems: problemsOf(given.error) };
  const shape = (hasStrayFindings(input) ? onlyKnownKeys : lists).safeParse(input);
  const problems = [heading.safeParse(input).error, shape.error].flatMap((error) => error ? problemsOf(error) : []);
  const drafts = [];
  const malformed = [];
  const kinds = [
    ["findings", architectural.transform((fields) => ({ kind: "architectural", ...fields }))],
    ["generalFindings", general.transform((fields) => ({ kind: "general", ...fields }))]
  ];
  for (const [list, schema] of kinds) {
    for (const [index, item] of given.data[list].entries()) {
      const parsed = schema.safeParse(item);
      const faults = parsed.success ? [] : problemsOf(parsed.error, [list, index]);
      problems.push(...faults);
      if (parsed.success && index < MAX_DRAFTS) drafts.push(parsed.data);
      else {
        const reason = parsed.success ? `It is past the limit of ${MAX_DRAFTS} in one list.` : `It is malformed: ${faults.join("; ")}.`;
        malformed.push({ cause: "malformed", reason, ...named.safeParse(item).data ?? { title: "(untitled)" } });
      }
    }
  }
  const resent = [...drafts, ...malformed];
  const kept = earlier?.drafts.filter((old) => !drafts.some((draft) => isSame(draft, old))) ?? [];
  const lost = resent.length < (earlier?.drafts.length ?? 0) + (earlier?.malformed.length ?? 0);
  const value = {
    summary: given.data.changeSummary || (earlier?.summary ?? ""),
    risk: given.data.overallRisk,
    drafts: [...kept, ...drafts],
    malformed: [
      ...malformed.filter((item) => !kept.some((draft) => isSame(draft, item))),
      ...lost ? earlier?.malformed.filter((old) => !resent.some((item) => isSame(item, old))) ?? [] : []
    ],
    whole: shape.success || (earlier?.whole ?? false)
  };
  return { value, problems };
}
var submitReview = {
  name: "submit_review",
  description: "Finish a review. `findings` are architectural.",
  input: heading.extend({ findings: external_exports.array(architectural), generalFindings: external_exports.array(general).default([]) }),
  read: readReview
};
var submitPlan = submissionOf("submit_plan", "Finish a plan.", external_exports.object({ paths: external_exports.array(external_exports.string()) }));
var verdict = external_exports.object({ reason: prose(), refuted: external_exports.boolean(), file: optionalText, evidence: optionalText });
var submitVerdict = submissionOf(
  "submit_verdict",
  "Finish a cross-examination. A refutation needs `file` and `evidence`.",
  verdict
);

export {
  optional,
  submitReview,
  submitPlan,
  submitVerdict
};
