import { found } from "./refusal.js";
import type { Anchor, Site } from "./site.js";
import type { Issue, Post, Pull, ReactionContent, ReviewComment } from "./state.js";

/** What someone does on the web site. None of it is checked or appears among the requests. */
export function person(site: Site, login: string) {
  const pullWith = (comment: ReviewComment) =>
    found(site.state.pulls.find((pull) => pull.reviewComments.includes(comment)));
  const threadStart = (comment: ReviewComment) =>
    found(pullWith(comment).reviewComments.find(({ id }) => id === (comment.inReplyTo ?? comment.id)));
  const close = (pull: Pull) =>
    Object.assign(pull, { state: "closed", frozen: site.shas(pull), updatedAt: site.now() });

  return {
    comment: (issue: Issue, body: string) => site.comment(issue, login, body),
    /** Starts a thread on the present head. */
    commentOnLine(pull: Pull, anchor: Omit<Anchor, "side"> & Partial<Anchor>, body: string) {
      const review = site.review(pull, login, { body: "", state: "COMMENTED", commitId: site.shas(pull).headSha });
      return site.reviewComment(pull, review, { side: "RIGHT", ...anchor }, body);
    },
    reply: (to: ReviewComment, body: string) => site.reply(pullWith(to), to, login, body),
    edit: (post: Post, body: string) => site.edit(post, login, body),
    react: (post: Post, content: ReactionContent) => site.react(post, login, content),
    resolve: (comment: ReviewComment) => void (threadStart(comment).resolvedBy = login),
    unresolve: (comment: ReviewComment) => void (threadStart(comment).resolvedBy = undefined),
    close,
    /** Marks it as merged. Moving the base branch is up to the test. */
    merge: (pull: Pull) => Object.assign(close(pull), { merged: true, mergedAt: pull.updatedAt }),
  };
}
