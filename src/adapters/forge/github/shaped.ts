import type { z } from "zod/v3";
import { GitHubError } from "./github-error.js";

/** Checks an answer's shape, so that JSON from something other than GitHub is never read as an empty result. */
export function shaped<T>(schema: z.ZodType<T, z.ZodTypeDef, unknown>, data: unknown, subject: string): T {
  const parsed = schema.safeParse(data);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0]?.path.join(".") ?? "";
  throw new GitHubError(
    "GITHUB_UNAVAILABLE",
    `the answer about ${subject} is not in GitHub's form${field === "" ? "" : `, at ${field}`}.`,
    "Check the API URL and any proxy, then run again.",
    { status: 200, mayHaveLanded: false },
  );
}
