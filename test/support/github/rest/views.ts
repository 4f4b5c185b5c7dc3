// The JSON that the REST API and event payloads show.
import type { DiffEntry } from "../repository.js";
import type { Site } from "../site.js";
import {
  isBot,
  isPull,
  type Issue,
  type Post,
  type Pull,
  type Reaction,
  type Review,
  type ReviewComment,
} from "../state.js";

export const REACTIONS = ["+1", "-1", "laugh", "confused", "heart", "hooray", "rocket", "eyes"];

export const nodeId = (type: string, id: number) => `${type}_${id}`;

export const userJson = (login: string) => ({ login, type: isBot(login) ? "Bot" : "User" });

export function repositoryJson({ state, fullName, htmlUrl, apiUrl }: Site) {
  return {
    id: state.repositoryId,
    name: state.repo,
    full_name: fullName,
    owner: { login: state.owner, type: "Organization" },
    private: state.isPrivate,
    visibility: state.isPrivate ? "private" : "public",
    fork: false,
    has_issues: state.hasIssues,
    default_branch: state.defaultBranch,
    url: `${apiUrl}/repos/${fullName}`,
    html_url: htmlUrl,
    clone_url: `${htmlUrl}.git`,
  };
}

export const issueUrl = (site: Site, issue: Issue) =>
  `${site.htmlUrl}/${isPull(issue) ? "pull" : "issues"}/${issue.number}`;

function postJson(site: Site, type: string, post: Post) {
  const counts = REACTIONS.map((name) => [name, post.reactions.filter(({ content }) => content === name).length]);
  return {
    id: post.id,
    node_id: nodeId(type, post.id),
    user: userJson(post.author),
    author_association: site.association(post.author),
    body: post.body,
    created_at: post.createdAt,
    updated_at: post.updatedAt,
    reactions: { total_count: post.reactions.length, ...Object.fromEntries(counts) },
  };
}

export function issueJson(site: Site, issue: Issue) {
  const html_url = issueUrl(site, issue);
  return {
    ...postJson(site, isPull(issue) ? "PullRequest" : "Issue", issue),
    number: issue.number,
    title: issue.title,
    body: issue.body === "" ? null : issue.body,
    state: issue.state,
    locked: issue.locked,
    labels: issue.labels.map((name) => ({ name })),
    comments: issue.comments.length,
    html_url,
    ...(isPull(issue) && { pull_request: { html_url, merged_at: issue.mergedAt ?? null } }),
  };
}

export function pullJson(site: Site, pull: Pull) {
  const shas = site.shas(pull);
  const files = site.files(shas);
  const repo = repositoryJson(site);
  const forked = `${pull.author}/${repo.name}`;
  const fork = { ...repo, id: 2, fork: true, full_name: forked, clone_url: `${site.serverUrl}/${forked}.git` };
  return {
    ...issueJson(site, pull),
    pull_request: undefined,
    draft: pull.draft,
    merged: pull.merged,
    merged_at: pull.mergedAt ?? null,
    changed_files: files.length,
    additions: files.reduce((sum, file) => sum + file.additions, 0),
    deletions: files.reduce((sum, file) => sum + file.deletions, 0),
    review_comments: pull.reviewComments.length,
    base: { ref: pull.base, sha: shas.baseSha, repo },
    head: { ref: pull.fork ? "only-in-the-fork" : pull.head, sha: shas.headSha, repo: pull.fork ? fork : repo },
  };
}

export function fileJson(site: Site, file: DiffEntry) {
  const patch = site.shownPatch(file);
  // GitHub counts no lines in a file whose patch is too large to show.
  const { additions, deletions } = patch ? file : { additions: 0, deletions: 0 };
  return {
    sha: file.sha,
    filename: file.path,
    previous_filename: file.previousPath,
    status: file.status,
    additions,
    deletions,
    changes: additions + deletions,
    patch,
  };
}

export function commentJson(site: Site, issue: Issue, comment: Post) {
  return {
    ...postJson(site, "IssueComment", comment),
    html_url: `${issueUrl(site, issue)}#issuecomment-${comment.id}`,
    issue_url: `${site.apiUrl}/repos/${site.fullName}/issues/${issue.number}`,
  };
}

export function reviewJson(site: Site, pull: Pull, review: Review) {
  return {
    ...postJson(site, "PullRequestReview", review),
    state: review.state,
    commit_id: review.commitId,
    submitted_at: review.state === "PENDING" ? undefined : review.createdAt,
    html_url: `${issueUrl(site, pull)}#pullrequestreview-${review.id}`,
  };
}

export function reviewCommentJson(site: Site, pull: Pull, comment: ReviewComment, shas = site.shas(pull)) {
  const { outdated, line, startLine } = site.position(comment, shas);
  return {
    ...postJson(site, "PullRequestReviewComment", comment),
    pull_request_review_id: comment.reviewId,
    in_reply_to_id: comment.inReplyTo,
    path: comment.path,
    subject_type: comment.line === undefined ? "file" : "line",
    side: comment.side,
    start_side: comment.startLine === undefined ? null : comment.side,
    line,
    start_line: startLine,
    original_line: comment.line ?? null,
    original_start_line: comment.startLine ?? null,
    commit_id: outdated ? comment.commitId : shas.headSha,
    original_commit_id: comment.commitId,
    html_url: `${issueUrl(site, pull)}#discussion_r${comment.id}`,
    pull_request_url: `${site.apiUrl}/repos/${site.fullName}/pulls/${pull.number}`,
  };
}

export function reactionJson({ id, user, content, createdAt }: Reaction) {
  return { id, user: userJson(user), content, created_at: createdAt };
}
