// Reviews, their comments on lines, and replies.
import { found, invalid, Refusal } from "../refusal.js";
import { type Call, page, type Reply, type Routes } from "../route.js";
import type { Anchor } from "../site.js";
import type { Pull, Review, ReviewComment } from "../state.js";
import { pullOf } from "./pulls.js";
import { reactionRoutes } from "./reactions.js";
import { reviewCommentJson, reviewJson } from "./views.js";

type Fields = Record<string, unknown>;

const STATES: Record<string, Review["state"]> = {
  COMMENT: "COMMENTED",
  APPROVE: "APPROVED",
  REQUEST_CHANGES: "CHANGES_REQUESTED",
};

const unprocessable = (reason: string) => new Refusal(422, "Unprocessable Entity", [reason]);

function writablePull(call: Call) {
  const pull = pullOf(call, "write");
  if (pull.locked) throw unprocessable("Issue is locked");
  return pull;
}

function commentOf({ site, grant, params }: Call, access: "read" | "write") {
  site.require(grant, "pull-requests", access);
  const all = site.state.pulls.flatMap((pull) => pull.reviewComments.map((comment) => ({ pull, comment })));
  return found(all.find(({ comment }) => comment.id === Number(params.id)));
}

/** The commit that a review is on, and the pull request's files as of that commit. */
function target({ site, body }: Call, pull: Pull) {
  const { baseSha, headSha } = site.shas(pull);
  const commitId = site.repository.resolve(String(body.commit_id ?? headSha));
  if (!commitId) throw unprocessable("The commitOID is not part of the pull request");
  return { commitId, files: site.files({ baseSha, headSha: commitId }) };
}

function anchorOf(fields: Fields, wholeFile = false): Anchor {
  const { path, line, start_line: startLine, side = "RIGHT" } = fields as Partial<Anchor> & { start_line?: number };
  if (typeof path !== "string") throw invalid("path", "path is missing");
  if (wholeFile) return { path, side };
  if (!Number.isInteger(line) || "subject_type" in fields) throw unprocessable("Line could not be resolved");
  if (startLine !== undefined && (startLine >= line! || fields.start_side !== side)) {
    throw unprocessable("Start line must precede the end line, on the same side");
  }
  return { path, side, line, startLine };
}

function createReview(call: Call): Reply {
  const { site, body } = call;
  const pull = writablePull(call);
  const { commitId, files } = target(call, pull);
  const state = body.event === undefined ? "PENDING" : STATES[String(body.event)];
  if (!state) throw invalid("event", "event is not one of APPROVE, REQUEST_CHANGES, COMMENT");
  const text = site.checkBody(body.body, { mayBeBlank: state === "PENDING" || state === "APPROVED" });
  const comments = ((body.comments ?? []) as Fields[]).map((fields) => ({
    anchor: anchorOf(fields),
    text: site.checkBody(fields.body),
  }));
  // One misfit fails them all, and GitHub does not say which.
  if (!comments.every(({ anchor }) => site.isInDiff(files, anchor))) throw unprocessable("Line could not be resolved");
  const review = site.review(pull, call.grant!.login, { body: text, state, commitId });
  for (const comment of comments) site.reviewComment(pull, review, comment.anchor, comment.text);
  return { body: reviewJson(site, pull, review) };
}

function createReply(call: Call, id: unknown): Reply {
  const { site } = call;
  const pull = writablePull(call);
  const to = found(pull.reviewComments.find((comment) => comment.id === Number(id)));
  if (to.inReplyTo) throw invalid("in_reply_to", "Replies to replies are not supported");
  const reply = site.reply(pull, to, call.grant!.login, site.checkBody(call.body.body));
  return { status: 201, body: reviewCommentJson(site, pull, reply) };
}

function createComment(call: Call): Reply {
  const { site, body } = call;
  if (body.in_reply_to) return createReply(call, body.in_reply_to);
  const pull = writablePull(call);
  const { commitId, files } = target(call, pull);
  const { subject_type: subject, ...fields } = body;
  const anchor = anchorOf(fields, subject === "file");
  const text = site.checkBody(body.body);
  if (!site.isInDiff(files, anchor)) throw invalid("pull_request_review_thread.line", "could not be resolved");
  const review = site.review(pull, call.grant!.login, { body: "", state: "COMMENTED", commitId });
  return { status: 201, body: reviewCommentJson(site, pull, site.reviewComment(pull, review, anchor, text)) };
}

function listComments(call: Call, keep: (comment: ReviewComment) => boolean): Reply {
  const pull = pullOf(call, "read");
  const shas = call.site.shas(pull);
  return page(call, pull.reviewComments.filter(keep), (comment) => reviewCommentJson(call.site, pull, comment, shas));
}

export const reviewRoutes: Routes = {
  "GET ~/pulls/comments/:id": (call) => {
    const { pull, comment } = commentOf(call, "read");
    return { body: reviewCommentJson(call.site, pull, comment) };
  },

  "PATCH ~/pulls/comments/:id": (call) => {
    const { pull, comment } = commentOf(call, "write");
    call.site.edit(comment, call.grant!.login, call.site.checkBody(call.body.body));
    return { body: reviewCommentJson(call.site, pull, comment) };
  },

  "DELETE ~/pulls/comments/:id": (call) => {
    const { pull, comment } = commentOf(call, "write");
    pull.reviewComments.splice(pull.reviewComments.indexOf(comment), 1);
    const [heir, ...replies] = pull.reviewComments.filter(({ inReplyTo }) => inReplyTo === comment.id);
    if (heir) Object.assign(heir, { inReplyTo: undefined, resolvedBy: comment.resolvedBy });
    for (const reply of replies) reply.inReplyTo = heir.id;
    return { status: 204 };
  },

  ...reactionRoutes("~/pulls/comments/:id", (call, access) => commentOf(call, access).comment),

  "GET ~/pulls/:number/reviews": (call) => {
    const pull = pullOf(call, "read");
    return page(call, pull.reviews, (review) => reviewJson(call.site, pull, review));
  },

  "POST ~/pulls/:number/reviews": createReview,
  "GET ~/pulls/:number/reviews/:id/comments": (call) =>
    listComments(call, ({ reviewId }) => reviewId === Number(call.params.id)),
  "GET ~/pulls/:number/comments": (call) => listComments(call, () => true),
  "POST ~/pulls/:number/comments": createComment,
  "POST ~/pulls/:number/comments/:id/replies": (call) => createReply(call, call.params.id),
};
