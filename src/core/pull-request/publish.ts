import { allFindings, type Notice, type Report } from "../domain/report/schema.js";
import { digest } from "../domain/text/digest.js";
import { chargeOf } from "../model/usage.js";
import { ForgeError, type Write } from "../ports/forge.js";
import { merge } from "../steps/merge/merge.js";
import { converge } from "./converge.js";
import { changeMemory, noteDecisions } from "./decisions.js";
import type { Intent } from "./intent.js";
import { noReview, type Outcome, reviewed, skipped } from "./outcome.js";
import { dismissalsOn, isOpen, type PullRun, readExisting, withGrace } from "./pull-run.js";
import type { Existing } from "./reconcile/existing.js";
import { reconcile } from "./reconcile/reconcile.js";
import { costWrites, hasCounted } from "./reconcile/spending.js";
import { isSameChange, standingReport } from "./reconcile/standing.js";
import { type FiledIssue, filedIssues, trackable } from "./reconcile/tracking.js";
import { postResponse, reply } from "./replies.js";
import type { ModelResult } from "./result-file.js";
import { mergeAndStore } from "./two-jobs.js";

const UNCOUNTED: Notice = {
  code: "COST_NOT_RECORDED",
  level: "warning",
  message: "This review will not count toward max_pr_cost_usd, since there is no summary comment to hold its cost.",
};

/** Puts what a run has to say on the pull request. `results` has one entry for each shard. */
export async function publish(
  run: PullRun,
  intent: Exclude<Intent, { kind: "override" }>,
  results: readonly ModelResult[],
): Promise<Outcome> {
  const analyses = results.flatMap((result) => (result.kind === "review" ? [result.analysis] : []));
  if (analyses.length > 0) {
    const { options, ports, workspace } = run;
    // An analysis is stored by the job that makes it, so only a publishing job has anything new to store.
    const report =
      options.mode === "publish" ? await mergeAndStore(analyses, options, ports, workspace) : merge(analyses);
    return publishReport(run, report);
  }

  switch (intent.kind) {
    case "review":
      return skipped("The analysing job made no review.", run.options);
    case "refresh": {
      const stored = run.existing.state?.report;
      if (stored?.subject.headSha !== run.pull.headSha) return noReview("The dismissal counts from the next review.");
      return { ...(await publishReport(run, stored)), advisory: true };
    }
    case "say":
      return reply(run, intent);
    case "remember":
    case "forget":
      if (run.options.dry_run) return noReview("This is a dry run: the team's decisions were not changed.");
      if (run.existing.answered.has(intent.to.commentId)) return noReview("The comment has its reply.");
      return reply(run, { to: intent.to, text: await changeMemory(run, intent) });
    case "respond": {
      const response = results.find((result) => "usage" in result);
      if (!response) return noReview("There is no new answer to post.");
      return { ...(await postResponse(run, intent.to, response)), usage: response.usage };
    }
  }
}

/** Whatever the forge does from here on, the outcome holds the report. */
async function publishReport(run: PullRun, fresh: Report): Promise<Outcome> {
  const { options } = run;
  try {
    if (options.dry_run) {
      const report = standingReport(fresh, run.existing, await dismissalsOn(run, run.existing));
      return reviewed(report, `This is a dry run: nothing was written to ${run.forge.name}.`);
    }
    const change = await changeSinceRead(run);
    if (change === undefined) return await writeReport(run, fresh);
    const outcome = skipped(`Nothing was published: ${change}.`, options);
    const notice: Notice = { code: "NOT_PUBLISHED", level: "warning", message: outcome.message };
    const report = { ...fresh, status: outcome.status, gate: outcome.gate, notices: [...fresh.notices, notice] };
    return { ...outcome, report };
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    return { ...reviewed(fresh, "The review was not posted."), unposted: true, error };
  }
}

async function changeSinceRead({ forge, pull }: PullRun): Promise<string | undefined> {
  const now = await forge.readPullRequest(pull.number);
  if (!isOpen(now)) return "the pull request was closed or locked during the review";
  if (now.headSha !== pull.headSha) return "the head moved during the review";
  return now.baseRef === pull.baseRef ? undefined : "the base changed during the review";
}

async function writeReport(run: PullRun, fresh: Report): Promise<Outcome> {
  const { forge, pull, options } = run;
  let existing = await readExisting(run);
  let report = await noteDecisions(run, await standingOn(run, fresh, existing));
  const expectedTasks = new Set([undefined, existing.state?.report.taskId, report.taskId]);
  const { tracking, notices } = await readTracking(run, report);
  const remember = (issues: Iterable<[string, FiledIssue]>): void => {
    for (const [key, issue] of issues) tracking?.filed.set(key, issue);
  };
  let issueInDoubt = false;

  const { unposted, error, ...written } = await converge(run, {
    // A run that published in the meantime, and read what this one wrote, has the last word.
    plan: (refusals) =>
      expectedTasks.has(existing.state?.report.taskId)
        ? reconcile(report, existing, { options, capabilities: forge.capabilities, tracking, ...refusals })
        : [],
    async make(write) {
      try {
        const url = await forge.apply(pull, write);
        if (write.kind === "create_issue" && url !== undefined) remember(filedIssues([{ url, body: write.body }]));
      } catch (error) {
        issueInDoubt ||= write.kind === "create_issue";
        throw error;
      }
    },
    async reread() {
      existing = await readExisting(run);
      const { state, doubles } = existing;
      // Another run that published without reading this one's summary has made a second one, or overwritten it.
      const crossed =
        doubles.summaries.length > 0 || (!expectedTasks.has(state?.report.taskId) && !hasCounted(state, report.taskId));
      if (state && crossed && isSameChange(fresh, state.report)) {
        report = await standingOn(run, fresh, existing);
        expectedTasks.add(state.report.taskId).add(report.taskId);
      }
      if (!issueInDoubt || !forge.issues) return;
      remember(filedIssues(await forge.issues.openedBy(run.existing.conversation.viewer)));
      issueInDoubt = false;
    },
  });
  notices.push(...written.notices);
  // The store has the report as it was made. A dismissal or an override since then starts no review that would record it.
  if (verdictOf(report) !== verdictOf(fresh)) {
    await run.ports.withStore?.(options, run.workspace, async (store) => store?.amend?.(report));
  }
  const posted = notices.length === 0 ? "The pull request is up to date." : "The review was published in part.";
  const message = unposted ? "The review is in the job summary only." : posted;
  if (options.max_pr_cost_usd !== undefined && chargeOf(report.usage) > 0 && !existing.summary) notices.push(UNCOUNTED);
  return { ...reviewed(report, message), unposted, error, notices };
}

function verdictOf(report: Report): string {
  const closed = allFindings(report).flatMap(({ id, state }) => (state === "open" ? [] : `${id} ${state}`));
  return digest(closed.sort(), report.override);
}

/** A report that the summary has already counted, as a dismissal's is, gives way to a later one of the same change. */
async function standingOn(run: PullRun, fresh: Report, existing: Existing): Promise<Report> {
  const { state, doubles } = existing;
  const overtaken =
    state && doubles.summaries.length === 0 && hasCounted(state, fresh.taskId) && isSameChange(fresh, state.report);
  const latest = overtaken && !state.abridged ? state.report : fresh;
  return standingReport(latest, existing, await dismissalsOn(run, existing));
}

/** No tracking issue is filed unless the existing ones can be listed. They are found by author, as a label can be removed. */
async function readTracking(
  { forge, pull, options, existing }: PullRun,
  report: Report,
): Promise<{ tracking?: { isPublic: boolean; filed: Map<string, FiledIssue> }; notices: Notice[] }> {
  const isPublic = !pull.isPrivate;
  if (!options.create_issues || !forge.issues || trackable(report, { isPublic }).length === 0) return { notices: [] };
  try {
    const issues = await forge.issues.openedBy(existing.conversation.viewer);
    return { tracking: { isPublic, filed: new Map(filedIssues(issues)) }, notices: [] };
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    return {
      notices: [{ code: error.code, level: "warning", message: `No tracking issue was filed: ${error.problem}` }],
    };
  }
}

/** Makes a run count toward `max_pr_cost_usd` when neither the summary nor an answer holds its cost. */
export async function recordUnpublishedCost(ended: PullRun, intent: Intent): Promise<void> {
  const { ports, options, pull, charge } = ended;
  const mayWrite = !options.dry_run && options.mode !== "analyze" && options.comment !== "never";
  if (options.max_pr_cost_usd === undefined || charge.usd === 0 || !mayWrite) return;

  const run = withGrace(ended);
  try {
    let existing = await readExisting(run);
    if (intent.kind === "respond" && existing.answered.has(intent.to.commentId)) return;
    const plan = (): Write[] => costWrites(charge, existing, options.review_id);
    if (plan().length === 0 || !isOpen(await run.forge.readPullRequest(pull.number))) return;
    const { errors, notices } = await converge(run, {
      plan,
      reread: async () => void (existing = await readExisting(run)),
    });
    if (errors.length > 0 && notices[0]) ports.progress?.(notices[0].message);
  } catch (error) {
    if (!(error instanceof ForgeError)) throw error;
    ports.progress?.(`This run's cost may not count toward max_pr_cost_usd: ${error.problem}`);
  }
}
