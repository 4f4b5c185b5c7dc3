import { z } from "zod/v3";
import { CATEGORIES, SEVERITIES } from "../../domain/report/finding.js";

/** `javascript` stands for TypeScript and TSX too. */
export const DIALECTS = ["go", "python", "javascript", "java"] as const;
export type Dialect = (typeof DIALECTS)[number];

const pattern = z.string().transform((source) => new RegExp(source));
const anyCasePattern = z.string().transform((source) => new RegExp(source, "i"));
const confidence = z.number().min(0).max(1);

const everyMatcher = {
  language: z.enum(DIALECTS),
  mentions: pattern.describe("Text without this cannot match, so it is neither parsed nor queried."),
  file: pattern.optional().describe("The file must hold this somewhere: as a rule, an import."),
  confidence: confidence.optional(),
};

const queryMatcher = z
  .object({
    ...everyMatcher,
    query: z.string(),
    text: anyCasePattern.optional().describe("Stands in for the rule's `text`."),
    alias: pattern.optional().describe("@alias must be a variable that was set to this."),
    within: z.literal("async").optional(),
    unless: pattern.optional().describe("Tested on the text of @finding."),
    unless_function: anyCasePattern.optional().describe("Tested on the text of the enclosing function."),
    unless_conditional: z.boolean().default(false),
  })
  .strict();

const releaseMatcher = z
  .object({
    ...everyMatcher,
    acquire: pattern,
    release: pattern,
    holder: z.enum(["result", "second_result", "receiver"]).default("result"),
    confirm: pattern.optional().describe("One of the function's calls must match, for a name that others use too."),
    wrappers: pattern.optional().describe("Calls whose result takes over the resource that they are given."),
    borrowers: pattern.optional().describe("Calls that use a resource and leave it open."),
    consumers: pattern.optional().describe("Methods that end a chain of calls on a resource that has no name."),
    through: pattern.optional().describe("Members that stand for the resource when they are handed on."),
    exhausted: pattern.optional().describe("A loop's condition that releases the resource by becoming false."),
    closed_with_receiver: z.boolean().default(false),
    exceptions: z.boolean().default(false).describe("A call that may throw counts as a way out."),
  })
  .strict();

const everyRule = {
  id: z.string().regex(/^[a-z]+\/[a-z-]+$/),
  title: z.string(),
  reason: z.string(),
  fix: z.string(),
  severity: z.enum(SEVERITIES),
  category: z.enum(CATEGORIES),
  confidence,
  skip_paths: anyCasePattern.optional(),
};

export const ruleSchema = z.discriminatedUnion("check", [
  z
    .object({
      ...everyRule,
      check: z.literal("query"),
      text: anyCasePattern.optional().describe("The constant parts of @built must match."),
      trusted: anyCasePattern.optional().describe("Names of values that are pieces of code, outside quotes."),
      sanitizers: anyCasePattern.optional().describe("Calls whose result is safe to build text from."),
      matchers: z.array(queryMatcher),
    })
    .strict(),
  z.object({ ...everyRule, check: z.literal("release"), matchers: z.array(releaseMatcher) }).strict(),
  z
    .object({
      ...everyRule,
      check: z.literal("secret"),
      kinds: anyCasePattern.describe("The scanner's kinds that this rule reports."),
      multiline: z.boolean().default(false).describe("Spans on adjacent lines are one secret, below its header."),
      in_samples: confidence.optional().describe("The confidence in tests, fixtures and docs. Silent there if unset."),
    })
    .strict(),
  z.object({ ...everyRule, check: z.literal("tests"), logic: pattern, not_logic: pattern }).strict(),
]);

export type Rule = z.infer<typeof ruleSchema>;
export type RuleOf<Check extends Rule["check"]> = Extract<Rule, { check: Check }>;
export type QueryMatcher = z.infer<typeof queryMatcher>;
export type ReleaseMatcher = z.infer<typeof releaseMatcher>;
