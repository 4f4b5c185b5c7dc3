// GraphQL, because REST says neither who edited a comment nor who resolved a thread.
import { z } from "zod/v3";
import type { Comment, Conversation, Thread } from "../../../core/ports/forge.js";
import type { RepositoryName } from "../settings.js";
import type { GitHub } from "./client.js";
import { COMMENT, commentPage, PAGE, pageInfo } from "./comment.js";
import { shaped } from "./github-error.js";

const MERGED_PULL_REQUESTS = 20;

const THUMBS_DOWN = "reactions(content: THUMBS_DOWN, first: 100) { nodes { user { login } } }";

const CONVERSATION = `query Conversation($owner: String!, $repo: String!, $number: Int!, $comments: String, $threads: String) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequest(number: $number) {
      comments(first: 100, after: $comments) { ${PAGE} nodes { ${COMMENT} } }
      reviewThreads(first: 100, after: $threads) {
        ${PAGE}
        nodes {
          id isResolved resolvedBy { login } path diffSide line startLine
          opening: comments(first: 1) { nodes { ${THUMBS_DOWN} } }
          comments(first: 30) { ${PAGE} nodes { ${COMMENT} } }
        }
      }
    }
  }
}`;

const REST_OF_THREAD = `query RestOfThread($id: ID!, $after: String) {
  node(id: $id) { ... on PullRequestReviewThread { comments(first: 100, after: $after) { ${PAGE} nodes { ${COMMENT} } } } }
}`;

const MERGED = `query Merged($owner: String!, $repo: String!) {
  viewer { login }
  repository(owner: $owner, name: $repo) {
    pullRequests(states: [MERGED], first: ${MERGED_PULL_REQUESTS}, orderBy: { field: UPDATED_AT, direction: DESC }) {
      nodes { comments(first: 30) { ${PAGE} nodes { ${COMMENT} } } }
    }
  }
}`;

const account = z.object({ login: z.string() });
const reactions = z.object({ nodes: z.array(z.object({ user: account.nullable() })) });
const threadSchema = z.object({
  id: z.string(),
  isResolved: z.boolean(),
  resolvedBy: account.nullable(),
  path: z.string(),
  diffSide: z.enum(["LEFT", "RIGHT"]),
  line: z.number().nullable(),
  startLine: z.number().nullable(),
  opening: z.object({ nodes: z.array(z.object({ reactions })) }),
  comments: commentPage,
});
const conversationSchema = z.object({
  viewer: account,
  repository: z.object({
    pullRequest: z.object({
      comments: commentPage,
      reviewThreads: z.object({ pageInfo, nodes: z.array(threadSchema) }),
    }),
  }),
});
const restOfThreadSchema = z.object({ node: z.object({ comments: commentPage }) });
const mergedSchema = z.object({
  viewer: account,
  repository: z.object({ pullRequests: z.object({ nodes: z.array(z.object({ comments: commentPage })) }) }),
});

export async function readConversation(
  github: GitHub,
  { owner, repo, number }: RepositoryName & { number: number },
): Promise<Conversation> {
  const comments: Comment[] = [];
  const threads: Thread[] = [];
  const after: { comments?: string; threads?: string } = {};
  for (;;) {
    const data = await github.graphql(CONVERSATION, { owner, repo, number, ...after });
    const { viewer, repository } = shaped(conversationSchema, data, `the comments of pull request ${number}`);
    const { comments: commentsRead, reviewThreads: threadsRead } = repository.pullRequest;
    comments.push(...commentsRead.nodes);
    for (const thread of threadsRead.nodes) threads.push(...(await wholeThread(github, thread)));
    if (!commentsRead.pageInfo.hasNextPage && !threadsRead.pageInfo.hasNextPage) {
      return { viewer: viewer.login, comments, threads };
    }
    after.comments = commentsRead.pageInfo.endCursor ?? after.comments;
    after.threads = threadsRead.pageInfo.endCursor ?? after.threads;
  }
}

/** The first comments of the latest merged pull requests, newest first. A summary is nearly always among them. */
export async function readMergedConversations(
  github: GitHub,
  { owner, repo }: RepositoryName,
): Promise<Conversation[]> {
  const data = await github.graphql(MERGED, { owner, repo });
  const { viewer, repository } = shaped(mergedSchema, data, "merged pull requests");
  return repository.pullRequests.nodes.map(({ comments }) => ({
    viewer: viewer.login,
    comments: comments.nodes,
    threads: [],
  }));
}

async function wholeThread(github: GitHub, thread: z.infer<typeof threadSchema>): Promise<Thread[]> {
  const { id, isResolved, resolvedBy, opening, path, diffSide, line, startLine } = thread;
  let page = thread.comments;
  const comments = [...page.nodes];
  while (page.pageInfo.hasNextPage) {
    const data = await github.graphql(REST_OF_THREAD, { id, after: page.pageInfo.endCursor });
    page = shaped(restOfThreadSchema, data, "a review thread").node.comments;
    comments.push(...page.nodes);
  }
  const [first, ...replies] = comments;
  const thumbsDown = opening.nodes.flatMap((node) => node.reactions.nodes).flatMap(({ user }) => user?.login ?? []);
  const lines = line === null ? undefined : { line: startLine ?? line, endLine: line };
  const place = { path, side: diffSide === "LEFT" ? "base" : "head", lines } as const;
  return first ? [{ id, resolved: isResolved, resolvedBy: resolvedBy?.login, thumbsDown, place, first, replies }] : [];
}
