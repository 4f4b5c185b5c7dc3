import { createGitHub, GitHubError } from "../../adapters/forge/github/client.js";
import { makeWrite } from "../../adapters/forge/github/conversation/write.js";
import { readPullRequest } from "../../adapters/forge/github/pull-request.js";
import type { Intent } from "../../core/pull-request/intent.js";
import { costWrites } from "../../core/pull-request/reconcile/spending.js";
import { converge } from "./converge.js";
import { consequencesOf } from "./shortfall.js";
import { isOpen, readExisting, type Visit } from "./visit.js";

/** A runner gives a cancelled step 7.5 seconds before it signals again. */
const GRACE_MS = 5000;

/** Makes a run count toward `max_pr_cost_usd` when neither the summary nor an answer holds its cost. */
export async function recordUnpublishedCost(visit: Visit, intent: Intent): Promise<void> {
  const { job, options, pull, charge } = visit;
  const mayWrite = !options.dry_run && options.mode !== "analyze" && options.comment !== "never";
  if (options.max_pr_cost_usd === undefined || charge.usd === 0 || !mayWrite) return;

  // The run's own client stops with a cancellation, and at the time limit.
  const { apiUrl, graphqlUrl } = job;
  const github = createGitHub({
    token: options.github_token,
    apiUrl,
    graphqlUrl,
    clock: job.clock,
    deadline: job.clock.now() + GRACE_MS,
  });
  try {
    let existing = await readExisting({ ...visit, github });
    if (intent.kind === "answer" && existing.answered.has(intent.to.commentId)) return;
    const plan = (): ReturnType<typeof costWrites> => costWrites(charge, existing, options.review_id);
    if (plan().length === 0 || !isOpen(await readPullRequest(github, pull, pull.number))) return;
    const shortfall = await converge(job.clock, {
      plan,
      make: (write) => makeWrite(github, pull, write),
      reread: async () => void (existing = await readExisting({ ...visit, github })),
    });
    for (const { message } of consequencesOf({ failed: shortfall.failed }).notices ?? []) job.progress(message);
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    job.progress(`This run's cost may not count toward max_pr_cost_usd: ${error.problem}`);
  }
}
