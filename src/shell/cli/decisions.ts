import { apiOf, forgeOfPipeline, TOKEN_VARIABLES, tokenFor } from "../../adapters/forge/locate.js";
import { createForge } from "../../adapters/index.js";
import { type Clock, type Decision, InquestError, type Options, readDecisions } from "../../core/index.js";

/** The team's decisions for a local review, if `decisions_from` names a repository. */
export async function localDecisions(
  { decisions_from, forge = forgeOfPipeline(process.env) }: Options,
  clock: Clock,
  signal: AbortSignal,
): Promise<Decision[]> {
  const [owner, repo] = decisions_from?.split("/") ?? [];
  if (!owner || !repo) return [];
  const token = tokenFor(forge, process.env);
  if (!token)
    throw new InquestError("OPTION_INVALID", "--decisions-from needs a token.", `Set ${TOKEN_VARIABLES[forge]}.`);
  const apiUrl = apiOf(forge, process.env);
  return readDecisions(await createForge(forge, { repository: { owner, repo }, apiUrl, token, clock, signal }));
}
