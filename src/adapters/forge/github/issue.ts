// GraphQL, because REST says neither which comments this token wrote nor who edited them.
import { z } from "zod/v3";
import { hasCode } from "../../../core/domain/errors.js";
import { MAX_COMMENTS } from "../../../core/issue-reply/screen.js";
import { ForgeError, type Issue, type IssueComment, type Issues } from "../../../core/ports/forge.js";
import type { RepositoryName } from "../settings.js";
import type { GitHub } from "./client.js";
import { COMMENT, commentPage, PAGE, POST, postOf, postSchema } from "./comment.js";
import { GitHubError, shaped } from "./github-error.js";
import { putComment } from "./write.js";

/** Inquest's own comments do not count toward the limit, so reading goes on for a while past it. */
const MAX_COMMENTS_READ = 2 * MAX_COMMENTS;

const ISSUE = `query Issue($owner: String!, $repo: String!, $number: Int!, $after: String) {
  repository(owner: $owner, name: $repo) {
    issue(number: $number) {
      url title closed locked ${POST}
      labels(first: 100) { nodes { name } }
      comments(first: 100, after: $after) { ${PAGE} nodes { ${COMMENT} } }
    }
  }
}`;

const LABELLED = `query Labelled($owner: String!, $repo: String!, $label: String!) {
  repository(owner: $owner, name: $repo) {
    issues(labels: [$label], first: 5, orderBy: { field: CREATED_AT, direction: ASC }) { nodes { number } }
  }
}`;

const numbered = z.object({ number: z.number() });
export const withUrl = z.object({ html_url: z.string() });
const issuesSchema = z.array(withUrl.extend({ body: z.string().nullish() }));
const labelledSchema = z.object({ repository: z.object({ issues: z.object({ nodes: z.array(numbered) }) }) });

const issue = postSchema.extend({
  url: z.string(),
  title: z.string(),
  closed: z.boolean(),
  locked: z.boolean(),
  labels: z.object({ nodes: z.array(z.object({ name: z.string() })) }),
  comments: commentPage,
});
const answerSchema = z.object({ repository: z.object({ issue }) });

async function readIssue(
  github: GitHub,
  { owner, repo, number }: RepositoryName & { number: number },
  maxComments = MAX_COMMENTS_READ,
): Promise<Issue> {
  const comments: IssueComment[] = [];
  let after: string | null = null;
  for (;;) {
    const data: unknown = await github.graphql(ISSUE, { owner, repo, number, after });
    const read = shaped(answerSchema, data, `issue ${number}`).repository.issue;
    const { hasNextPage, endCursor } = read.comments.pageInfo;
    comments.push(...read.comments.nodes);
    after = endCursor;
    if (hasNextPage && comments.length < maxComments) continue;
    return {
      url: read.url,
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

/** `answer` is what the caller needs of the new issue. */
export async function openIssue<T>(
  github: GitHub,
  { owner, repo }: RepositoryName,
  { title, body, label }: { title: string; body: string; label: string },
  answer: z.ZodType<T>,
): Promise<T> {
  const { data } = await github.rest.issues.create({ owner, repo, title, body, labels: [label] });
  return shaped(answer, data, "the new issue");
}

export function issuesOf(github: GitHub, { owner, repo }: RepositoryName, anonymous: boolean): Issues {
  return {
    read: (number, maxComments) => readIssue(github, { owner, repo, number }, maxComments),
    async labelled(label) {
      if (anonymous) return [];
      const data = await github.graphql(LABELLED, { owner, repo, label });
      const { issues } = shaped(labelledSchema, data, `the issues labelled ${label}`).repository;
      return issues.nodes.map(({ number }) => number);
    },
    open: async (issue) => (await openIssue(github, { owner, repo }, issue, numbered)).number,
    async openedBy(creator) {
      const query = { owner, repo, creator, state: "all", per_page: 100 } as const;
      const issues = shaped(issuesSchema, await github.paginate(github.rest.issues.listForRepo, query), "issues");
      return issues.map(({ html_url: url, body }) => ({ url, body: body ?? "" }));
    },
    // After a failure that may have landed, the issue says whether it did.
    async comment(number, comment) {
      try {
        await putComment(github, { owner, repo, number }, comment);
      } catch (error) {
        if (hasCode(error, "GITHUB_FORBIDDEN")) {
          const fix = "Give the workflow the permission issues: write.";
          throw new ForgeError("forbidden", error.problem, fix, error.code);
        }
        if (!(error instanceof GitHubError) || !error.mayHaveLanded) throw error;
        const { comments } = await readIssue(github, { owner, repo, number });
        if (!comments.some((each) => each.byViewer && each.body === comment.body)) throw error;
      }
    },
    async deleteComment(_number, id) {
      await github.rest.issues.deleteComment({ owner, repo, comment_id: id });
    },
  };
}
