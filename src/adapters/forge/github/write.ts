import { z } from "zod/v3";
import { clip } from "../../../core/domain/text/lines.js";
import type { InlineComment, Write } from "../../../core/ports/forge.js";
import type { RepositoryName } from "../settings.js";
import type { GitHub } from "./client.js";
import { shaped } from "./github-error.js";
import type { GitHubPull } from "./pull-request.js";

const RESOLVE = `mutation Resolve($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
const REOPEN = `mutation Reopen($threadId: ID!) { unresolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;

/** GitHub answers 422 to a status with a longer description. */
const MAX_DESCRIPTION_CHARS = 140;

export const STATUS_OF_GATE = { pass: "success", fail: "failure", pending: "pending" } as const;

const createdIssue = z.object({ html_url: z.string() });

export async function makeWrite(github: GitHub, pull: GitHubPull, write: Write): Promise<string | undefined> {
  const { owner, repo, number } = pull;
  const { issues, pulls, repos } = github.rest;
  switch (write.kind) {
    case "create_summary":
    case "update_summary":
    case "record_cost":
      await putComment(github, pull, write);
      return undefined;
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
        ? putComment(github, pull, write)
        : pulls.createReplyForReviewComment({ owner, repo, pull_number: number, comment_id: threadCommentId, body }));
      return undefined;
    }
    case "set_status": {
      const { sha, context, gate } = write;
      const description = clip(write.description, MAX_DESCRIPTION_CHARS);
      const status = { state: STATUS_OF_GATE[gate], target_url: `${pull.repositoryUrl}/pull/${number}` };
      await repos.createCommitStatus({ owner, repo, sha, context, description, ...status });
      return undefined;
    }
  }
}

/** Posts a comment on an issue or a pull request, or replaces the one with `commentId`. */
export async function putComment(
  { rest: { issues } }: GitHub,
  { owner, repo, number }: RepositoryName & { number: number },
  { body, commentId }: { body: string; commentId?: number },
): Promise<void> {
  await (commentId === undefined
    ? issues.createComment({ owner, repo, issue_number: number, body })
    : issues.updateComment({ owner, repo, comment_id: commentId, body }));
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
