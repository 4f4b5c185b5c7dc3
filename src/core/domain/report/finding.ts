import { z } from "zod/v3";
import { splitLines } from "../text/lines.js";
import { type Edit, isReproduced, proofSchema } from "./proof.js";

/** Most serious first. */
export const SEVERITIES = ["blocker", "major", "minor"] as const;
export const RISKS = ["high", "medium", "low"] as const;
export const FINDING_TYPES = [
  "concurrency",
  "memory",
  "lock",
  "storage",
  "schema",
  "performance",
  "resource",
  "error",
  "compatibility",
  "security",
] as const;
export const CATEGORIES = ["logic", "bounds", "nil", ...FINDING_TYPES, "tests", "convention"] as const;
export const LENSES = ["reading", "reachability", "elsewhere"] as const;

/** How much of a finding's id is shown, and must be typed. */
export const SHORT_ID_CHARS = 8;

const lineNumber = z.number().int().min(1);

export const voteSchema = z.object({
  lens: z.string().describe(`The refuter's question: ${LENSES.join(", ")}. Later versions may add more.`),
  outcome: z
    .enum(["upheld", "refuted", "unproven", "failed"])
    .describe("`unproven` is a refutation whose quote did not count. Only `refuted` weighs against a finding."),
  reason: z.string(),
  file: z.string().optional(),
  line: lineNumber.optional(),
  evidence: z.string().optional(),
  confirmed: z.boolean().optional().describe("It upholds the finding with a quote that exists."),
  severity: z.enum(SEVERITIES).optional().describe("The severity that it holds to be right."),
  preExisting: z.boolean().optional().describe("Whether it holds the defect to be older than the change."),
});

const located = {
  id: z
    .string()
    .regex(/^[0-9a-f]{24}$/)
    .describe("From the path, the enclosing declaration and the quote, so it survives moved lines."),
  file: z.string().min(1),
  side: z.enum(["head", "base"]).describe("`base` when the quote is of removed code. The lines count on that side."),
  line: lineNumber,
  endLine: lineNumber,
  anchor: z
    .object({ line: lineNumber, endLine: lineNumber })
    .optional()
    .describe("The part of those lines that lies in one hunk. Without it, the finding cannot be an inline comment."),
  declaration: z.string().optional().describe("The name of the enclosing declaration."),
  evidence: z.string(),
  snippet: z.object({ line: lineNumber, text: z.string() }).optional().describe("The code around the quote."),
  severity: z.enum(SEVERITIES),
  title: z.string(),
  confidence: z.number().min(0).max(1),
  source: z.enum(["model", "rule", "check", "linter"]),
  ruleId: z.string().optional(),
  state: z.enum(["open", "fixed", "dismissed"]),
  stateReason: z.string().optional().describe("The evidence of the fix, or the reason given for the dismissal."),
  dismissedBy: z.string().optional(),
  withdrawnAfter: z.string().optional().describe("It is dismissed because the code bore out this person's objection."),
  setAsideBy: z
    .object({ id: z.string(), author: z.string(), url: z.string() })
    .optional()
    .describe("It is dismissed because of this decision of the team's, whose text is `stateReason`."),
  notedAs: z
    .object({ id: z.string(), url: z.string().optional() })
    .optional()
    .describe("The decision that its dismissal became, and the list that holds it."),
  raisedBy: z
    .object({ author: z.string(), url: z.string() })
    .optional()
    .describe("A person's comment that already says it, so it gets no thread of its own."),
  carried: z.boolean().optional().describe("An earlier review of the same pull request found it."),
  votes: z.array(voteSchema),
  preExisting: z.boolean().optional().describe("The change touches the defect, and neither causes nor worsens it."),
  reportedSeverity: z.enum(SEVERITIES).optional().describe("The severity before investigation corrected it."),
  foundBy: z.object({ stage: z.string(), round: z.number().int().min(1), model: z.string() }).optional(),
  rank: z.number().int().min(1).optional().describe("The editor's order among the findings of its run."),
  sameCause: z
    .array(z.object({ file: z.string(), line: lineNumber, title: z.string(), evidence: z.string() }))
    .optional()
    .describe("Other findings that the same fix mends. `dropped` holds each of them whole."),
  proof: proofSchema.optional().describe("Present where proof is on, and the finding was due for one."),
};

export const architecturalFindingSchema = z.object({
  kind: z.literal("architectural"),
  ...located,
  type: z.enum(FINDING_TYPES),
  rootCause: z.string(),
  whyLowEffortInsufficient: z.string(),
  architecturalSolution: z.string(),
  tradeoffs: z.string(),
});

export const generalFindingSchema = z.object({
  kind: z.literal("general"),
  ...located,
  category: z.enum(CATEGORIES),
  description: z.string(),
  suggestion: z.string(),
  replacement: z
    .string()
    .optional()
    .describe("Whole lines, indented, that stand in for `line` to `endLine`. Present only when it is complete."),
});

export const findingSchema = z.discriminatedUnion("kind", [architecturalFindingSchema, generalFindingSchema]);

export const droppedSchema = z.object({
  cause: z.enum(["malformed", "ungrounded", "duplicate", "refuted", "suppressed", "pre_existing"]),
  reason: z.string(),
  title: z.string(),
  file: z.string().optional(),
  line: lineNumber.optional(),
  evidence: z.string().optional(),
  finding: findingSchema.optional().describe("The whole finding with its votes, once it had been grounded."),
});

export type Severity = (typeof SEVERITIES)[number];
export type Risk = (typeof RISKS)[number];
export type Category = (typeof CATEGORIES)[number];
export type Lens = (typeof LENSES)[number];
export type Vote = z.infer<typeof voteSchema>;
export type ArchitecturalFinding = z.infer<typeof architecturalFindingSchema>;
export type GeneralFinding = z.infer<typeof generalFindingSchema>;
export type Finding = z.infer<typeof findingSchema>;
export type Dropped = z.infer<typeof droppedSchema>;

/** An architectural finding's type or a general one's category. They share names. */
export function topicOf(finding: Finding): Category {
  return finding.kind === "architectural" ? finding.type : finding.category;
}

/** What is wrong, as opposed to what to do about it. */
export function claimOf(finding: Finding): string {
  return finding.kind === "architectural" ? finding.rootCause : finding.description;
}

export function remedyOf(finding: Finding): string {
  return finding.kind === "architectural" ? finding.architecturalSolution : finding.suggestion;
}

/** The fix that a program can apply: the tested one, or else the replacement. Most findings have neither. */
export function editsOf(finding: Finding): Edit[] {
  if (finding.proof?.fix) return finding.proof.fix;
  if (finding.kind !== "general" || finding.replacement === undefined || finding.side !== "head") return [];
  const { file, line, evidence, replacement } = finding;
  return [{ file, line, before: evidence, after: splitLines(replacement).join("\n") }];
}

export function atLeast(severity: Severity, threshold: Severity): boolean {
  return SEVERITIES.indexOf(severity) <= SEVERITIES.indexOf(threshold);
}

/** Reproduced ones first, then most serious, then in the editor's order, then most certain, then in file order. */
export function byImportance(a: Finding, b: Finding): number {
  return (
    Number(isReproduced(b)) - Number(isReproduced(a)) ||
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) ||
    (a.rank ?? 0) - (b.rank ?? 0) ||
    b.confidence - a.confidence ||
    a.file.localeCompare(b.file, "en") ||
    a.line - b.line ||
    a.id.localeCompare(b.id, "en")
  );
}

/** Whether the finding reports a committed secret. No model can judge one, since it never sees the value. */
export function isSecret({ ruleId }: { ruleId?: string }): boolean {
  return ruleId?.startsWith("secrets/") ?? false;
}

/** A finding that is not confident is shown as a warning. A lack of tests is a warning whatever the threshold. */
export function isConfident({ confidence, ruleId }: Finding, minConfidence: number): boolean {
  return confidence >= minConfidence && !ruleId?.startsWith("tests/");
}

export function dropping(finding: Finding, cause: Dropped["cause"], reason: string): Dropped {
  const { title, file, line, evidence } = finding;
  return { cause, reason, title, file, line, evidence, finding };
}
