// GraphQL, because REST says neither which comments this token wrote nor who edited them.
import { z } from "zod/v3";
import { hasCode, InquestError } from "../../core/errors.js";
import type { Issue, IssueComment, Post } from "../../core/issue-reply/discussion.js";
import { MAX_COMMENTS } from "../../core/issue-reply/screen.js";
import { type GitHub, GitHubError, type RepositoryName } from "./client.js";
import { shaped } from "./shaped.js";

export interface IssueAddress extends RepositoryName {
  number: number;
}

/** Inquest's own comments do not count toward the limit, so reading goes on for a while past it. */
const MAX_COMMENTS_READ = 2 * MAX_COMMENTS;

const POST = "body viewerDidAuthor author { __typename login }";
const ISSUE = `query Issue($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      title closed locked ${POST}
      labels(first: 100) { nodes { name } }
      comments(first: 100, after: $after) {
        pageInfo { hasNextPage endCursor }
        nodes { fullDatabaseId lastEditedAt editor { __typename login } ${POST} }
      }
    }
  }
}`;

const actor = z.object({ __typename: z.string(), login: z.string() }).nullable();
const post = z.object({ body: z.string(), viewerDidAuthor: z.boolean(), author: actor });
const comment = post.extend({ fullDatabaseId: z.coerce.number(), lastEditedAt: z.string().nullable(), editor: actor });
const issue = post.extend({
  title: z.string(),
  closed: z.boolean(),
  locked: z.boolean(),
  labels: z.object({ nodes: z.array(z.object({ name: z.string() })) }),
  comments: z.object({
    pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
    nodes: z.array(comment),
  }),
});
const answerSchema = z.object({ repository: z.object({ issue }) });

function postOf({ body, viewerDidAuthor, author }: z.infer<typeof post>): Post {
  return { body, author: author?.login, byBot: author?.__typename === "Bot", byViewer: viewerDidAuthor };
}

function commentOf(node: z.infer<typeof comment>): IssueComment {
  const { author, editor } = node;
  const editedByAuthor = editor !== null && editor.login === author?.login && editor.__typename === author.__typename;
  return { ...postOf(node), id: node.fullDatabaseId, tampered: node.lastEditedAt !== null && !editedByAuthor };
}

export async function readIssue(github: GitHub, { owner, repo, number }: IssueAddress): Promise<Issue> {
  const comments: IssueComment[] = [];
  let after: string | null = null;
  for (;;) {
    const data: unknown = await github.graphql(ISSUE, { owner, repo, number, after });
    const read = shaped(answerSchema, data, `issue ${number}`).repository.issue;
    const { hasNextPage, endCursor } = read.comments.pageInfo;
    comments.push(...read.comments.nodes.map(commentOf));
    after = endCursor;
    if (hasNextPage && comments.length < MAX_COMMENTS_READ) continue;
    return {
      title: read.title,
      opening: postOf(read),
      open: !read.closed,
      locked: read.locked,
      labels: read.labels.nodes.map(({ name }) => name),
      comments,
      hasMoreComments: hasNextPage,
    };
  }
}

/** Posts a reply, or replaces an earlier one. After a failure that may have landed, the issue says whether it did. */
export async function publishReply(
  github: GitHub,
  address: IssueAddress,
  { body, commentId }: { body: string; commentId?: number },
): Promise<void> {
  const { owner, repo, number } = address;
  try {
    await (commentId === undefined
      ? github.rest.issues.createComment({ owner, repo, issue_number: number, body })
      : github.rest.issues.updateComment({ owner, repo, comment_id: commentId, body }));
  } catch (error) {
    if (hasCode(error, "GITHUB_FORBIDDEN")) {
      throw new InquestError(error.code, error.problem, "Give the workflow the permission issues: write.");
    }
    if (!(error instanceof GitHubError) || !error.mayHaveLanded) throw error;
    const { comments } = await readIssue(github, address);
    if (!comments.some((each) => each.byViewer && each.body === body)) throw error;
  }
}
