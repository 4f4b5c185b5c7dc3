// A finding as the model submits it, and the looser forms in which models really write one.
import { z } from "zod/v3";
import { optional } from "../../model/tool.js";
import { CATEGORIES, FINDING_TYPES, SEVERITIES, type Severity } from "../../domain/report/finding.js";
import { clip } from "../../domain/text/lines.js";

export const MAX_TITLE_CHARS = 200;
const MAX_PROSE_CHARS = 4000;

export function oneOf<const T extends readonly [string, ...string[]]>(
  values: T,
): z.ZodType<T[number], z.ZodTypeDef, unknown> {
  return z.preprocess((value) => (typeof value === "string" ? value.trim().toLowerCase() : value), z.enum(values));
}

export function prose(limit = MAX_PROSE_CHARS): z.ZodType<string> {
  return z
    .string()
    .refine((text) => text.trim() !== "", "must not be empty")
    .transform((text) => clip(text.trim(), limit));
}

const common = {
  file: z.string(),
  line: z.number(),
  evidence: z.string(),
  severity: oneOf(SEVERITIES),
  title: prose(MAX_TITLE_CHARS),
  confidence: z.number().min(0).max(1),
  preExisting: optional(z.boolean()),
};

export const architecturalDraft = z.object({
  ...common,
  type: oneOf(FINDING_TYPES),
  rootCause: prose(),
  whyLowEffortInsufficient: prose(),
  architecturalSolution: prose(),
  tradeoffs: prose(),
});

export const generalDraft = z.object({
  ...common,
  category: oneOf(CATEGORIES),
  description: prose(),
  suggestion: prose(),
  replacement: optional(z.string()),
});

export type Draft =
  | ({ kind: "architectural" } & z.infer<typeof architecturalDraft>)
  | ({ kind: "general" } & z.infer<typeof generalDraft>);

/** The words of other scales. Where one lies between two of ours, it is read as the graver. */
const SEVERITY_WORDS: Record<Severity, RegExp> = {
  blocker: /^(blocker|blocking|critical|fatal|severe|p0)$/,
  major: /^(major|high|important|serious|error|medium|moderate|p1)$/,
  minor: /^(minor|low|trivial|nit|info|p3)$/,
};

const CONFIDENCE_WORDS = new Map([
  ["certain", 1],
  ["high", 0.9],
  ["medium", 0.7],
  ["low", 0.4],
]);

const FIELD_NAMES = new Map<string, string>([
  ...Object.keys({ ...architecturalDraft.shape, ...generalDraft.shape }).map(
    (name) => [name.toLowerCase(), name] as const,
  ),
  ["path", "file"],
  ["filepath", "file"],
  ["quote", "evidence"],
]);

function wordIn(value: unknown): string {
  return typeof value === "string" ? value.trim().toLowerCase() : "";
}

export function severityMeant(value: unknown): unknown {
  return SEVERITIES.find((severity) => SEVERITY_WORDS[severity].test(wordIn(value))) ?? value;
}

/** A bare number from 1 to 10 could be a mark out of ten or a percentage, so it is left for the model to correct. */
function confidenceMeant(value: unknown): unknown {
  const [, digits, percent] =
    /^(\d*\.?\d+) ?(%)?$/.exec(typeof value === "number" ? String(value) : wordIn(value)) ?? [];
  if (digits === undefined) return CONFIDENCE_WORDS.get(wordIn(value)) ?? value;
  return percent || Number(digits) > 10 ? Number(digits) / 100 : Number(digits);
}

/** An item's fields under our names, whatever their letter case or underscores. The exact name wins. */
export function fieldsOf(item: unknown): Record<string, unknown> {
  if (typeof item !== "object" || item === null) return {};
  const renamed = Object.entries(item).map(([key, value]): [string, unknown] => [
    FIELD_NAMES.get(key.toLowerCase().replace(/[_-]/g, "")) ?? key,
    value,
  ]);
  return { ...Object.fromEntries(renamed), ...item };
}

/** Reads a finding as it was meant. Its fields say which kind it is, and the list that holds it only breaks a tie. */
export function readDraft(item: unknown, listed: Draft["kind"]): z.SafeParseReturnType<unknown, Draft> {
  const given = fieldsOf(item);
  const fields = {
    ...given,
    // The line only chooses among repeats of the quote, so none is better than losing the finding.
    line: Number(/\d+/.exec(JSON.stringify(given.line ?? 0))?.[0] ?? 0),
    evidence: z.array(z.string()).safeParse(given.evidence).data?.join("\n") ?? given.evidence,
    preExisting: given.preExisting === true || wordIn(given.preExisting) === "true" || undefined,
    severity: severityMeant(given.severity),
    confidence: confidenceMeant(given.confidence),
    category: CATEGORIES.find((name) => name === wordIn(given.category ?? given.type)) ?? "logic",
    type: FINDING_TYPES.find((name) => name === wordIn(given.type ?? given.category)) ?? "error",
  };
  const readings = {
    architectural: architecturalDraft
      .transform((read): Draft => ({ kind: "architectural", ...read }))
      .safeParse(fields),
    general: generalDraft.transform((read): Draft => ({ kind: "general", ...read })).safeParse(fields),
  };
  return [readings[listed], ...Object.values(readings)].find(({ success }) => success) ?? readings[listed];
}
