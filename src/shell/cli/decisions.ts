import { createForge } from "../../adapters/index.js";
import { type Clock, type Decision, InquestError, type Options, readDecisions } from "../../core/index.js";

/** The team's decisions for a local review, if `decisions_from` names a repository. */
export async function localDecisions(
  { decisions_from }: Options,
  clock: Clock,
  signal: AbortSignal,
): Promise<Decision[]> {
  const [owner, repo] = decisions_from?.split("/") ?? [];
  if (!owner || !repo) return [];
  const token = process.env.GITHUB_TOKEN?.trim();
  if (!token) throw new InquestError("OPTION_INVALID", "--decisions-from needs a token.", "Set GITHUB_TOKEN.");
  const apiUrl = process.env.GITHUB_API_URL?.trim() || "https://api.github.com";
  return readDecisions(await createForge("github", { repository: { owner, repo }, apiUrl, token, clock, signal }));
}
