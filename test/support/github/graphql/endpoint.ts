// Queries are validated against GitHub's published schema and then executed.
import type { GraphQLError, GraphQLSchema, IntrospectionQuery } from "graphql";
import { Refusal } from "../refusal.js";
import { nodeId } from "../rest/views.js";
import type { Routes } from "../route.js";
import { isPull, type Issue } from "../state.js";
import { connection, type Slice } from "./connection.js";
import {
  commentNode,
  issueNode,
  mayResolve,
  pullNode,
  reviewCommentNode,
  stateOf,
  threadNode,
  threadStarts,
  user,
  type Viewer,
} from "./nodes.js";

interface Listing extends Slice {
  states?: string[];
  labels?: string[];
  orderBy?: { field: string; direction: string };
}

const ERROR_TYPES: Record<number, string> = { 403: "FORBIDDEN", 404: "NOT_FOUND", 422: "UNPROCESSABLE" };

let schema: Promise<GraphQLSchema> | undefined;

async function loadSchema() {
  const [{ buildClientSchema, GraphQLInt }, published] = await Promise.all([
    import("graphql"),
    import("@octokit/graphql-schema"),
  ]);
  // GitHub puts ids past 32 bits in Int fields, which the reference implementation would refuse to send.
  GraphQLInt.serialize = Number;
  return buildClientSchema(published.schema.json as unknown as IntrospectionQuery, { assumeValid: true });
}

/** Validation takes longer than execution, and the product has few queries. */
const valid = new Set<string>();

async function answer(
  source: string,
  variableValues: Record<string, unknown>,
  rootValue: unknown,
): Promise<{ data?: unknown; errors?: readonly GraphQLError[] }> {
  const { execute, graphql, parse } = await import("graphql");
  const request = { schema: await (schema ??= loadSchema()), variableValues, rootValue };
  if (valid.has(source)) return execute({ ...request, document: parse(source) });
  const result = await graphql({ ...request, source });
  if (!result.errors) valid.add(source);
  return result;
}

function resolved<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Refusal(404, `Could not resolve to ${what}.`);
  return value;
}

function listed<T extends Issue>(issues: T[], { states, labels, orderBy }: Listing) {
  const time = (issue: Issue) => (orderBy?.field === "UPDATED_AT" ? issue.updatedAt : issue.createdAt);
  const kept = issues
    .filter((issue) => !states || states.includes(stateOf(issue)))
    .filter((issue) => !labels || labels.some((label) => issue.labels.includes(label)))
    .sort((a, b) => time(a).localeCompare(time(b)));
  return orderBy?.direction === "DESC" ? kept.reverse() : kept;
}

const anyIssueNode = (viewer: Viewer, issue: Issue) =>
  isPull(issue) ? pullNode(viewer, issue) : issueNode(viewer, issue);

function repositoryNode(viewer: Viewer) {
  const { site } = viewer;
  const { state } = site;
  const numbered = (issues: Issue[], what: string) => (args: { number: number }) => {
    const issue = issues.find(({ number }) => number === args.number);
    return anyIssueNode(viewer, resolved(issue, `${what} with the number of ${args.number}`));
  };
  const listing = (issues: Issue[]) => (args: Listing) =>
    connection(site, listed(issues, args), args, (issue) => anyIssueNode(viewer, issue));
  return {
    name: state.repo,
    nameWithOwner: site.fullName,
    url: site.htmlUrl,
    isPrivate: state.isPrivate,
    hasIssuesEnabled: state.hasIssues,
    issue: numbered(state.issues, "an Issue"),
    pullRequest: numbered(state.pulls, "a PullRequest"),
    issueOrPullRequest: numbered(site.allIssues(), "an issue or pull request"),
    issues: listing(state.issues),
    pullRequests: listing(state.pulls),
  };
}

function nodeById(viewer: Viewer, id: string) {
  const is = (type: string) => (post: { id: number }) => nodeId(type, post.id) === id;
  for (const issue of viewer.site.allIssues()) {
    if (is(isPull(issue) ? "PullRequest" : "Issue")(issue)) return anyIssueNode(viewer, issue);
    const comment = issue.comments.find(is("IssueComment"));
    if (comment) return commentNode(viewer, issue, comment);
    if (!isPull(issue)) continue;
    const start = threadStarts(issue).find(is("PullRequestReviewThread"));
    if (start) return threadNode(viewer, issue, start);
    const inline = issue.reviewComments.find(is("PullRequestReviewComment"));
    if (inline) return reviewCommentNode(viewer, issue, inline);
  }
  return undefined;
}

function root(viewer: Viewer) {
  const { site, grant } = viewer;
  const resolveAs = (login: string | undefined) => (args: { input: { threadId: string } }) => {
    const threads = site.state.pulls.flatMap((pull) => threadStarts(pull).map((start) => ({ pull, start })));
    const thread = threads.find(({ start }) => nodeId("PullRequestReviewThread", start.id) === args.input.threadId);
    const { pull, start } = resolved(thread, `a node with the global id of '${args.input.threadId}'`);
    if (!mayResolve(viewer)) throw new Refusal(403, "Resource not accessible by integration");
    start.resolvedBy = login && (start.resolvedBy ?? login);
    return { thread: threadNode(viewer, pull, start) };
  };
  return {
    viewer: user(grant.login),
    node: ({ id }: { id: string }) => resolved(nodeById(viewer, id), `a node with the global id of '${id}'`),
    repository: ({ owner, name }: { owner: string; name: string }) => {
      const isOurs = `${owner}/${name}`.toLowerCase() === site.fullName.toLowerCase();
      return resolved(isOurs ? repositoryNode(viewer) : undefined, `a Repository with the name '${owner}/${name}'`);
    },
    resolveReviewThread: resolveAs(grant.login),
    unresolveReviewThread: resolveAs(undefined),
  };
}

export const graphqlRoutes: Routes = {
  "POST /graphql": async ({ site, grant, body }) => {
    if (!grant) throw new Refusal(401, "This endpoint requires you to be authenticated.");
    const variables = body.variables as Record<string, unknown>;
    const { data, errors } = await answer(String(body.query), variables, root({ site, grant }));
    const typeOf = (error: unknown) => (error instanceof Refusal ? ERROR_TYPES[error.status] : undefined);
    return {
      body: { data, errors: errors?.map((error) => ({ type: typeOf(error.originalError), ...error.toJSON() })) },
    };
  },
};
