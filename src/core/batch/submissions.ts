// What the model submits. The descriptions here are part of the prompt, and are billed with every batch.
import { z } from "zod/v3";
import { problemsOf, type Reading, type Submission, submissionOf } from "../model/submission.js";
import { optional } from "../model/tool.js";
import { CATEGORIES, type Dropped, FINDING_TYPES, type Risk, RISKS, SEVERITIES } from "../report/finding.js";
import { clip } from "../text/lines.js";

const MAX_TITLE_CHARS = 200;
const MAX_PROSE_CHARS = 4000;
/** Far more than a model that follows its instructions submits. Past it, each would still cost refuters. */
const MAX_DRAFTS = 25;

function oneOf<const T extends readonly [string, ...string[]]>(values: T): z.ZodType<T[number], z.ZodTypeDef, unknown> {
  return z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(values));
}

function prose(limit = MAX_PROSE_CHARS): z.ZodType<string> {
  return z
    .string()
    .refine((text) => text.trim() !== "", "must not be empty")
    .transform((text) => clip(text.trim(), limit));
}

const optionalText = optional(z.string());

const common = {
  file: z.string(),
  line: z.coerce.number(),
  evidence: z.string(),
  severity: oneOf(SEVERITIES),
  title: prose(MAX_TITLE_CHARS),
  confidence: z.number().min(0).max(1),
};

const architectural = z.object({
  ...common,
  type: oneOf(FINDING_TYPES),
  rootCause: prose(),
  whyLowEffortInsufficient: prose(),
  architecturalSolution: prose(),
  tradeoffs: prose(),
});

const general = z.object({
  ...common,
  category: oneOf(CATEGORIES),
  description: prose(),
  suggestion: prose(),
  replacement: optionalText,
});

export type Draft =
  ({ kind: "architectural" } & z.infer<typeof architectural>) | ({ kind: "general" } & z.infer<typeof general>);

export interface Review {
  summary: string;
  risk: Risk;
  drafts: Draft[];
  malformed: Dropped[];
  /** False when the lists of findings could not be read, so that there may be more than `drafts`. */
  whole: boolean;
}

const heading = z.object({ changeSummary: prose(), overallRisk: oneOf(RISKS) });
const lists = z.object({ findings: z.array(z.unknown()), generalFindings: z.array(z.unknown()).nullish() });
const anything = z.object({
  changeSummary: prose().catch(""),
  overallRisk: oneOf(RISKS).catch("low"),
  findings: z.array(z.unknown()).catch([]),
  generalFindings: z.array(z.unknown()).catch([]),
});
const named = z.object({
  title: prose(MAX_TITLE_CHARS).catch("(untitled)"),
  file: z.string().optional().catch(undefined),
});
const onlyKnownKeys = lists.extend({ changeSummary: z.unknown(), overallRisk: z.unknown() }).strict();
const likeFindings = z.array(z.object({ title: z.string() })).nonempty();

/** Other keys do no harm, unless one holds findings, as `general_findings` would. */
function hasStrayFindings(input: object): boolean {
  return Object.entries(input).some(([key, value]) => !(key in lists.shape) && likeFindings.safeParse(value).success);
}

/** A malformed finding may lack its file. */
function isSame(a: Pick<Dropped, "title" | "file">, b: Pick<Dropped, "title" | "file">): boolean {
  return a.title === b.title && (a.file === undefined || b.file === undefined || a.file === b.file);
}

/** Reads each finding by itself, so that a malformed one does not cost the others. */
function readReview(input: unknown, earlier: Review | undefined): Reading<Review> {
  const given = anything.safeParse(input);
  if (!given.success) return { problems: problemsOf(given.error) };
  const shape = (hasStrayFindings(input as object) ? onlyKnownKeys : lists).safeParse(input);
  const problems = [heading.safeParse(input).error, shape.error].flatMap((error) => (error ? problemsOf(error) : []));

  const drafts: Draft[] = [];
  const malformed: Dropped[] = [];
  const kinds = [
    ["findings", architectural.transform((fields): Draft => ({ kind: "architectural", ...fields }))],
    ["generalFindings", general.transform((fields): Draft => ({ kind: "general", ...fields }))],
  ] as const;
  for (const [list, schema] of kinds) {
    for (const [index, item] of given.data[list].entries()) {
      const parsed = schema.safeParse(item);
      const faults = parsed.success ? [] : problemsOf(parsed.error, [list, index]);
      problems.push(...faults);
      if (parsed.success && index < MAX_DRAFTS) drafts.push(parsed.data);
      else {
        const reason = parsed.success
          ? `It is past the limit of ${MAX_DRAFTS} in one list.`
          : `It is malformed: ${faults.join("; ")}.`;
        malformed.push({ cause: "malformed", reason, ...(named.safeParse(item).data ?? { title: "(untitled)" }) });
      }
    }
  }

  // A repair that leaves something out does not withdraw it.
  const resent = [...drafts, ...malformed];
  const kept = earlier?.drafts.filter((old) => !drafts.some((draft) => isSame(draft, old))) ?? [];
  const lost = resent.length < (earlier?.drafts.length ?? 0) + (earlier?.malformed.length ?? 0);
  const value = {
    summary: given.data.changeSummary || (earlier?.summary ?? ""),
    risk: given.data.overallRisk,
    drafts: [...kept, ...drafts],
    malformed: [
      ...malformed.filter((item) => !kept.some((draft) => isSame(draft, item))),
      ...(lost ? (earlier?.malformed.filter((old) => !resent.some((item) => isSame(item, old))) ?? []) : []),
    ],
    whole: shape.success || (earlier?.whole ?? false),
  };
  return { value, problems };
}

export const submitReview: Submission<Review> = {
  name: "submit_review",
  description: "Finish a review. `findings` are architectural.",
  input: heading.extend({ findings: z.array(architectural), generalFindings: z.array(general).default([]) }),
  read: readReview,
};

export const submitPlan = submissionOf("submit_plan", "Finish a plan.", z.object({ paths: z.array(z.string()) }));

const verdict = z.object({ reason: prose(), refuted: z.boolean(), file: optionalText, evidence: optionalText });

export type Verdict = z.infer<typeof verdict>;

export const submitVerdict = submissionOf(
  "submit_verdict",
  "Finish a cross-examination. A refutation needs `file` and `evidence`.",
  verdict,
);
