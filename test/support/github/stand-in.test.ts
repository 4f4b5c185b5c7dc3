// Other tests rely on the stand-in to be as strict as GitHub.
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { expect, it } from "vitest";
import { createRepo } from "../git.js";
import { hosted } from "../hosted.js";
import { READ_ONLY, READ_WRITE } from "./index.js";
import { GIT_ENV } from "./repository.js";

const lines = (edits: Record<number, string> = {}) =>
  Array.from({ length: 40 }, (_, index) => `${edits[index + 1] ?? `line ${index + 1}`}\n`).join("");
const twoHunks = () => hosted({ a: lines() }, { a: lines({ 5: "five", 30: "thirty" }) });
const review = { pull_number: 1, event: "COMMENT" as const, body: "see below" };

const THREADS = `{ repository(owner: "acme", name: "shop") { pullRequest(number: 1) { reviewThreads(first: 10) { nodes {
  id line isOutdated isResolved viewerCanResolve resolvedBy { login }
  comments(first: 10) { nodes { databaseId viewerDidAuthor author { __typename login } editor { login }
    reactions(first: 5, content: THUMBS_DOWN) { nodes { user { login } } } } } } } } } }`;

it("fails a whole review for one anchor outside a hunk or across two", async () => {
  const { client, name, pull } = await twoHunks();
  for (const misfit of [{ line: 9 }, { start_line: 5, start_side: "RIGHT", line: 30 }, { path: "b", line: 5 }]) {
    const comments = [{ line: 5 }, misfit].map((anchor) => ({ path: "a", body: "here", ...anchor }));
    await expect(client.rest.pulls.createReview({ ...name, ...review, comments })).rejects.toMatchObject({
      status: 422,
    });
  }
  expect(pull.reviewComments).toEqual([]);
});

it("moves a comment with its line, and gives it no line once that line changes", async () => {
  const { client, name, repo } = await twoHunks();
  const comments = [5, 30].map((line) => ({ path: "a", line, body: "here" }));
  await client.rest.pulls.createReview({ ...name, ...review, comments });
  repo.commit({ a: `top\n${lines({ 5: "five", 30: "XXX" })}` });
  const { data } = await client.rest.pulls.listReviewComments({ ...name, pull_number: 1 });
  expect(data.map(({ line }) => line)).toEqual([6, null]);
});

it("shows what people did in a thread, and resolves it only with contents: write", async () => {
  const { client, name, github, pull } = await twoHunks();
  await client.rest.pulls.createReview({ ...name, ...review, comments: [{ path: "a", line: 5, body: "here" }] });
  const [ours] = pull.reviewComments;
  github.as("maintainer").react(ours, "-1");
  github.as("maintainer").edit(ours, "edited");
  github.as("author").reply(ours, "no");
  const thread = async () => (await client.graphql(THREADS)).repository.pullRequest.reviewThreads.nodes[0];
  const { id, comments } = await thread();
  expect(comments.nodes).toMatchObject([
    {
      databaseId: ours.id,
      viewerDidAuthor: true,
      author: { __typename: "Bot", login: "github-actions" },
      editor: { login: "maintainer" },
      reactions: { nodes: [{ user: { login: "maintainer" } }] },
    },
    { viewerDidAuthor: false, editor: null },
  ]);

  const resolve = () =>
    client.graphql(`mutation { resolveReviewThread(input: { threadId: "${id}" }) { thread { id } } }`);
  github.setPermissions({ ...READ_WRITE, contents: "read" });
  await expect(resolve()).rejects.toMatchObject({ code: "GITHUB_FORBIDDEN" });
  expect(await thread()).toMatchObject({ isResolved: false, viewerCanResolve: false });
  github.setPermissions(READ_WRITE);
  await resolve();
  expect(await thread()).toMatchObject({ isResolved: true, line: 5, isOutdated: false });
  expect(github.writes).toHaveLength(2);
});

it("refuses a diff of 301 files, a read-only token's write, and GET /user", async () => {
  const many = Object.fromEntries(Array.from({ length: 301 }, (_, index) => [`f${index}`, `${index}\n`]));
  const { client, name } = await hosted({}, many, { permissions: READ_ONLY });
  const diff = client.rest.pulls.get({ ...name, pull_number: 1, mediaType: { format: "diff" } });
  await expect(diff).rejects.toMatchObject({ status: 406 });
  await expect(client.rest.pulls.createReview({ ...name, ...review })).rejects.toMatchObject({ status: 403 });
  await expect(client.rest.users.getAuthenticated()).rejects.toMatchObject({ status: 403 });
  expect(await client.paginate(client.rest.pulls.listFiles, { ...name, pull_number: 1 })).toHaveLength(301);
});

it("serves a private repository's commits by SHA, only to its token", async () => {
  const { github, baseSha } = await hosted({ a: "1\n" }, { a: "2\n" }, { isPrivate: true });
  const clone = createRepo();
  const fetchWith = (token: string) => {
    const header = `http.extraHeader=Authorization: Basic ${btoa(`x-access-token:${token}`)}`;
    const args = ["-c", header, "fetch", "--depth=1", `${github.site.htmlUrl}.git`, baseSha];
    return promisify(execFile)("git", args, { cwd: clone.dir, env: { ...GIT_ENV, GIT_TERMINAL_PROMPT: "0" } });
  };
  await expect(fetchWith("wrong")).rejects.toThrow();
  await fetchWith(github.token);
  expect(clone.git("show", `${baseSha}:a`)).toBe("1\n");
});

it("keeps statuses, issues, reactions and workflow runs, and knows who may write", async () => {
  const { client, name, github, headSha, pull } = await twoHunks();
  const { repos, issues, reactions, actions } = client.rest;
  for (const state of ["pending", "failure"] as const) await repos.createCommitStatus({ ...name, sha: headSha, state });
  expect((await repos.getCombinedStatusForRef({ ...name, ref: "feature" })).data).toMatchObject({
    state: "failure",
    total_count: 1,
  });
  expect((await repos.listPullRequestsAssociatedWithCommit({ ...name, commit_sha: headSha })).data).toMatchObject([
    { number: 1 },
  ]);

  await issues.create({ ...name, title: "Tracked", labels: ["inquest"] });
  await issues.update({ ...name, issue_number: 2, state: "closed" });
  expect((await issues.listForRepo({ ...name, labels: "inquest" })).data).toEqual([]);
  expect((await issues.listForRepo({ ...name, state: "all" })).data.map(({ number }) => number)).toEqual([2, 1]);

  const comment = github.as("author").comment(pull, "/inquest review");
  await reactions.createForIssueComment({ ...name, comment_id: comment.id, content: "eyes" });
  expect(comment.reactions).toMatchObject([{ content: "eyes" }]);

  github.state.runs.push({
    id: 5,
    event: "pull_request",
    actor: "author",
    headSha,
    attempts: ["author", "maintainer"],
  });
  const { data: attempt } = await actions.getWorkflowRunAttempt({ ...name, run_id: 5, attempt_number: 2 });
  expect(attempt).toMatchObject({ actor: { login: "author" }, triggering_actor: { login: "maintainer" } });
  expect((await repos.getCollaboratorPermissionLevel({ ...name, username: "stranger" })).data.permission).toBe("read");
});

it("serves contents by path, and none inline above 1 MB", async () => {
  const { client, name } = await hosted({ "docs/a b.md": "text\n", big: "x".repeat(2 ** 20 + 1) });
  const get = async (path: string) => (await client.rest.repos.getContent({ ...name, path })).data;
  expect(await get("docs")).toMatchObject([{ name: "a b.md", type: "file" }]);
  expect(await get("docs/a b.md")).toMatchObject({ content: `${btoa("text\n")}\n` });
  expect(await get("big")).toMatchObject({ encoding: "none", content: "" });
});
