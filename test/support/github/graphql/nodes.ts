// The objects that queries resolve against. A field is a value, or a function of its arguments.
import { issueUrl, nodeId } from "../rest/views.js";
import type { Site } from "../site.js";
import {
  type Grant,
  isBot,
  isPull,
  type Issue,
  type Post,
  type Pull,
  type Review,
  type ReviewComment,
} from "../state.js";
import { connection, type Slice } from "./connection.js";

export interface Viewer {
  site: Site;
  grant: Grant;
}

const REACTIONS = {
  "+1": "THUMBS_UP",
  "-1": "THUMBS_DOWN",
  laugh: "LAUGH",
  confused: "CONFUSED",
  heart: "HEART",
  hooray: "HOORAY",
  rocket: "ROCKET",
  eyes: "EYES",
};

/** An app's login has no `[bot]` here, so only its type tells it from a person of the same name. */
const actor = (login: string | undefined) =>
  login ? { __typename: isBot(login) ? "Bot" : "User", login: login.replace("[bot]", "") } : null;

/** Where the schema wants a User, an app keeps its suffix. */
export const user = (login: string | undefined) => (login ? { __typename: "User", login } : null);

function postNode({ site, grant }: Viewer, __typename: string, post: Post) {
  const reactionsOf = (content?: string) =>
    post.reactions.filter((each) => !content || REACTIONS[each.content] === content);
  return {
    __typename,
    id: nodeId(__typename, post.id),
    // An Int holds 32 bits, but GitHub sends larger ids in this field all the same.
    databaseId: post.id,
    fullDatabaseId: String(post.id),
    body: post.body,
    author: actor(post.author),
    authorAssociation: site.association(post.author),
    editor: actor(post.editor),
    createdAt: post.createdAt,
    updatedAt: post.updatedAt,
    lastEditedAt: post.lastEditedAt,
    isMinimized: false,
    viewerDidAuthor: post.author === grant.login,
    reactions: (args: Slice & { content?: string }) =>
      connection(site, reactionsOf(args.content), args, (reaction) => ({
        content: REACTIONS[reaction.content],
        createdAt: reaction.createdAt,
        user: user(reaction.user),
      })),
    reactionGroups: () =>
      Object.values(REACTIONS).map((content) => ({
        content,
        viewerHasReacted: reactionsOf(content).some((reaction) => reaction.user === grant.login),
        reactors: (args: Slice) => connection(site, reactionsOf(content), args, (reaction) => actor(reaction.user)),
      })),
  };
}

export function commentNode(viewer: Viewer, issue: Issue, comment: Post) {
  const url = `${issueUrl(viewer.site, issue)}#issuecomment-${comment.id}`;
  return { ...postNode(viewer, "IssueComment", comment), url };
}

export function issueNode(viewer: Viewer, issue: Issue) {
  const { site, grant } = viewer;
  site.require(grant, isPull(issue) ? "pull-requests" : "issues", "read");
  return {
    ...postNode(viewer, isPull(issue) ? "PullRequest" : "Issue", issue),
    number: issue.number,
    title: issue.title,
    state: stateOf(issue),
    closed: issue.state === "closed",
    locked: issue.locked,
    url: issueUrl(site, issue),
    labels: (args: Slice) => connection(site, issue.labels, args, (name) => ({ name })),
    comments: (args: Slice) => connection(site, issue.comments, args, (comment) => commentNode(viewer, issue, comment)),
  };
}

export const stateOf = (issue: Issue) => (isPull(issue) && issue.merged ? "MERGED" : issue.state.toUpperCase());

function reviewNode(viewer: Viewer, pull: Pull, review: Review) {
  const comments = pull.reviewComments.filter(({ reviewId }) => reviewId === review.id);
  return {
    ...postNode(viewer, "PullRequestReview", review),
    state: review.state,
    commit: { oid: review.commitId },
    url: `${issueUrl(viewer.site, pull)}#pullrequestreview-${review.id}`,
    comments: (args: Slice) => connection(viewer.site, comments, args, (each) => reviewCommentNode(viewer, pull, each)),
  };
}

function placeOf({ site }: Viewer, pull: Pull, comment: ReviewComment) {
  let known: ReturnType<Site["position"]> | undefined;
  const position = () => (known ??= site.position(comment, site.shas(pull)));
  return {
    path: comment.path,
    line: () => position().line,
    startLine: () => position().startLine,
    originalLine: comment.line,
    originalStartLine: comment.startLine,
    subjectType: comment.line === undefined ? "FILE" : "LINE",
    outdated: () => position().outdated,
  };
}

export function reviewCommentNode(viewer: Viewer, pull: Pull, comment: ReviewComment): object {
  const parent = pull.reviewComments.find(({ id }) => id === comment.inReplyTo);
  const review = pull.reviews.find(({ id }) => id === comment.reviewId);
  return {
    ...postNode(viewer, "PullRequestReviewComment", comment),
    ...placeOf(viewer, pull, comment),
    url: `${issueUrl(viewer.site, pull)}#discussion_r${comment.id}`,
    originalCommit: { oid: comment.commitId },
    replyTo: () => parent && reviewCommentNode(viewer, pull, parent),
    pullRequestReview: () => review && reviewNode(viewer, pull, review),
  };
}

export const threadStarts = (pull: Pull) => pull.reviewComments.filter(({ inReplyTo }) => inReplyTo === undefined);

export const mayResolve = ({ site, grant }: Viewer) =>
  site.allows(grant, "pull-requests", "write") && site.allows(grant, "contents", "write");

export function threadNode(viewer: Viewer, pull: Pull, start: ReviewComment) {
  const comments = pull.reviewComments.filter((comment) => comment === start || comment.inReplyTo === start.id);
  const place = placeOf(viewer, pull, start);
  const isResolved = start.resolvedBy !== undefined;
  return {
    __typename: "PullRequestReviewThread",
    id: nodeId("PullRequestReviewThread", start.id),
    ...place,
    diffSide: start.side,
    isOutdated: place.outdated,
    isResolved,
    resolvedBy: user(start.resolvedBy),
    viewerCanResolve: !isResolved && mayResolve(viewer),
    viewerCanUnresolve: isResolved && mayResolve(viewer),
    comments: (args: Slice) => connection(viewer.site, comments, args, (each) => reviewCommentNode(viewer, pull, each)),
  };
}

export function pullNode(viewer: Viewer, pull: Pull) {
  const { site } = viewer;
  return {
    ...issueNode(viewer, pull),
    isDraft: pull.draft,
    merged: pull.merged,
    mergedAt: pull.mergedAt,
    isCrossRepository: pull.fork,
    baseRefName: pull.base,
    baseRefOid: () => site.shas(pull).baseSha,
    headRefOid: () => site.shas(pull).headSha,
    changedFiles: () => site.files(site.shas(pull)).length,
    files: (args: Slice) =>
      connection(site, site.files(site.shas(pull)).slice(0, site.state.limits.listedFiles), args, (file) => ({
        ...file,
        changeType: file.status === "removed" ? "DELETED" : file.status.toUpperCase(),
      })),
    reviews: (args: Slice) => connection(site, pull.reviews, args, (review) => reviewNode(viewer, pull, review)),
    reviewThreads: (args: Slice) =>
      connection(site, threadStarts(pull), args, (start) => threadNode(viewer, pull, start)),
  };
}
