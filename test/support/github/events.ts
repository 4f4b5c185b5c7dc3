// The events that start a workflow. A payload is a snapshot: it does not follow later changes.
import type { GitHubStandIn } from "./index.js";
import { commentJson, issueJson, pullJson, repositoryJson, reviewCommentJson, userJson } from "./rest/views.js";
import type { CheckRun, Issue, Post, Pull, ReviewComment } from "./state.js";

export interface WorkflowEvent {
  name: string;
  payload: Record<string, unknown>;
}

function event({ site }: GitHubStandIn, name: string, sender: string, payload: object): WorkflowEvent {
  return { name, payload: { repository: repositoryJson(site), sender: userJson(sender), ...payload } };
}

export function pullRequestEvent(
  github: GitHubStandIn,
  pull: Pull,
  { action = "opened", sender = pull.author, name = "pull_request" } = {},
) {
  return event(github, name, sender, { action, number: pull.number, pull_request: pullJson(github.site, pull) });
}

export function workflowDispatchEvent(github: GitHubStandIn, { sender = "maintainer", inputs = {} } = {}) {
  return event(github, "workflow_dispatch", sender, { ref: `refs/heads/${github.state.defaultBranch}`, inputs });
}

export function issueCommentEvent(github: GitHubStandIn, issue: Issue, comment: Post, { action = "created" } = {}) {
  const shown = { issue: issueJson(github.site, issue), comment: commentJson(github.site, issue, comment) };
  return event(github, "issue_comment", comment.author, { action, ...shown });
}

export function reviewCommentEvent(
  github: GitHubStandIn,
  pull: Pull,
  comment: ReviewComment,
  { action = "created" } = {},
) {
  const shown = { pull_request: pullJson(github.site, pull), comment: reviewCommentJson(github.site, pull, comment) };
  return event(github, "pull_request_review_comment", comment.author, { action, ...shown });
}

export function issuesEvent(github: GitHubStandIn, issue: Issue, { action = "opened", sender = issue.author } = {}) {
  return event(github, "issues", sender, { action, issue: issueJson(github.site, issue) });
}

/** `headSha` is the commit that the queue made. By default it is a new one with the head's files. */
export function mergeGroupEvent(github: GitHubStandIn, pull: Pull, { headSha = "", sender = "maintainer" } = {}) {
  const { baseSha, headSha: pullSha } = github.site.shas(pull);
  const identity = ["-c", "user.name=queue", "-c", "user.email=queue@example.com"];
  const commit = ["commit-tree", `${pullSha}^{tree}`, "-p", baseSha, "-p", pullSha, "-m", "Merge"];
  return event(github, "merge_group", sender, {
    action: "checks_requested",
    merge_group: {
      head_sha: headSha || github.site.repository.git(...identity, ...commit).trim(),
      head_ref: `refs/heads/gh-readonly-queue/${pull.base}/pr-${pull.number}-${baseSha}`,
      base_sha: baseSha,
      base_ref: `refs/heads/${pull.base}`,
    },
  });
}

// Only an App gets these.

export function reviewThreadEvent(github: GitHubStandIn, pull: Pull, sender: string, action = "resolved") {
  return event(github, "pull_request_review_thread", sender, { action, pull_request: pullJson(github.site, pull) });
}

/** Someone pressed a button of the check run. */
export function checkRunEvent(github: GitHubStandIn, run: CheckRun, sender: string, action = "requested_action") {
  return event(github, "check_run", sender, { action, check_run: { ...run, pull_requests: [] } });
}

export function repositoryEvent(github: GitHubStandIn, action: string) {
  return event(github, "repository", "maintainer", { action });
}
