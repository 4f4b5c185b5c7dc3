import { clip } from "../../../core/domain/text/lines.js";
import type { InlineComment, Write } from "../../../core/ports/forge.js";
import type { RepositoryName } from "../settings.js";
import { STATUS_OF_GATE } from "../status.js";
import type { GitHub } from "./client.js";
import type { GitHubPull } from "./pull-request.js";

const RESOLVE = `mutation Resolve($threadId: ID!) { resolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;
const REOPEN = `mutation Reopen($threadId: ID!) { unresolveReviewThread(input: { threadId: $threadId }) { thread { id } } }`;

/** GitHub answers 422 to a status with a longer description. */
const MAX_DESCRIPTION_CHARS = 140;

export function makeWrite(
  github: GitHub,
  pull: GitHubPull,
  write: Exclude<Write, { kind: "create_issue" }>,
): Promise<unknown> {
  const { owner, repo, number } = pull;
  const { issues, pulls, repos } = github.rest;
  switch (write.kind) {
    case "create_summary":
    case "update_summary":
    case "record_cost":
      return putComment(github, pull, write);
    case "delete_double": {
      const comment = { owner, repo, comment_id: write.commentId };
      return write.inThread ? pulls.deleteReviewComment(comment) : issues.deleteComment(comment);
    }
    case "create_review": {
      const review = { commit_id: write.commitId, body: write.body, comments: write.comments.map(anchored) };
      return pulls.createReview({ owner, repo, pull_number: number, event: "COMMENT", ...review });
    }
    case "resolve_thread":
    case "reopen_thread":
      return github.graphql(write.kind === "resolve_thread" ? RESOLVE : REOPEN, { threadId: write.threadId });
    case "reply": {
      const { threadCommentId, body } = write;
      return threadCommentId === undefined
        ? putComment(github, pull, write)
        : pulls.createReplyForReviewComment({ owner, repo, pull_number: number, comment_id: threadCommentId, body });
    }
    case "set_status": {
      const { sha, context, gate } = write;
      const description = clip(write.description, MAX_DESCRIPTION_CHARS);
      const status = { state: STATUS_OF_GATE[gate], target_url: `${pull.repositoryUrl}/pull/${number}` };
      return repos.createCommitStatus({ owner, repo, sha, context, description, ...status });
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
