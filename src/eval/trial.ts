import { z } from "zod/v3";
import { voteSchema } from "../core/domain/report/finding.js";
import { type Report, reportSchema, usageSchema } from "../core/domain/report/schema.js";

const rulingSchema = z.object({
  outcome: z.enum(["kept", "refuted", "undecided"]),
  reason: z.string(),
  votes: z.array(voteSchema),
});

/** What one arm did with one case. It holds no score, so it can be matched again by other rules. */
export const trialSchema = z.object({
  status: z.enum(["complete", "partial", "failed"]),
  /** Why it is not complete. */
  problems: z.array(z.string()),
  usage: usageSchema,
  /** The sum of the model calls' times. For a recorded answer, the time that it first took. */
  modelMs: z.number(),
  elapsedMs: z.number(),
  report: reportSchema.optional(),
  /** The verifier's, in the order of the labels. */
  rulings: z.object({ accepted: z.array(rulingSchema), rejected: z.array(rulingSchema) }).optional(),
});

export type Ruling = z.infer<typeof rulingSchema>;
export type Trial = z.infer<typeof trialSchema>;
export type Work = Omit<Trial, "modelMs" | "elapsedMs">;

/** A review whose plan or refuters failed still reads as complete, but it does not measure its arm, so here it is partial. */
export function workOf(report: Report): Work {
  const problems = report.notices
    .filter(({ level, code }) => level === "error" || code === "VERIFICATION_INCOMPLETE" || code === "PLAN_FAILED")
    .map(({ message }) => message);
  const unread = report.files.filter(({ outcome }) => outcome === "unreviewed");
  if (problems.length === 0 && (report.status === "partial" || report.status === "failed"))
    problems.push(...unread.map(({ path, reason }) => `${path} was not reviewed: ${reason ?? ""}`));
  const whole = problems.length === 0 && report.status !== "partial";
  const status = report.status === "failed" ? "failed" : whole ? "complete" : "partial";
  return { status, problems, usage: report.usage, report };
}
