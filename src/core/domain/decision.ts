import { z } from "zod/v3";

export const MAX_DECISION_CHARS = 1000;

/** Something that the team has settled, and that later reviews should know. */
export const decisionSchema = z.object({
  id: z.string().regex(/^[0-9a-f]{8}$/),
  source: z.enum(["command", "dismissal", "argument"]),
  text: z.string(),
  /** For a command, a pattern of the only files that it applies to. Otherwise the file that it was made on. */
  scope: z.string().optional(),
  /** The title of the finding that it answers. */
  about: z.string().optional(),
  author: z.string(),
  /** Such as `2026-03-01`. */
  date: z.string(),
  /** Where it was made. */
  url: z.string(),
});

export type Decision = z.infer<typeof decisionSchema>;
