import { randomUUID } from "node:crypto";
import type { Workspace } from "../../adapters/git/index.js";
import { createGitHub, type GitHub } from "../../adapters/forge/github/client.js";
import { writeAccess } from "../../adapters/forge/github/conversation/permission.js";
import { readConversation } from "../../adapters/forge/github/conversation/read.js";
import { type PullRequest, readPullRequest } from "../../adapters/forge/github/pull-request.js";
import { openPullRequest } from "../../adapters/forge/github/workspace.js";
import { withTimeout } from "../../core/ports/clock.js";
import type { Authority } from "../../core/pull-request/authority.js";
import type { Conversation } from "../../core/pull-request/conversation.js";
import { timeExhausted } from "../../core/model/allowance.js";
import { resolveOptions } from "../../core/domain/options/resolve.js";
import type { Options } from "../../core/domain/options/schema.js";
import { type Dismissals, standingDismissals } from "../../core/pull-request/reconcile/dismissals.js";
import { type Existing, findExisting } from "../../core/pull-request/reconcile/existing.js";
import { earlierFindings } from "../../core/pull-request/reconcile/prior.js";
import type { Charge } from "../../core/pull-request/reconcile/spending.js";
import { loadOptions } from "../options.js";
import { clientFor, deadlineOf, type Job } from "./job.js";

/** A pull request as one run found it. */
export interface Visit {
  job: Job;
  /** With the configuration file's. */
  options: Options;
  github: GitHub;
  pull: PullRequest;
  workspace: Workspace;
  /** The account that the token acts as. */
  viewer: string;
  existing: Existing;
  authority: Authority;
  /** What this run has cost so far. It grows with each model call, so it is known however the run ends. */
  charge: Charge;
}

/** GraphQL answers nobody without a token, and nobody without one has written anything. */
export function conversationOn(job: Job, number: number): Promise<Conversation> {
  const given = resolveOptions(job.given);
  if (given.github_token === undefined) return Promise.resolve({ viewer: "", comments: [], threads: [] });
  return readConversation(clientFor(job, given), { ...job.repository, number });
}

/** The pull request's files are at hand for as long as `use` runs. */
export async function withVisit<T>(
  job: Job,
  number: number,
  conversation: Conversation,
  use: (visit: Visit) => Promise<T>,
): Promise<T> {
  const given = resolveOptions(job.given);
  const pull = await readPullRequest(clientFor(job, given), job.repository, number);
  const workspace = await fetchInTime(job, given, pull);
  try {
    const options = await loadOptions(job.given, workspace.trusted);
    const github = clientFor(job, options);
    const canWrite = options.github_token === undefined ? () => Promise.resolve(false) : writeAccess(github, pull);
    const authority = { options, author: pull.author, canWrite };
    const existing = findExisting(conversation, options.review_id);
    const charge = { taskId: randomUUID(), usd: 0 };
    return await use({
      job,
      options,
      github,
      pull,
      workspace,
      viewer: conversation.viewer,
      existing,
      authority,
      charge,
    });
  } finally {
    await workspace.close();
  }
}

/** The timer ends with the fetch, since the configuration that arrives with it may allow more time. */
function fetchInTime(job: Job, given: Options, pull: PullRequest): Promise<Workspace> {
  const { apiUrl, graphqlUrl, tempDir, clock } = job;
  const token = given.github_token;
  const limit = { clock, ms: deadlineOf(job, given) - clock.now(), reason: timeExhausted(), signal: job.signal };
  return withTimeout(limit, (signal) => {
    const github = createGitHub({ token, apiUrl, graphqlUrl, clock, signal });
    return openPullRequest(github, pull, { token, configRef: given.config_ref, tempDir, signal });
  });
}

export function isOpen({ state, locked }: PullRequest): boolean {
  return state === "open" && !locked;
}

export async function readExisting({ github, pull, options }: Visit): Promise<Existing> {
  return findExisting(await readConversation(github, pull), options.review_id);
}

export function dismissalsOn({ job, options, authority }: Visit, existing: Existing): Promise<Dismissals> {
  const redact = (text: string): Promise<string> => job.redactor.redact(text);
  return standingDismissals(existing, earlierFindings(existing), { reviewId: options.review_id, authority, redact });
}
