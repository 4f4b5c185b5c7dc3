import { GitHubError } from "../../adapters/forge/github/client.js";
import { readTrackingIssues } from "../../adapters/forge/github/conversation/tracking-issues.js";
import { makeWrite } from "../../adapters/forge/github/conversation/write.js";
import { readPullRequest } from "../../adapters/forge/github/pull-request.js";
import { type Intent, type Reply, replyWrites } from "../../core/pull-request/intent.js";
import type { Work } from "../../core/pull-request/result-file.js";
import { type FiledIssue, filedIssues, trackable } from "../../core/pull-request/tracking.js";
import type { Analysis } from "../../core/domain/report/analysis.js";
import { merge } from "../../core/steps/merge/merge.js";
import { chargeOf } from "../../core/model/usage.js";
import type { Existing } from "../../core/pull-request/reconcile/existing.js";
import { reconcile } from "../../core/pull-request/reconcile/reconcile.js";
import { hasCounted } from "../../core/pull-request/reconcile/spending.js";
import { isSameChange, standingReport } from "../../core/pull-request/reconcile/standing.js";
import { safeMarkdown } from "../../core/render/escape.js";
import type { Notice, Report } from "../../core/domain/report/schema.js";
import { clip } from "../../core/domain/text/lines.js";
import { storeMerged } from "../store.js";
import { converge } from "./converge.js";
import { noReview, type Outcome, reviewed, skipped } from "./outcome.js";
import { consequencesOf } from "./shortfall.js";
import { dismissalsOn, isOpen, readExisting, type Visit } from "./visit.js";

const MAX_ANSWER_CHARS = 8000;
const UNCOUNTED: Notice = {
  code: "COST_NOT_RECORDED",
  level: "warning",
  message: "This review will not count toward max_pr_cost_usd, since there is no summary comment to hold its cost.",
};

/** Puts what a run has to say on the pull request. `works` has one entry for each shard. */
export async function publish(visit: Visit, intent: Intent, works: readonly Work[]): Promise<Outcome> {
  const analyses = works.flatMap((work) => (work.kind === "review" ? [work.analysis] : []));
  if (analyses.length > 0) return publishReport(visit, await reportOf(visit, analyses));

  switch (intent.kind) {
    case "review":
      return skipped("The analysing job made no review.", visit.options);
    case "refresh": {
      const stored = visit.existing.state?.report;
      if (stored?.subject.headSha !== visit.pull.headSha) return noReview("The dismissal counts from the next review.");
      return { ...(await publishReport(visit, stored)), advisory: true };
    }
    case "say":
      return reply(visit, intent);
    case "answer": {
      const answer = works.find((work) => work.kind === "answer");
      if (!answer) return noReview("There is no new answer to post.");
      const text = safeMarkdown(clip(answer.text, MAX_ANSWER_CHARS));
      return { ...(await reply(visit, { to: intent.to, text, costUsd: chargeOf(answer.usage) })), usage: answer.usage };
    }
  }
}

/** An analysis is stored by the job that makes it, so only a publishing job has anything new to store. */
async function reportOf({ job, options, workspace }: Visit, analyses: readonly Analysis[]): Promise<Report> {
  const report = merge(analyses);
  if (options.mode !== "publish") return report;
  return storeMerged(report, analyses, {
    options,
    redactor: job.redactor,
    progress: job.progress,
    reviewed: workspace,
  });
}

/** Whatever GitHub does from here on, the outcome holds the report. */
async function publishReport(visit: Visit, fresh: Report): Promise<Outcome> {
  const { options } = visit;
  try {
    if (options.dry_run) {
      const report = standingReport(fresh, visit.existing, await dismissalsOn(visit, visit.existing));
      return reviewed(report, "This is a dry run: nothing was written to GitHub.");
    }
    const change = await changeSinceRead(visit);
    if (change === undefined) return await writeReport(visit, fresh);
    const outcome = skipped(`Nothing was published: ${change}.`, options);
    const notice: Notice = { code: "NOT_PUBLISHED", level: "warning", message: outcome.message };
    const report = { ...fresh, status: outcome.status, gate: outcome.gate, notices: [...fresh.notices, notice] };
    return { ...outcome, report };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    return { ...reviewed(fresh, "The review was not posted."), unposted: true, error };
  }
}

async function changeSinceRead({ github, pull }: Visit): Promise<string | undefined> {
  const now = await readPullRequest(github, pull, pull.number);
  if (!isOpen(now)) return "the pull request was closed or locked during the review";
  if (now.headSha !== pull.headSha) return "the head moved during the review";
  return now.baseRef === pull.baseRef ? undefined : "the base changed during the review";
}

async function writeReport(visit: Visit, fresh: Report): Promise<Outcome> {
  const { github, pull, options } = visit;
  let existing = await readExisting(visit);
  let report = await standingOn(visit, fresh, existing);
  const expectedTasks = new Set([undefined, existing.state?.report.taskId, report.taskId]);
  const { tracking, notices } = await readTracking(visit, report);
  const remember = (issues: Iterable<[string, FiledIssue]>): void => {
    for (const [key, issue] of issues) tracking?.filed.set(key, issue);
  };
  let issueInDoubt = false;

  const shortfall = await converge(visit.job.clock, {
    // A run that published in the meantime, and read what this one wrote, has the last word.
    plan: (refusals) =>
      expectedTasks.has(existing.state?.report.taskId)
        ? reconcile(report, existing, { options, tracking, ...refusals })
        : [],
    async make(write) {
      try {
        const url = await makeWrite(github, pull, write);
        if (write.kind === "create_issue" && url !== undefined) remember(filedIssues([{ url, body: write.body }]));
      } catch (error) {
        issueInDoubt ||= write.kind === "create_issue";
        throw error;
      }
    },
    async reread() {
      existing = await readExisting(visit);
      const { state, doubles } = existing;
      // One that did not read it has made a second summary, or overwritten this run's.
      const crossed =
        doubles.summaries.length > 0 || (!expectedTasks.has(state?.report.taskId) && !hasCounted(state, report.taskId));
      if (state && crossed && isSameChange(fresh, state.report)) {
        report = await standingOn(visit, fresh, existing);
        expectedTasks.add(state.report.taskId).add(report.taskId);
      }
      if (!issueInDoubt) return;
      remember(await readTrackingIssues(github, pull, visit.viewer));
      issueInDoubt = false;
    },
  });
  const consequences = consequencesOf(shortfall);
  notices.push(...(consequences.notices ?? []));
  const posted = notices.length === 0 ? "The pull request is up to date." : "The review was published in part.";
  const message = consequences.unposted ? "The review is in the job summary only." : posted;
  if (options.max_pr_cost_usd !== undefined && chargeOf(report.usage) > 0 && !existing.summary) notices.push(UNCOUNTED);
  return { ...reviewed(report, message), ...consequences, notices };
}

/** A report that the summary has already counted, as a dismissal's is, gives way to a later one of the same change. */
async function standingOn(visit: Visit, fresh: Report, existing: Existing): Promise<Report> {
  const { state, doubles } = existing;
  const overtaken =
    state && doubles.summaries.length === 0 && hasCounted(state, fresh.taskId) && isSameChange(fresh, state.report);
  const latest = overtaken && !state.abridged ? state.report : fresh;
  return standingReport(latest, existing, await dismissalsOn(visit, existing));
}

/** Without the list of those that exist, no issue is filed. */
async function readTracking(
  { github, pull, options, viewer }: Visit,
  report: Report,
): Promise<{ tracking?: { isPublic: boolean; filed: Map<string, FiledIssue> }; notices: Notice[] }> {
  const isPublic = !pull.isPrivate;
  if (!options.create_issues || trackable(report, { isPublic }).length === 0) return { notices: [] };
  try {
    return { tracking: { isPublic, filed: await readTrackingIssues(github, pull, viewer) }, notices: [] };
  } catch (error) {
    if (!(error instanceof GitHubError)) throw error;
    return {
      notices: [{ code: error.code, level: "warning", message: `No tracking issue was filed: ${error.problem}` }],
    };
  }
}

async function reply(visit: Visit, given: Reply): Promise<Outcome> {
  const { text } = given;
  const { github, pull, options } = visit;
  if (options.dry_run) return noReview(`This is a dry run. The reply would be: ${text}`);
  if (!isOpen(await readPullRequest(github, pull, pull.number)))
    return noReview("The pull request is closed or locked.");
  let existing = await readExisting(visit);
  const shortfall = await converge(visit.job.clock, {
    plan: () => replyWrites(given, existing, options.review_id),
    make: (write) => makeWrite(github, pull, write),
    reread: async () => void (existing = await readExisting(visit)),
  });
  const { failed } = shortfall;
  const error = failed.find(({ error }) => error.code !== "GITHUB_FORBIDDEN")?.error;
  const message = failed.length === 0 ? "The comment has its reply." : `The reply would have been: ${text}`;
  return { ...noReview(message), notices: consequencesOf(shortfall).notices, error };
}
