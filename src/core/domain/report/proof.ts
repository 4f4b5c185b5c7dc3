import { z } from "zod/v3";

/** The `skill` under which the runs of reproductions are recorded. No skill's name can have this form. */
export const PROOF_RUNS = "(proof)";

export const editSchema = z.object({
  file: z.string(),
  line: z.number().int().min(1),
  before: z.string().describe("Whole lines of the head, from `line` on."),
  after: z.string().describe("The lines that stand in for them."),
});

export const proofSchema = z.object({
  status: z
    .enum(["reproduced", "not_reproduced", "not_tried"])
    .describe("The program's judgement. `not_reproduced` does not say that the finding is false."),
  reason: z.string().optional().describe("Why it is not reproduced, or why the fix is not verified."),
  files: z.array(z.object({ path: z.string(), content: z.string() })).describe("The test, as files to add."),
  command: z.string().describe("It runs the test, from the repository's root."),
  expect: z.string().default("").describe("A text that the failure prints."),
  output: z.string().describe("The lines that matter, redacted."),
  passesOn: z.enum(["base", "fix"]).optional().describe("`fix` is for new code, which the base cannot run."),
  fixVerified: z.boolean().describe("With the fix, the test and the nearest existing tests pass."),
  fix: z.array(editSchema).optional().describe("The verified fix, unless that is the finding's `replacement`."),
  existingTests: z.array(z.string()).optional().describe("The commands of the existing tests that pass with the fix."),
});

export type Proof = z.infer<typeof proofSchema>;
export type Edit = z.infer<typeof editSchema>;
export type Reproduction = Pick<Proof, "files" | "command" | "expect">;

export function isReproduced({ proof }: { proof?: Proof }): boolean {
  return proof?.status === "reproduced";
}

/** For when the code that the fix was tested on has changed, or the fix is not kept. */
export function withoutFix(proof: Proof): Proof {
  return { ...proof, fixVerified: false, fix: undefined, existingTests: undefined };
}
