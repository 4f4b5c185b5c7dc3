import { z } from "zod/v3";
import type { InlineComment, Write } from "../../../../core/pull-request/reconcile/write.js";
import type { GitHub } from "../client.js";
import type { PullRequest } from "../pull-request.js";
import { shaped } from "../shaped.js";
import { STATUS_OF_GATE } from "./statuses.js";

const RESOLVE = `mutation Resolve($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
const REOPEN = `mutation Reopen($threadId: ID!) { unresolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;

const createdIssue = z.object({ html_url: z.string() });

/** Makes one write, once. It gives a new issue's address, since the list of issues is slow to show one. */
export async function makeWrite(github: GitHub, pull: PullRequest, write: Write): Promise<string | undefined> {
  const { owner, repo, number } = pull;
  const { issues, pulls, repos } = github.rest;
  switch (write.kind) {
    case "create_summary":
      await issues.createComment({ owner, repo, issue_number: number, body: write.body });
      return undefined;
    case "update_summary":
      await issues.updateComment({ owner, repo, comment_id: write.commentId, body: write.body });
      return undefined;
    case "record_cost": {
      const { commentId, body } = write;
      await (commentId === undefined
        ? issues.createComment({ owner, repo, issue_number: number, body })
        : issues.updateComment({ owner, repo, comment_id: commentId, body }));
      return undefined;
    }
    case "delete_double": {
      const comment = { owner, repo, comment_id: write.commentId };
      await (write.inThread ? pulls.deleteReviewComment(comment) : issues.deleteComment(comment));
      return undefined;
    }
    case "create_review": {
      const review = { commit_id: write.commitId, body: write.body, comments: write.comments.map(anchored) };
      await pulls.createReview({ owner, repo, pull_number: number, event: "COMMENT", ...review });
      return undefined;
    }
    case "create_issue": {
      const { data } = await issues.create({
        owner,
        repo,
        title: write.title,
        body: write.body,
        labels: [write.label],
      });
      return shaped(createdIssue, data, "the new issue").html_url;
    }
    case "resolve_thread":
    case "reopen_thread":
      await github.graphql(write.kind === "resolve_thread" ? RESOLVE : REOPEN, { threadId: write.threadId });
      return undefined;
    case "reply": {
      const { threadCommentId, body } = write;
      await (threadCommentId === undefined
        ? issues.createComment({ owner, repo, issue_number: number, body })
        : pulls.createReplyForReviewComment({ owner, repo, pull_number: number, comment_id: threadCommentId, body }));
      return undefined;
    }
    case "set_status": {
      const { sha, context, description, gate } = write;
      const status = { state: STATUS_OF_GATE[gate], target_url: `${pull.repositoryUrl}/pull/${number}` };
      await repos.createCommitStatus({ owner, repo, sha, context, description, ...status });
      return undefined;
    }
  }
}

interface ReviewComment {
  path: string;
  body: string;
  side: string;
  line: number;
  start_side?: string;
  start_line?: number;
}

function anchored({ path, body, line, endLine, side: revision }: InlineComment): ReviewComment {
  const side = revision === "head" ? "RIGHT" : "LEFT";
  return { path, body, side, line: endLine, ...(line < endLine && { start_side: side, start_line: line }) };
}
