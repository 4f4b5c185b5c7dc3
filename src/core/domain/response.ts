// What the model makes of a person's comment. It is plain JSON, and result files hold it.
import { z } from "zod/v3";
import { voteSchema } from "./report/finding.js";
import { proofSchema } from "./report/proof.js";
import { usageSchema } from "./report/schema.js";

const walkthroughSchema = z.object({
  overview: z.string(),
  groups: z.array(z.object({ purpose: z.string(), summary: z.string(), files: z.array(z.string()) })),
  /** The changed files that are in no group. */
  others: z.array(z.string()),
});

const fixSchema = z.object({
  explanation: z.string(),
  /** Absent when the fix does not fit the lines of the thread. */
  edit: z.object({ file: z.string(), line: z.number(), endLine: z.number(), replacement: z.string() }).optional(),
  /** Present where proof is on. The edit is tested if this verifies a fix and holds no other. */
  proof: proofSchema.optional(),
});

const paid = z.object({ usage: usageSchema });

/** Their texts are redacted, and not yet escaped. */
export const RESPONSES = [
  paid.extend({ kind: z.literal("answer"), text: z.string() }),
  /** The comment was read, and calls for no reply. */
  paid.extend({ kind: z.literal("silence") }),
  /** On an objection. `grounds` is the vote that best says why, and is absent when no model may judge the finding. */
  paid.extend({ kind: z.literal("ruling"), withdrawn: z.boolean(), grounds: voteSchema.optional() }),
  paid.extend({ kind: z.literal("walkthrough"), ...walkthroughSchema.shape }),
  paid.extend({ kind: z.literal("fix"), ...fixSchema.shape }),
] as const;

export type Response = z.infer<(typeof RESPONSES)[number]>;
export type Fix = z.infer<typeof fixSchema>;
export type Walkthrough = z.infer<typeof walkthroughSchema>;
export type Ruling = Omit<Response & { kind: "ruling" }, "kind" | "usage">;
